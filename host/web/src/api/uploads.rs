//! Taking in a component, and giving a receipt whatever becomes of it.

use std::io::{self, Read, Seek, Write};
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, Request};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::TryStreamExt;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tempfile::SpooledTempFile;
use tokio::time::timeout;
use touchline_league::{Denial, Error, Participant, Receipt, SubmissionKind, Upload};
use touchline_sandbox::COMPONENT_BYTES;
use utoipa::ToSchema;

use crate::app::{App, State};
use crate::auth::Uploader;
use crate::failure::{Failure, FailureBody, Result};
use crate::in_hand::Held;
use crate::lanes::Lane;

const TIME_TO_ARRIVE: Duration = Duration::from_secs(300);
/// A larger file waits on disk, so that any number can be arriving.
const IN_MEMORY: usize = 256 << 10;
/// Another process may check it, and bring this one no news.
const GLANCE: Duration = Duration::from_secs(3);

#[derive(Serialize, ToSchema)]
struct RefusedUpload {
    #[serde(flatten)]
    receipt: Receipt,
    #[serde(flatten)]
    failure: FailureBody,
}

#[derive(Deserialize, utoipa::IntoParams)]
pub struct Owner {
    /// From an organiser: the reference or the name of the participant whose upload it is. It counts as in time.
    r#for: Option<String>,
}

/// Upload a component, as a new team or a new version of one's own
///
/// It is stored with its receipt as soon as it has arrived, and checked in its turn. With the header
/// `Prefer: respond-async` the answer comes at once; otherwise it waits for the check.
#[utoipa::path(
    post, path = "/api/teams/{name}", params(("name" = String, Path), Owner), security(("token" = [])),
    request_body(description = "At most 32 MiB", content(("application/wasm"))),
    responses(
        (status = OK, description = "These bytes play already", body = Receipt),
        (status = CREATED, description = "It is accepted", body = Receipt),
        (status = ACCEPTED, description = "It is stored, and its receipt is pending", body = Receipt),
        (
            status = FORBIDDEN, body = RefusedUpload,
            description = "The name is somebody else's, a limit is reached, or the deadline has passed",
        ),
        (status = REQUEST_TIMEOUT, description = "It did not all arrive", body = RefusedUpload),
        (status = PAYLOAD_TOO_LARGE, description = "It is too large", body = RefusedUpload),
        (status = UNPROCESSABLE_ENTITY, description = "It failed its check", body = RefusedUpload),
        (
            status = TOO_MANY_REQUESTS, body = FailureBody,
            description = "The sender is past a limit. It has a receipt's fields, unless that is the one for a minute",
        ),
        (
            status = SERVICE_UNAVAILABLE, body = RefusedUpload,
            description = "It is stored, and cannot be checked just now. Its receipt is pending",
        ),
    ),
)]
pub async fn upload_team(
    app: State,
    Uploader(by): Uploader,
    Path(name): Path<String>,
    Query(owner): Query<Owner>,
    request: Request,
) -> Result<Response> {
    let owner = match owner.r#for {
        Some(_) if !by.organiser => return Err(Error::from(Denial::NotAnOrganiser).into()),
        Some(typed) => Some(app.ask(move |app| Ok(app.league.people().participant(&typed)?)).await?),
        None => None,
    };
    // This refusal has no receipt, so that nobody can fill the database with them.
    app.count(owner.as_ref().unwrap_or(&by).id, "uploads")?;
    let mut wishes = request.headers().get_all("prefer").iter().filter_map(|wish| wish.to_str().ok());
    let will_wait = !wishes.any(|wish| wish.contains("respond-async"));

    // Once it has arrived it counts, even if its sender has gone.
    let stored = tokio::spawn(store(app.0.clone(), by.clone(), owner, name, request));
    let (receipt, trouble) = stored.await.map_err(Failure::internal)??;
    let receipt = if will_wait { await_check(&app, by, receipt).await? } else { receipt };
    let status = match &receipt {
        Receipt { change: Some(SubmissionKind::Unchanged), .. } => StatusCode::OK,
        Receipt { accepted: true, .. } => StatusCode::CREATED,
        Receipt { pending: true, .. } if will_wait => StatusCode::SERVICE_UNAVAILABLE,
        Receipt { pending: true, .. } => StatusCode::ACCEPTED,
        Receipt { is_forbidden: true, .. } => StatusCode::FORBIDDEN,
        _ => trouble.unwrap_or(StatusCode::UNPROCESSABLE_ENTITY),
    };
    if status.is_success() {
        return Ok((status, Json(receipt)).into_response());
    }
    Ok(Failure::new(status, receipt.reason.clone().unwrap_or_default())
        .within(|failure| RefusedUpload { receipt, failure }))
}

