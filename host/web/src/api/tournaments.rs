use axum::Json;
use axum::extract::{Path, Query};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;
use touchline_lab::Template;
use touchline_league::{Choices, MatchFilter, Plan, Row, TeamRef, Tournament};
use touchline_match::{Game, Seed};
use touchline_sandbox::Algorithms;

use crate::app::{App, State};
use crate::auth::{Organiser, Visitor};
use crate::failure::{Failure, Result};
use crate::pages::segment;
use crate::public;

const MOST_MATCHES: u32 = 5000;

#[derive(Deserialize)]
pub struct Page {
    team: Option<String>,
    against: Option<String>,
    after: Option<i64>,
    limit: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    name: String,
    #[serde(default)]
    teams: Vec<String>,
    game: Option<Game>,
    rounds: Option<std::num::NonZero<u32>>,
    goals: Option<std::num::NonZero<u32>>,
    ticks: Option<std::num::NonZero<u32>>,
    seed: Option<Seed>,
    as_of: Option<Timestamp>,
    physics: Option<String>,
    #[serde(default)]
    advisor: bool,
}

pub async fn list(app: State, visitor: Visitor) -> Result<Json<Vec<Value>>> {
    app.ask(move |app| app.league.tournaments()?.iter().map(|one| described(app, one, &visitor)).collect())
        .await
        .map(Json)
}

pub async fn show(app: State, visitor: Visitor, Path(name): Path<String>) -> Result<Json<Value>> {
    app.ask(move |app| described(app, &app.league.tournament(Some(&name))?, &visitor)).await.map(Json)
}

pub async fn leaderboard(app: State, Path(name): Path<String>) -> Result<Json<Vec<Row>>> {
    app.ask(move |app| Ok(app.league.leaderboard(Some(&name))?.rows)).await.map(Json)
}

pub async fn leaderboard_csv(app: State, Path(name): Path<String>) -> Result<impl IntoResponse> {
    app.ask(move |app| Ok(app.league.leaderboard(Some(&name))?.csv())).await.map(super::csv)
}

pub async fn matches(
    app: State,
    visitor: Visitor,
    Path(name): Path<String>,
    Query(page): Query<Page>,
) -> Result<impl IntoResponse> {
    let limit = page.limit.unwrap_or(MOST_MATCHES).clamp(1, MOST_MATCHES);
    let teams =
        [("team", page.team), ("against", page.against)].into_iter().filter_map(|(key, team)| Some((key, team?)));
    let (same, teams): (String, _) = teams.map(|(key, team)| (format!("&{key}={}", segment(&team)), team)).unzip();
    let filter = MatchFilter { teams, newest_first: false, after: page.after, limit };
    app.ask(move |app| {
        let tournament = app.league.tournament(Some(&name))?;
        let (matches, mut headers) = (app.league.some_matches(&tournament, &filter)?, HeaderMap::new());
        if let Some(last) = matches.get(limit as usize - 1) {
            let next = format!("<?after={}&limit={limit}{same}>; rel=\"next\"", last.id);
            headers.insert(header::LINK, next.parse().map_err(Failure::internal)?);
        }
        Ok((headers, Json(Vec::from_iter(matches.iter().map(|one| public::stored(one, &tournament, &visitor)))))
            .into_response())
    })
    .await
}

pub async fn start(
    app: State,
    _: Organiser,
    visitor: Visitor,
    Json(start): Json<Start>,
) -> Result<(StatusCode, Json<Value>)> {
    let advisor = match (start.advisor, &app.options.advisor) {
        (true, None) => return Err(Failure::refused("the server was started without an advisor")),
        (wanted, leave) => leave.clone().filter(|_| wanted),
    };
    let physics = start
        .physics
        .as_deref()
        .map(Template::find)
        .transpose()
        .map_err(|problems| Failure::refused(problems.to_string()))?;
    let ball = Algorithms { physics: physics.map(|template| template.load().algorithm), predictor: None };
    let plan = Plan {
        teams: start.teams.iter().map(|team| TeamRef::named(team)).collect(),
        against: Vec::new(),
        as_of: start.as_of,
        game: start.game,
        rounds: start.rounds.map(Into::into),
        seed: start.seed,
        choices: Choices {
            goals: start.goals.map(Into::into),
            ticks: start.ticks.map(Into::into),
            ball,
            ..Choices::default()
        },
        advisor,
    };
    app.ask(move |app| {
        let opened = app.league.open_tournament(&start.name, &plan)?;
        let described = run(app, &opened.tournament, true, &visitor)?;
        Ok((if opened.is_new { StatusCode::CREATED } else { StatusCode::OK }, Json(described)))
    })
    .await
}

pub async fn set_running(
    app: State,
    _: Organiser,
    visitor: Visitor,
    Path(name): Path<String>,
    Json(running): Json<bool>,
) -> Result<Json<Value>> {
    app.ask(move |app| run(app, &app.league.tournament(Some(&name))?, running, &visitor)).await.map(Json)
}

fn run(app: &App, tournament: &Tournament, running: bool, visitor: &Visitor) -> Result<Value> {
    if tournament.ladder {
        return Err(Failure::refused(format!("{} is a ladder, which plays by itself", tournament.name)));
    }
    app.league.set_running(tournament, running)?;
    app.scheduler.wake();
    described(app, tournament, visitor)
}

fn described(app: &App, tournament: &Tournament, visitor: &Visitor) -> Result<Value> {
    let mut value = public::tournament(tournament, visitor);
    value["running"] = (tournament.played < tournament.matches
        && (tournament.ladder || app.league.running()?.contains(&tournament.name)))
    .into();
    value["problem"] = app.scheduler.problem(&tournament.name).filter(|_| visitor.is_organiser()).into();
    Ok(value)
}
