//! Taking in a component, and giving a receipt whatever becomes of it.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::to_bytes;
use axum::extract::{Path, Request};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use jiff::Timestamp;
use serde_json::json;
use touchline_league::{Error, Participant, SubmissionKind, Upload};
use touchline_match::Game;
use touchline_sandbox::COMPONENT_BYTES;

use crate::app::{App, State, lock};
use crate::auth::Member;
use crate::failure::{Failure, Result};
use crate::gate::Ticket;

const TIME_TO_ARRIVE: Duration = Duration::from_secs(300);

/// A participant's one upload at a time, which keeps their versions in the order that they were sent.
struct Turn(Arc<App>, i64);

pub async fn upload(app: State, Member(by): Member, Path(team): Path<String>, request: Request) -> Result<Response> {
    // This refusal alone has no receipt, so that nobody can fill the database with them.
    app.count_action(&by)?;
    let (arrival, app) = (receive(&app, &by, request).await, app.0);
    let arrived_at = Timestamp::now();
    let answer = move |app: &App, arrived| answer(app, &by, &team, arrived_at, arrived);
    match arrival {
        Err(failure) => app.ask(move |app| answer(app, Err(failure))).await,
        // Once it has arrived it counts, even if its sender does not wait.
        Ok((turn, ticket, bytes)) => {
            let check = ticket.run(move || {
                let _turn = turn;
                answer(&app, Ok(bytes))
            });
            tokio::spawn(check).await.map_err(Failure::internal)?
        }
    }
}

/// Nothing is kept until there is room for it.
async fn receive(app: &Arc<App>, by: &Participant, request: Request) -> Result<(Turn, Ticket, Vec<u8>)> {
    let too_large = || {
        let message = format!("the file is larger than the limit of {} MiB", COMPONENT_BYTES >> 20);
        Failure::new(StatusCode::PAYLOAD_TOO_LARGE, message)
    };
    let size = request.headers().get(header::CONTENT_LENGTH).and_then(|size| size.to_str().ok()?.parse().ok());
    let room = size.unwrap_or(COMPONENT_BYTES);
    if room > COMPONENT_BYTES {
        return Err(too_large());
    }
    let turn = Turn::take(app, by)?;
    let ticket = app.gates.uploads.admit(room.div_ceil(1 << 20) as u32)?;
    match tokio::time::timeout(TIME_TO_ARRIVE, to_bytes(request.into_body(), room)).await {
        Ok(Ok(bytes)) => Ok((turn, ticket, bytes.into())),
        Ok(Err(_)) if size.is_none() => Err(too_large()),
        _ => Err(Failure::new(StatusCode::REQUEST_TIMEOUT, "the file did not all arrive")),
    }
}

fn answer(
    app: &App,
    by: &Participant,
    team: &str,
    arrived_at: Timestamp,
    arrived: Result<Vec<u8>>,
) -> Result<Response> {
    let trouble = arrived.as_ref().err().cloned();
    let upload = Upload { by, team, arrived_at, bytes: arrived.map_err(|failure| Error::Refused(failure.message)) };
    let (receipt, submission) = app.league.upload(upload, &app.choices(Game::Football)?)?;
    let mut receipt = json!(receipt);
    Ok(match submission {
        Ok(submission) => {
            app.scheduler.wake();
            receipt["change"] = json!(submission.change);
            let is_new = submission.change != SubmissionKind::Unchanged;
            (if is_new { StatusCode::CREATED } else { StatusCode::OK }, Json(receipt)).into_response()
        }
        Err(error) => trouble.unwrap_or_else(|| error.into()).beside(receipt),
    })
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
