use std::sync::Arc;

use axum::extract::Query;
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::NAME;
use super::live::{LiveControl, LiveMatches, LiveProgress};
use crate::app::State;
use crate::auth::Member;
use crate::failure::{Failure, Result};
use crate::friendly;
use crate::replay::recorder::{Recorder, Replay};

type Live = Extension<Arc<LiveMatches>>;

/// It is played under football's announced settings.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewLiveMatch {
    /// The one to coach, which plays on the left.
    team: String,
    opponent: String,
    /// One of the game's modes, in place of the announced one.
    mode: Option<String>,
    /// A version of the game's rules, in place of the announced one.
    rules: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct StartedLiveMatch {
    teams: [String; 2],
    /// With no frames yet.
    #[serde(rename = "reel")]
    replay: Replay,
}

#[derive(Deserialize, utoipa::IntoParams)]
pub struct Since {
    /// The last answer's `next`.
    #[serde(default)]
    from: usize,
}

/// Start coaching a football team
///
/// Any earlier live match of this token's is played out.
#[utoipa::path(
    post, path = "/api/live", security(("token" = [])),
    responses((status = CREATED, description = "It has begun", body = StartedLiveMatch)),
)]
pub async fn start_live_match(
    app: State,
    Extension(live): Live,
    Member(by): Member,
    Json(new): Json<NewLiveMatch>,
) -> Result<(StatusCode, Json<StartedLiveMatch>)> {
    app.count(by.id, "matches")?;
    let (ticket, app) = (app.matches.admit()?, app.0);
    let started = ticket.run(move || {
        let playable = friendly::set_up(&app, [&new.team, &new.opponent], new.mode, new.rules)?;
        if playable.plugin.name() != NAME {
            return Err(Failure::refused("only football has a coach"));
        }
        let (replay, _) = Recorder::new(playable.plugin, &playable.spec).finish(false);
        let started = StartedLiveMatch { teams: playable.names.clone(), replay };
        live.start(app.league.clone(), by, playable).map(|()| started)
    });
    Ok((StatusCode::CREATED, Json(started.await?)))
}

/// The latest frames of one's live match
///
/// A match that is not asked about for 90 seconds is played out.
#[utoipa::path(
    get, path = "/api/live", params(Since), security(("token" = [])),
    responses((status = OK, description = "How it stands", body = LiveProgress)),
)]
pub async fn get_live_match(
    Extension(live): Live,
    Member(by): Member,
    Query(since): Query<Since>,
) -> Result<Json<LiveProgress>> {
    live.of(&by)?.progress(since.from).map(Json)
}

/// Give an order, or change the pace
#[utoipa::path(
    patch, path = "/api/live", security(("token" = [])),
    responses((status = NO_CONTENT, description = "It is taken")),
)]
pub async fn control_live_match(
    Extension(live): Live,
    Member(by): Member,
    Json(control): Json<LiveControl>,
) -> Result<StatusCode> {
    live.of(&by)?.control(control).map(|()| StatusCode::NO_CONTENT)
}
