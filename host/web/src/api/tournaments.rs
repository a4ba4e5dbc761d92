use std::num::NonZero;

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use jiff::Timestamp;
use serde::Deserialize;
use touchline_league::{Change, Choices, Health, Leaderboard, League, Plan, Row, TeamChoice, Tournament};
use touchline_match::Seed;
use utoipa::ToSchema;

use super::responses::csv;
use crate::app::{App, State};
use crate::auth::Organiser;
use crate::extensions::fields::{AdviceWanted, game_options};
use crate::failure::{Failure, Result};
use crate::lanes::Lane;
use crate::public::tournament::{Playing, PublicTournament};
use crate::secrecy::check_may_see;
use crate::visitor::Visitor;

/// What is left out is as announced, or a resumed tournament's own.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTournament {
    name: String,
    /// Submitted or bundled teams; by default the active roster.
    #[serde(default)]
    teams: Vec<String>,
    /// Adds the game's bundled teams to those.
    #[serde(default)]
    with_bundled: bool,
    /// Whether teams keep their memories from each match of a pairing to the next.
    #[serde(default)]
    remember: bool,
    /// `round-robin`, which is the default, `swiss`, `knockout` or `double-knockout`.
    format: Option<String>,
    /// The tournament or ladder whose table gives the order of merit. It gives the teams too, unless some are named.
    seeding: Option<String>,
    /// Takes only so many of the best in the seeding.
    #[schema(value_type = Option<u32>, minimum = 1)]
    top: Option<NonZero<u32>>,
    /// Keeps a knockout's results from all but organisers until they are revealed.
    #[serde(default)]
    hidden: bool,
    /// One of `/api/games`; by default that of the teams.
    game: Option<String>,
    /// One of the game's modes.
    mode: Option<String>,
    /// A version of the game's rules.
    rules: Option<u32>,
    #[schema(value_type = Option<u32>, minimum = 1)]
    rounds: Option<NonZero<u32>>,
    #[schema(value_type = Option<u32>, minimum = 1)]
    goals: Option<NonZero<u32>>,
    #[schema(value_type = Option<u32>, minimum = 1)]
    ticks: Option<NonZero<u32>>,
    seed: Option<Seed>,
    /// Takes the roster as it stood then.
    as_of: Option<Timestamp>,
    /// A template of the Lab.
    physics: Option<String>,
    /// Only if the server was started with an advisor.
    #[serde(default)]
    advisor: bool,
    /// The ticks from one piece of advice to the next. This and the next two are by default the server's.
    #[schema(minimum = 60)]
    advisor_every: Option<u32>,
    /// A template for the advisor's prompt, in which {situation}, {strategies} and {guidance} are filled in.
    advisor_prompt: Option<String>,
    /// Whether each team's own brief is put in its prompts.
    advisor_briefs: Option<bool>,
    /// False refuses a name that is taken, with 409.
    resume: Option<bool>,
}

/// True puts a tournament away, and false brings it back.
#[derive(Deserialize, ToSchema)]
pub struct Archived(bool);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Disqualification {
    team: String,
    /// Everybody can read it.
    reason: Option<String>,
}

/// True resumes a tournament, and false pauses it.
#[derive(Deserialize, ToSchema)]
pub struct Running(bool);

/// Every tournament, oldest first
#[utoipa::path(
    get, path = "/api/tournaments", security((), ("token" = [])),
    responses((status = OK, description = "The tournaments", body = [PublicTournament])),
)]
pub async fn list_tournaments(app: State, visitor: Visitor) -> Result<Json<Vec<PublicTournament>>> {
    let all = app.ask(move |app| {
        app.league.competition().tournaments()?.into_iter().map(|one| shown(app, one, &visitor)).collect()
    });
    all.await.map(Json)
}

