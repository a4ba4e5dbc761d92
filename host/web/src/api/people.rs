use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use touchline_league::{CLASS_LIST_BYTES, Issued, Participant, Person, read_class_list, tokens_csv};
use utoipa::ToSchema;

use super::responses::csv;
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
    /// Their latest, newest first.
    friendlies: Vec<PublicMatch>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewParticipant {
    name: String,
    /// An email address or a student number, which tells apart two people of one name.
    reference: Option<String>,
}

#[derive(Deserialize, utoipa::IntoParams)]
pub struct Results {
    /// Whose results; by default, each team's latest.
    tournament: Option<String>,
}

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
        Ok(Json(Me { participant, friendlies }))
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

/// A row for every participant, with or without a team
#[utoipa::path(
    get, path = "/api/participants.csv", params(Results), security(("token" = ["organiser"])),
    responses((status = OK, description = "The rows", body = String, content_type = "text/csv")),
)]
pub async fn get_participants_csv(app: State, _: Organiser, Query(of): Query<Results>) -> Result<impl IntoResponse> {
    app.ask(move |app| Ok(app.league.statistics().participants_csv(of.tournament.as_deref())?)).await.map(csv)
}

/// Add everybody on a class list, and get the new tokens
#[utoipa::path(
    post, path = "/api/participants.csv", security(("token" = ["organiser"])),
    request_body(content = String, content_type = "text/csv"),
    responses((
        status = OK, description = "CSV, or participants for `Accept: application/json`",
        content((String = "text/csv"), (Vec<Issued> = "application/json")),
    )),
)]
pub async fn import_class_list(app: State, _: Organiser, headers: HeaderMap, list: Bytes) -> Result<Response> {
    let file = "the class list";
    let people = touchline_source::text(file, &list, CLASS_LIST_BYTES).and_then(|text| read_class_list(file, text));
    let people = people.map_err(|problem| Failure::refused(problem.to_string()))?;
    let issued = app.ask(move |app| Ok(app.league.people().add_participants(&people, false)?)).await?;
    let wants_json = headers.get(header::ACCEPT).is_some_and(|accept| accept == "application/json");
    Ok(if wants_json { Json(issued).into_response() } else { csv(tokens_csv(&issued)).into_response() })
}

/// Replace a participant's token
#[utoipa::path(
    post, path = "/api/participants/{id}/token", security(("token" = ["organiser"])),
    responses((status = OK, description = "The participant", body = Issued)),
)]
pub async fn reissue_token(app: State, _: Organiser, Path(id): Path<i64>) -> Result<Json<Issued>> {
    app.ask(move |app| Ok(app.league.people().replace_token(id, true)?)).await.map(Json)
}

/// Revoke a participant's token
#[utoipa::path(
    delete, path = "/api/participants/{id}/token", security(("token" = ["organiser"])),
    responses((status = OK, description = "The participant", body = Issued)),
)]
pub async fn revoke_token(app: State, _: Organiser, Path(id): Path<i64>) -> Result<Json<Issued>> {
    app.ask(move |app| Ok(app.league.people().replace_token(id, false)?)).await.map(Json)
}
