use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::Value;
use touchline_league::{Error, Playable, Team, TeamRef, random_seed};
use touchline_sandbox::Viewing;

use crate::app::{App, State};
use crate::auth::{Member, Organiser, Visitor};
use crate::failure::Result;
use crate::film::{MatchId, PATIENCE};
use crate::public;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Friendly {
    opponent: String,
}

pub async fn list(app: State) -> Result<Json<Vec<Team>>> {
    app.ask(|app| Ok(app.league.teams(None)?)).await.map(Json)
}

pub async fn versions(app: State, Path(name): Path<String>) -> Result<Json<Vec<Team>>> {
    app.ask(move |app| Ok(app.league.versions(&name)?)).await.map(Json)
}

pub async fn restore(
    app: State,
    Member(by): Member,
    Path(name): Path<String>,
    Json(version): Json<u32>,
) -> Result<Json<Team>> {
    app.count_action(&by)?;
    let team = app.ask(move |app| Ok(app.league.restore(&by, &name, version)?)).await?;
    app.scheduler.wake();
    Ok(Json(team))
}

pub async fn retire(app: State, _: Organiser, Path(name): Path<String>) -> Result<Json<Team>> {
    let team = app.ask(move |app| Ok(app.league.retire(&name)?)).await?;
    app.scheduler.wake();
    Ok(Json(team))
}

pub async fn friendly(
    app: State,
    Member(by): Member,
    Path(team): Path<String>,
    Json(Friendly { opponent }): Json<Friendly>,
) -> Result<(StatusCode, Json<Value>)> {
    app.count_action(&by)?;
    let (ticket, app) = (app.gates.matches.admit(1)?, app.0);
    let played = ticket.run(move || {
        let playable = unrated(&app, &team, &opponent)?;
        if !by.speaks_for(playable.team_ids[0]) {
            return Err(Error::Forbidden(format!("{} is not your team", playable.names[0])).into());
        }
        let outcome = app.league.play(&playable, Viewing { patience: Some(PATIENCE), ..Viewing::default() })?.outcome;
        let id = MatchId::Unrated(app.league.keep_unrated(&by, &playable, &outcome)?);
        Ok(public::unrated(id, &playable.record(outcome), &Visitor(Some(by))))
    });
    Ok((StatusCode::CREATED, Json(played.await?)))
}

/// A new match between two teams that a stranger has named.
pub fn unrated(app: &App, left: &str, right: &str) -> Result<Playable> {
    let teams = [left, right].map(TeamRef::named);
    let game = app.league.contenders(&teams, None)?[0].game;
    Ok(app.league.friendly(&teams, &app.choices(game)?, random_seed()?)?)
}
