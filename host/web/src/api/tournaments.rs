use std::num::NonZero;

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use jiff::Timestamp;
use serde::Deserialize;
use touchline_league::{Choices, Plan, Row, TeamChoice, Tournament};
use touchline_match::Seed;
use utoipa::ToSchema;

use super::responses::csv;
use crate::app::{App, State};
use crate::auth::Organiser;
use crate::extensions::fields::{advisor_permission, game_options};
use crate::failure::{Failure, Result};
use crate::public::tournament::PublicTournament;
use crate::visitor::Visitor;

/// What is left out is the default, or a resumed tournament's own.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTournament {
    name: String,
    /// Submitted or bundled teams; by default the active roster.
    #[serde(default)]
    teams: Vec<String>,
    /// One of `/api/games`; by default that of the teams.
    game: Option<String>,
    /// One of the game's modes; by default its first.
    mode: Option<String>,
    /// A version of the game's rules; by default 1.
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
    get, path = "/api/tournaments/{name}/leaderboard",
    responses((status = OK, description = "Its rows", body = [Row])),
)]
pub async fn get_leaderboard(app: State, Path(name): Path<String>) -> Result<Json<Vec<Row>>> {
    app.ask(move |app| Ok(app.league.statistics().leaderboard(Some(&name))?.rows)).await.map(Json)
}

/// The table, for a spreadsheet
#[utoipa::path(
    get, path = "/api/tournaments/{name}/leaderboard.csv",
    responses((status = OK, description = "Its rows", body = String, content_type = "text/csv")),
)]
pub async fn get_leaderboard_csv(app: State, Path(name): Path<String>) -> Result<impl IntoResponse> {
    app.ask(move |app| Ok(app.league.statistics().leaderboard(Some(&name))?.csv())).await.map(csv)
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
    let plan = Plan {
        teams: new.teams.iter().map(|team| TeamChoice::named(team)).collect(),
        as_of: new.as_of,
        game: new.game,
        rounds: new.rounds.map(Into::into),
        seed: new.seed,
        advisor: advisor_permission(new.advisor, &app.options)?,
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
    app.ask(move |app| {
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

fn run(app: &App, tournament: Tournament, running: bool, visitor: &Visitor) -> Result<PublicTournament> {
    if tournament.ladder {
        return Err(Failure::refused(format!("{} is a ladder, which plays by itself", tournament.name)));
    }
    app.league.competition().set_running(&tournament, running)?;
    app.scheduler.wake();
    shown(app, tournament, visitor)
}

fn shown(app: &App, tournament: Tournament, visitor: &Visitor) -> Result<PublicTournament> {
    let running = tournament.played < tournament.matches
        && (tournament.ladder || app.league.competition().running()?.contains(&tournament.name));
    let problem = app.scheduler.problem(&tournament.name);
    Ok(PublicTournament::new(tournament, running, problem, visitor))
}
