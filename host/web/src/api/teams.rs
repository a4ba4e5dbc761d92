use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Value, json};
use touchline_game::Game;
use touchline_league::{Error, Participant, Playable, SubmissionKind, Team, TeamRef, Upload, random_seed};
use touchline_sandbox::{COMPONENT_BYTES, Viewing};

use crate::app::{App, State, lock};
use crate::auth::{Member, Organiser, Visitor};
use crate::failure::{Failure, Result};
use crate::film::{MatchId, PATIENCE};
use crate::public;

const TIME_TO_ARRIVE: Duration = Duration::from_secs(300);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Friendly {
    opponent: String,
}

/// A participant's one upload at a time, which keeps their versions in the order that they were sent.
struct Turn(Arc<App>, i64);

pub async fn list(app: State) -> Result<Json<Vec<Team>>> {
    app.ask(|app| Ok(app.league.teams(None)?)).await.map(Json)
}

pub async fn versions(app: State, Path(name): Path<String>) -> Result<Json<Vec<Team>>> {
    app.ask(move |app| Ok(app.league.versions(&name)?)).await.map(Json)
}

pub async fn upload(app: State, Member(by): Member, Path(team): Path<String>, body: Body) -> Result<Response> {
    let turn = Turn::take(&app, &by)?;
    app.count_action(&by)?;
    let size = body.size_hint().exact().map(|size| usize::try_from(size).unwrap_or(usize::MAX));
    let is_too_large = size.is_some_and(|size| size > COMPONENT_BYTES);
    let room = if is_too_large { 0 } else { size.unwrap_or(COMPONENT_BYTES).div_ceil(1 << 20) };
    let ticket = app.gates.uploads.admit(room as u32)?;

    let too_large = Failure::new(
        StatusCode::PAYLOAD_TOO_LARGE,
        format!("the file is larger than the limit of {} MiB", COMPONENT_BYTES >> 20),
    );
    let cut_short = Failure::new(StatusCode::REQUEST_TIMEOUT, "the file did not all arrive");
    let arrived = match is_too_large {
        true => Err(too_large),
        false => match tokio::time::timeout(TIME_TO_ARRIVE, to_bytes(body, COMPONENT_BYTES)).await {
            Ok(Ok(bytes)) => Ok(Vec::from(bytes)),
            Ok(Err(_)) if size.is_none() => Err(too_large),
            _ => Err(cut_short),
        },
    };
    let (arrived_at, has_arrived) = (Timestamp::now(), arrived.is_ok());
    let work = move |app: &App| {
        let _turn = turn;
        let trouble = arrived.as_ref().err().cloned();
        let bytes = arrived.map_err(|failure| Error::Refused(failure.message));
        let (receipt, submission) =
            app.league.upload(Upload { by: &by, team: &team, arrived_at, bytes }, &app.choices(Game::Football)?)?;
        let mut answer = json!(receipt);
        Ok(match submission {
            Ok(submission) => {
                app.scheduler.wake();
                answer["change"] = json!(submission.change);
                (
                    if submission.change == SubmissionKind::Unchanged { StatusCode::OK } else { StatusCode::CREATED },
                    Json(answer),
                )
                    .into_response()
            }
            Err(error) => {
                let failure = trouble.unwrap_or_else(|| error.into());
                answer["error"] = failure.message.as_str().into();
                (failure.status, axum::Extension(failure), Json(answer)).into_response()
            }
        })
    };
    let app = app.0;
    if !has_arrived {
        return app.ask(work).await;
    }
    // Once it has arrived it counts, even if its sender does not wait.
    tokio::spawn(ticket.run(move || work(&app))).await.map_err(Failure::internal)?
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

impl Turn {
    fn take(app: &Arc<App>, by: &Participant) -> Result<Turn> {
        let mut uploading = lock(&app.uploading);
        if uploading.contains(&by.id) {
            return Err(Failure::busy("your last upload is still being checked"));
        }
        uploading.push(by.id);
        Ok(Turn(app.clone(), by.id))
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        lock(&self.0.uploading).retain(|id| *id != self.1);
    }
}
