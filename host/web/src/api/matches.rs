use axum::Json;
use axum::extract::{Path, Query};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use serde::Deserialize;
use serde_json::Value;
use touchline_render::{Format, draw, encode, snapshot_jpeg};

use crate::app::State;
use crate::auth::{Member, Visitor};
use crate::failure::{Failure, Result};
use crate::film::MatchId;
use crate::public;

/// A match never changes, but another database may come to be served at the same address.
const KEEP: &str = "max-age=60";

#[derive(Deserialize)]
pub struct Pov {
    tick: u32,
    player: usize,
    #[serde(default)]
    large: bool,
}

pub async fn show(app: State, visitor: Visitor, Path(id): Path<MatchId>) -> Result<Json<Value>> {
    let shown = app.ask(move |app| {
        Ok(match id {
            MatchId::Stored(id) => app
                .league
                .match_record(id)
                .map(|(tournament, stored)| public::stored(&stored, &tournament, &visitor))?,
            MatchId::Unrated(number) => public::unrated(id, &app.league.unrated_record(number)?, &visitor),
        })
    });
    shown.await.map(Json)
}

pub async fn replay(app: State, Path(id): Path<MatchId>) -> Result<impl IntoResponse> {
    Ok(([(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, KEEP)], app.film(id).await?.reel.clone()))
}

pub async fn private(app: State, Member(by): Member, Path(id): Path<MatchId>) -> Result<impl IntoResponse> {
    let film = app.film(id).await?;
    let own = film.private.iter().filter(|(team_id, _)| by.speaks_for(*team_id)).map(|(_, json)| json.as_str());
    Ok(([(CONTENT_TYPE, "application/json")], format!("[{}]", Vec::from_iter(own).join(","))))
}

pub async fn pov(
    app: State,
    Path(id): Path<MatchId>,
    Query(Pov { tick, player, large }): Query<Pov>,
) -> Result<impl IntoResponse> {
    let missing = || Failure::not_found("there is no such picture: only football has them, for the players 0 to 7");
    let snapshot = app.film(id).await?.snapshot(tick, player).ok_or_else(missing)?;
    let picture = app.gates.pictures.admit(1)?.run(move || match large {
        true => encode(&draw(&snapshot, "640x360".parse().map_err(Failure::internal)?), Format::Jpeg { quality: 80 })
            .map_err(Failure::internal),
        false => Ok(snapshot_jpeg(&snapshot)),
    });
    Ok(([(CONTENT_TYPE, "image/jpeg"), (CACHE_CONTROL, KEEP)], picture.await?))
}
