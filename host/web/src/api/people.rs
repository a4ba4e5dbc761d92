use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::{Value, json};
use touchline_league::{CLASS_LIST_BYTES, Issued, Participant, Person, Policy, Receipt, read_class_list, tokens_csv};

use crate::app::State;
use crate::auth::{Member, Organiser, Visitor};
use crate::failure::{Failure, Result};
use crate::film::MatchId;
use crate::public;

const FRIENDLIES_LISTED: u32 = 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewParticipant {
    name: String,
    reference: Option<String>,
}

#[derive(Deserialize)]
pub struct Results {
    tournament: Option<String>,
}

#[derive(Deserialize)]
pub struct Latest {
    limit: Option<u32>,
}

pub async fn me(app: State, Member(me): Member) -> Result<Json<Value>> {
    app.ask(move |app| {
        let (friendlies, mut value) = (app.league.unrated_of(&me, FRIENDLIES_LISTED)?, json!(me));
        let me = Visitor(Some(me));
        value["friendlies"] =
            friendlies.iter().map(|(id, record)| public::unrated(MatchId::Unrated(*id), record, &me)).collect();
        Ok(Json(value))
    })
    .await
}

pub async fn receipts(
    app: State,
    Member(me): Member,
    Query(Latest { limit }): Query<Latest>,
) -> Result<Json<Vec<Receipt>>> {
    app.ask(move |app| Ok(app.league.receipts(Some(&me).filter(|me| !me.organiser), limit.unwrap_or(u32::MAX))?))
        .await
        .map(Json)
}

pub async fn policy(app: State) -> Result<Json<Policy>> {
    app.ask(|app| Ok(app.league.policy()?)).await.map(Json)
}

pub async fn set_policy(app: State, _: Organiser, Json(policy): Json<Policy>) -> Result<Json<Policy>> {
    app.ask(move |app| Ok(app.league.set_policy(policy)?)).await.map(|()| Json(policy))
}

pub async fn list(app: State, _: Organiser) -> Result<Json<Vec<Participant>>> {
    app.ask(|app| Ok(app.league.participants()?)).await.map(Json)
}

pub async fn csv(app: State, _: Organiser, Query(Results { tournament }): Query<Results>) -> Result<impl IntoResponse> {
    app.ask(move |app| Ok(app.league.participants_csv(tournament.as_deref())?)).await.map(super::csv)
}

pub async fn add(app: State, _: Organiser, Json(new): Json<NewParticipant>) -> Result<(StatusCode, Json<Issued>)> {
    let person = Person::new(&new.name, new.reference.as_deref())?;
    Ok((StatusCode::CREATED, Json(app.ask(move |app| Ok(app.league.add_participant(&person, false)?)).await?)))
}

/// Answers in CSV unless it is asked for JSON.
pub async fn import(app: State, _: Organiser, headers: HeaderMap, list: Bytes) -> Result<Response> {
    let file = "the class list";
    let people = touchline_source::text(file, &list, CLASS_LIST_BYTES).and_then(|text| read_class_list(file, text));
    let people = people.map_err(|problem| Failure::refused(problem.to_string()))?;
    let issued = app.ask(move |app| Ok(app.league.add_participants(&people, false)?)).await?;
    let wants_json = headers.get(header::ACCEPT).is_some_and(|accept| accept == "application/json");
    Ok(if wants_json { Json(issued).into_response() } else { super::csv(tokens_csv(&issued)).into_response() })
}

pub async fn reissue(app: State, _: Organiser, Path(id): Path<i64>) -> Result<Json<Issued>> {
    app.ask(move |app| Ok(app.league.replace_token(id, true)?)).await.map(Json)
}

pub async fn revoke(app: State, _: Organiser, Path(id): Path<i64>) -> Result<Json<Issued>> {
    app.ask(move |app| Ok(app.league.replace_token(id, false)?)).await.map(Json)
}
