use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use touchline_league::{Allowance, Issued, Participant, Person};
use utoipa::ToSchema;

use crate::app::State;
use crate::auth::{Member, Organiser};
use crate::failure::{Failure, Result};
use crate::public::matches::PublicMatch;
use crate::visitor::Visitor;

const FRIENDLIES_LISTED: u32 = 20;

/// A participant, as they see themselves.
#[derive(Serialize, ToSchema)]
pub struct Me {
    #[serde(flatten)]
    participant: Participant,
    allowance: Allowance,
    /// Their latest, newest first.
    friendlies: Vec<PublicMatch>,
    /// Whether they have a live match, which starting another would end.
    live: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewParticipant {
    name: String,
    /// An email address or a student number, which tells apart two people of one name.
    reference: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewName {
    name: String,
    /// By default, as it is. An empty one is none.
    reference: Option<String>,
}

/// One participant's own deadline, or null for none.
#[derive(Deserialize, ToSchema)]
pub struct Extension(Option<Timestamp>);

/// Whose the token is
#[utoipa::path(
    get, path = "/api/me", security(("token" = [])),
    responses((status = OK, description = "The participant", body = Me)),
)]
pub async fn get_me(app: State, Member(participant): Member) -> Result<Json<Me>> {
    app.ask(move |app| {
        let visitor = Visitor(Some(participant.clone()));
        let friendlies = app.league.matches().friendlies_of(&participant, FRIENDLIES_LISTED)?.into_iter();
        let friendlies = friendlies.map(|(number, record)| PublicMatch::friendly(number, record, &visitor)).collect();
        let live = app.live.has_unfinished(participant.id);
        Ok(Json(Me { live, allowance: app.league.people().allowance(&participant)?, participant, friendlies }))
    })
    .await
}

/// Every participant
#[utoipa::path(
    get, path = "/api/participants", security(("token" = ["organiser"])),
    responses((status = OK, description = "The participants", body = [Participant])),
)]
pub async fn list_participants(app: State, _: Organiser) -> Result<Json<Vec<Participant>>> {
    app.ask(|app| Ok(app.league.people().participants()?)).await.map(Json)
}

/// Add a participant, and get their token
#[utoipa::path(
    post, path = "/api/participants", security(("token" = ["organiser"])),
    responses((status = CREATED, description = "The participant", body = Issued)),
)]
pub async fn add_participant(
    app: State,
    _: Organiser,
    Json(new): Json<NewParticipant>,
) -> Result<(StatusCode, Json<Issued>)> {
    let person = Person::new(&new.name, new.reference.as_deref())?;
    let issued = app.ask(move |app| Ok(app.league.people().add_participant(&person, false)?)).await?;
    Ok((StatusCode::CREATED, Json(issued)))
}

/// Rename a participant
#[utoipa::path(
    patch, path = "/api/participants/{id}", security(("token" = ["organiser"])),
    responses((status = OK, description = "The participant", body = Participant)),
)]
pub async fn rename_participant(
    app: State,
    _: Organiser,
    Path(id): Path<i64>,
    Json(new): Json<NewName>,
) -> Result<Json<Participant>> {
    app.ask(move |app| Ok(app.league.people().rename(id, &new.name, new.reference.as_deref())?)).await.map(Json)
}

/// Remove a participant, and retire their teams
#[utoipa::path(
    delete, path = "/api/participants/{id}", security(("token" = ["organiser"])),
    responses((status = OK, description = "The participant", body = Participant)),
)]
pub async fn remove_participant(
    app: State,
    Organiser(me): Organiser,
    Path(id): Path<i64>,
) -> Result<Json<Participant>> {
    if me.0.is_some_and(|me| me.id == id) {
        return Err(Failure::refused("you cannot remove yourself; ask another organiser"));
    }
    let removed = app.ask(move |app| Ok(app.league.people().remove(id)?)).await?;
    app.scheduler.wake();
    Ok(Json(removed))
}

/// Extend one participant's deadline
#[utoipa::path(
    put, path = "/api/participants/{id}/deadline", security(("token" = ["organiser"])),
    responses((status = OK, description = "The participant", body = Participant)),
)]
pub async fn extend_deadline(
    app: State,
    _: Organiser,
    Path(id): Path<i64>,
    Json(deadline): Json<Extension>,
) -> Result<Json<Participant>> {
    app.ask(move |app| Ok(app.league.people().extend(id, deadline.0)?)).await.map(Json)
}