/// A tournament's settings, entrants and progress
#[utoipa::path(
    get, path = "/api/tournaments/{name}", security((), ("token" = [])),
    responses((status = OK, description = "The tournament", body = PublicTournament)),
)]
pub async fn get_tournament(app: State, visitor: Visitor, Path(name): Path<String>) -> Result<Json<PublicTournament>> {
    app.ask(move |app| shown(app, app.league.competition().tournament(Some(&name))?, &visitor)).await.map(Json)
}

/// The table, best first
#[utoipa::path(
    get, path = "/api/tournaments/{name}/leaderboard", security((), ("token" = [])),
    responses((status = OK, description = "Its rows", body = [Row])),
)]
pub async fn get_leaderboard(app: State, by: Result<Visitor>, Path(name): Path<String>) -> Result<Json<Vec<Row>>> {
    app.ask(move |app| Ok(leaderboard(app, &name, by)?.rows)).await.map(Json)
}

/// The table, for a spreadsheet
#[utoipa::path(
    get, path = "/api/tournaments/{name}/leaderboard.csv", security((), ("token" = [])),
    responses((status = OK, description = "Its rows", body = String, content_type = "text/csv")),
)]
pub async fn get_leaderboard_csv(
    app: State,
    by: Result<Visitor>,
    Path(name): Path<String>,
) -> Result<impl IntoResponse> {
    app.ask(move |app| Ok(leaderboard(app, &name, by)?.csv())).await.map(csv)
}

/// Start a tournament, or resume the one of this name
#[utoipa::path(
    post, path = "/api/tournaments", security(("token" = ["organiser"])),
    responses(
        (status = OK, description = "It is resumed", body = PublicTournament),
        (status = CREATED, description = "It has started", body = PublicTournament),
    ),
)]
pub async fn start_tournament(
    app: State,
    Organiser(visitor): Organiser,
    Json(new): Json<NewTournament>,
) -> Result<(StatusCode, Json<PublicTournament>)> {
    let advice = AdviceWanted {
        is_wanted: new.advisor,
        every: new.advisor_every,
        prompt: new.advisor_prompt,
        briefs: new.advisor_briefs,
    };
    let mut plan = Plan {
        teams: new.teams.iter().map(|team| TeamChoice::named(team)).collect(),
        format: new.format,
        seeding: new.seeding,
        top: new.top.map(Into::into),
        hidden: new.hidden,
        as_of: new.as_of,
        game: new.game,
        rounds: new.rounds.map(Into::into),
        seed: new.seed,
        remember: new.remember,
        as_announced: true,
        must_be_new: new.resume == Some(false),
        advisor: advice.permission(&app.options)?,
        choices: Choices {
            mode: new.mode,
            rules: new.rules,
            goals: new.goals.map(Into::into),
            ticks: new.ticks.map(Into::into),
            options: game_options(new.physics.as_deref())?,
            ..Choices::default()
        },
        ..Plan::default()
    };
    // Behind any upload that has arrived and is not yet stored.
    app.ask_in(Lane::Uploads, |_| Ok(())).await?;
    app.ask(move |app| {
        if new.with_bundled {
            add_bundled(&app.league, &mut plan)?;
        }
        let opened = app.league.competition().open(&new.name, &plan)?;
        let status = if opened.is_new { StatusCode::CREATED } else { StatusCode::OK };
        Ok((status, Json(run(app, opened.tournament, true, &visitor)?)))
    })
    .await
}

/// Resume a tournament, or pause it
#[utoipa::path(
    put, path = "/api/tournaments/{name}/running", security(("token" = ["organiser"])),
    responses((status = OK, description = "The tournament", body = PublicTournament)),
)]
pub async fn set_running(
    app: State,
    Organiser(visitor): Organiser,
    Path(name): Path<String>,
    Json(running): Json<Running>,
) -> Result<Json<PublicTournament>> {
    app.ask(move |app| run(app, app.league.competition().tournament(Some(&name))?, running.0, &visitor)).await.map(Json)
}