/// Also gives the status of whatever kept the file from arriving.
async fn store(
    app: Arc<App>,
    by: Participant,
    owner: Option<Participant>,
    team: String,
    request: Request,
) -> Result<(Receipt, Option<StatusCode>)> {
    let arrival = receive(&app, owner.as_ref().unwrap_or(&by), request).await;
    let arrived_at = Timestamp::now();
    let stored = app.ask_in(Lane::Uploads, move |app| {
        let (bytes, trouble) = match arrival {
            Ok((_held, file)) => (Ok(contents(file).map_err(Failure::internal)?), None),
            Err(failure) if failure.status.is_server_error() => return Err(failure),
            Err(failure) => (Err(failure.message), Some(failure.status)),
        };
        let upload = Upload { by: &by, owner: owner.as_ref(), team: &team, arrived_at, bytes };
        Ok((app.league.people().receive(upload)?, trouble))
    });
    stored.await.inspect(|_| app.checker.wake())
}

async fn receive(app: &App, owner: &Participant, request: Request) -> Result<(Held, SpooledTempFile)> {
    let size = request.headers().get(header::CONTENT_LENGTH).and_then(|size| size.to_str().ok()?.parse().ok());
    check_size(size.unwrap_or(0))?;
    let held = app.uploads.take(owner.id)?;
    Ok((held, timeout(TIME_TO_ARRIVE, spool(request.into_body())).await.map_err(|_| cut_short())??))
}

async fn spool(body: Body) -> Result<SpooledTempFile> {
    let (mut parts, mut file, mut size) = (body.into_data_stream(), SpooledTempFile::new(IN_MEMORY), 0);
    while let Some(part) = parts.try_next().await.map_err(|_| cut_short())? {
        size += part.len();
        check_size(size)?;
        file.write_all(&part).map_err(Failure::internal)?;
    }
    Ok(file)
}

fn contents(mut file: SpooledTempFile) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind().and_then(|()| file.read_to_end(&mut bytes)).map(|_| bytes)
}

fn check_size(bytes: usize) -> Result<()> {
    let message = || format!("the file is larger than the limit of {} MiB; make it smaller", COMPONENT_BYTES >> 20);
    if bytes > COMPONENT_BYTES { Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, message())) } else { Ok(()) }
}

fn cut_short() -> Failure {
    Failure::new(StatusCode::REQUEST_TIMEOUT, "the file did not all arrive; send it again")
}

/// It is still pending if it cannot be checked just now.
async fn await_check(app: &Arc<App>, by: Participant, mut receipt: Receipt) -> Result<Receipt> {
    let (mut listener, by) = (app.checker.listen(), Arc::new(by));
    while receipt.pending {
        let (id, by) = (receipt.receipt, by.clone());
        receipt = app.ask(move |app| Ok(app.league.people().receipt(&id, &by)?)).await?;
        if receipt.pending && timeout(GLANCE, listener.hear_of(&receipt.receipt)).await == Ok(false) {
            break;
        }
    }
    Ok(receipt)
}
