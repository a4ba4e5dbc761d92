//! First-person pictures.

use std::sync::Arc;

use axum::Extension;
use axum::extract::Query;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use serde::Deserialize;
use touchline_render::{Format, draw, encode, snapshot_jpeg};

use crate::address::MatchPath;
use crate::app::State;
use crate::failure::{Failure, Result};
use crate::gate::Gate;
use crate::replay::cache::KEEP;
use crate::secrecy::KnownMatch;

#[derive(Deserialize, utoipa::IntoParams)]
pub struct Pov {
    tick: u32,
    /// 0 to 3 on the left, 4 to 7 on the right.
    player: usize,
    /// 640 × 360 instead of 320 × 180.
    #[serde(default)]
    large: bool,
}

/// What a football player sees
#[utoipa::path(
    get, path = "/api/matches/{id}/pov", params(MatchPath, Pov),
    responses((status = OK, description = "A picture", content(("image/jpeg")))),
)]
pub async fn get_pov(
    app: State,
    Extension(gate): Extension<Arc<Gate>>,
    KnownMatch(id): KnownMatch,
    Query(pov): Query<Pov>,
) -> Result<impl IntoResponse> {
    let missing = || Failure::not_found("there is no such picture: only football has them, for the players 0 to 7");
    let snapshot = app.replay(id).await?.kept.at(pov.tick, pov.player).ok_or_else(missing)?;
    let picture = gate.admit()?.run(move || match pov.large {
        true => encode(&draw(&snapshot, "640x360".parse().map_err(Failure::internal)?), Format::Jpeg { quality: 80 })
            .map_err(Failure::internal),
        false => Ok(snapshot_jpeg(&snapshot)),
    });
    Ok(([(CONTENT_TYPE, "image/jpeg"), (CACHE_CONTROL, KEEP)], picture.await?))
}