/// Archive a tournament, or bring it back
///
/// It keeps its results and its address, and is left out of lists and grades. A new ladder takes an archived
/// one's place.
#[utoipa::path(
    put, path = "/api/tournaments/{name}/archived", security(("token" = ["organiser"])),
    responses((status = OK, description = "The tournament", body = PublicTournament)),
)]
pub async fn set_archived(
    app: State,
    Organiser(visitor): Organiser,
    Path(name): Path<String>,
    Json(archived): Json<Archived>,
) -> Result<Json<PublicTournament>> {
    let tournament = app.ask(move |app| {
        let tournament = app.league.competition().set_archived(&name, archived.0)?;
        app.scheduler.wake();
        shown(app, tournament, &visitor)
    });
    tournament.await.map(Json)
}

/// Take an entrant and all of its matches out of the table
#[utoipa::path(
    post, path = "/api/tournaments/{name}/disqualifications", security(("token" = ["organiser"])),
    responses((status = OK, description = "The tournament", body = PublicTournament)),
)]
pub async fn disqualify(
    app: State,
    Organiser(visitor): Organiser,
    Path(name): Path<String>,
    Json(Disqualification { team, reason }): Json<Disqualification>,
) -> Result<Json<PublicTournament>> {
    let tournament = app.ask(move |app| {
        let tournament =
            app.league.competition().amend(&name, &Change::Disqualify { entrant: team }, reason.as_deref())?;
        app.scheduler.wake();
        shown(app, tournament, &visitor)
    });
    tournament.await.map(Json)
}

/// Who is slow, and who forfeits
#[utoipa::path(
    get, path = "/api/tournaments/{name}/health", security(("token" = ["organiser"])),
    responses((status = OK, description = "Its entrants, the worst first", body = [Health])),
)]
pub async fn get_health(app: State, _: Organiser, Path(name): Path<String>) -> Result<Json<Vec<Health>>> {
    app.ask(move |app| Ok(app.league.competition().health(&name)?)).await.map(Json)
}

fn leaderboard(app: &App, name: &str, by: Result<Visitor>) -> Result<Leaderboard> {
    let board = app.league.statistics().leaderboard(Some(name))?;
    check_may_see(&board.tournament, by).map(|()| board)
}

fn add_bundled(league: &League, plan: &mut Plan) -> touchline_league::Result<()> {
    let game = plan
        .game
        .as_deref()
        .map_or_else(|| league.roster().game_of(&plan.teams), |game| Ok(league.registry().game(game)?))?;
    if plan.teams.is_empty() {
        league.people().check_arrived_by(plan.as_of)?;
        let mode = plan.choices.mode.clone().or(league.competition().announced_choices(game)?.mode);
        let playing = league.roster().teams(plan.as_of)?.into_iter().filter(|team| team.plays(game, mode.as_deref()));
        plan.teams = playing.map(|team| TeamChoice::named(&team.name)).collect();
    }
    let named = Vec::from_iter(plan.teams.iter().map(|team| team.to_string().to_lowercase()));
    let others = game.demo_teams().into_iter().filter(|team| !named.iter().any(|name| name == team));
    plan.teams.extend(others.map(TeamChoice::named));
    Ok(())
}

fn run(app: &App, tournament: Tournament, running: bool, visitor: &Visitor) -> Result<PublicTournament> {
    if tournament.ladder {
        return Err(Failure::refused(format!(
            "{} is a ladder, which plays by itself; choose another tournament",
            tournament.name
        )));
    }
    app.league.competition().set_running(&tournament, running)?;
    app.scheduler.wake();
    shown(app, tournament, visitor)
}

pub fn shown(app: &App, tournament: Tournament, visitor: &Visitor) -> Result<PublicTournament> {
    let running = !tournament.is_finished()
        && !tournament.archived
        && (tournament.ladder || app.league.competition().running()?.contains(&tournament.name));
    let problem = app.scheduler.problem(&tournament.name);
    let slow = app.league.competition().slow_teams(&tournament);
    Ok(PublicTournament::new(tournament, Playing { running, problem, slow }, visitor))
}
