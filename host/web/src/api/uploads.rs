//! Taking in a component, and giving a receipt whatever becomes of it.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::to_bytes;
use axum::extract::{Path, Query, Request};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use touchline_league::{Participant, Policy, Receipt, SubmissionKind, Upload};
use touchline_sandbox::COMPONENT_BYTES;
use utoipa::ToSchema;

use crate::app::{App, State};
use crate::auth::{Member, Organiser};
use crate::failure::{Failure, FailureBody, Result};
use crate::gate::Ticket;
use crate::lock::lock;
use crate::wording;

const TIME_TO_ARRIVE: Duration = Duration::from_secs(300);

#[derive(Serialize, ToSchema)]
struct AcceptedUpload {
    #[serde(flatten)]
    receipt: Receipt,
    change: SubmissionKind,
}

#[derive(Serialize, ToSchema)]
struct RefusedUpload {
    #[serde(flatten)]
    receipt: Receipt,
    #[serde(flatten)]
    failure: FailureBody,
}

#[derive(Deserialize, utoipa::IntoParams)]
pub struct Latest {
    /// By default, all.
    limit: Option<u32>,
}

/// A participant's one upload at a time, which keeps their versions in the order that they were sent.
struct Turn(Arc<App>, i64);

/// Upload a component, as a new team or a new version of one's own
#[utoipa::path(
    post, path = "/api/teams/{name}", security(("token" = [])),
    request_body(description = "At most 32 MiB", content(("application/wasm"))),
    responses(
        (status = OK, description = "These bytes play already", body = AcceptedUpload),
        (status = CREATED, description = "It is accepted", body = AcceptedUpload),
        (
            status = FORBIDDEN, body = RefusedUpload,
            description = "The name is somebody else's, a limit is reached, or the deadline has passed",
        ),
        (status = REQUEST_TIMEOUT, description = "It did not all arrive", body = RefusedUpload),
        (status = PAYLOAD_TOO_LARGE, description = "It is too large", body = RefusedUpload),
        (status = UNPROCESSABLE_ENTITY, description = "It failed its check", body = RefusedUpload),
        (
            status = TOO_MANY_REQUESTS, body = FailureBody,
            description = "Try again. It has a receipt's fields, unless the sender is past their limit for a minute",
        ),
    ),
)]
pub async fn upload_team(
    app: State,
    Member(by): Member,
    Path(name): Path<String>,
    request: Request,
) -> Result<Response> {
    // This refusal alone has no receipt, so that nobody can fill the database with them.
    app.count_action(&by)?;
    let (arrival, app) = (receive(&app, &by, request).await, app.0);
    let arrived_at = Timestamp::now();
    let answer = move |app: &App, arrived| answer(app, &by, &name, arrived_at, arrived);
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

/// One's own uploads, or for an organiser everybody's; newest first
#[utoipa::path(
    get, path = "/api/receipts", params(Latest), security(("token" = [])),
    responses((status = OK, description = "The receipts", body = [Receipt])),
)]
pub async fn list_receipts(app: State, Member(me): Member, Query(latest): Query<Latest>) -> Result<Json<Vec<Receipt>>> {
    let (of, limit) = (Some(me).filter(|me| !me.organiser), latest.limit.unwrap_or(u32::MAX));
    app.ask(move |app| Ok(app.league.people().receipts(of.as_ref(), limit)?)).await.map(Json)
}

/// What uploads are held to
#[utoipa::path(get, path = "/api/policy", responses((status = OK, description = "The policy", body = Policy)))]
pub async fn get_policy(app: State) -> Result<Json<Policy>> {
    app.ask(|app| Ok(app.league.people().policy()?)).await.map(Json)
}

/// Change what uploads are held to
#[utoipa::path(
    put, path = "/api/policy", security(("token" = ["organiser"])),
    responses((status = OK, description = "The policy", body = Policy)),
)]
pub async fn set_policy(app: State, _: Organiser, Json(policy): Json<Policy>) -> Result<Json<Policy>> {
    app.ask(move |app| Ok(app.league.people().set_policy(policy)?)).await.map(|()| Json(policy))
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
    let upload = Upload { by, team, arrived_at, bytes: arrived.map_err(|failure| failure.message) };
    let (receipt, submission) = app.league.people().upload(upload, &app.options.ladders, &wording::for_visitors)?;
    Ok(match submission {
        Ok(submission) => {
            app.scheduler.wake();
            let change = submission.change;
            let status = if change == SubmissionKind::Unchanged { StatusCode::OK } else { StatusCode::CREATED };
            (status, Json(AcceptedUpload { receipt, change })).into_response()
        }
        Err(error) => trouble.unwrap_or_else(|| error.into()).within(|failure| RefusedUpload { receipt, failure }),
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
