use axum::Json;
use axum::extract::Query;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use touchline_games::football::{Football, Instruction, Sector};
use touchline_match::{Options, Side};
use utoipa::ToSchema;

use super::NAME;
use super::frames::FootballFrame;
use super::pages::PAINTER;
use crate::app::State;
use crate::auth::Member;
use crate::failure::{Failure, Result};
use crate::friendly;
use crate::live::{Coaching, Control, GivenOrder, NewMatch, Progress};
use crate::replay::recorder::{Recorder, Replay};

const COACHING: Coaching = Coaching {
    read: |sector| sector.try_into().map(|sector| Options::of(&Instruction::Order(sector))),
    can_obey: |state| state.of::<Football>().is_some_and(|state| state.game().has_a_free_player(Side::Left)),
};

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
    /// For `/api/live/{key}`. Whoever has it can coach.
    key: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LiveControl {
    /// A sector, by rows from the top left.
    order: Option<Sector>,
    #[schema(minimum = 0.25, maximum = 4)]
    speed: Option<f32>,
    paused: Option<bool>,
    /// Plays the rest at once, without orders.
    finish: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct LiveProgress {
    /// As in a replay.
    #[schema(value_type = Vec<FootballFrame>)]
    frames: Vec<Box<RawValue>>,
    /// What to give as `from`, for the frames after these.
    next: usize,
    speed: f32,
    paused: bool,
    /// The latest, oldest first, with what became of each.
    orders: Vec<GivenOrder>,
    /// Once it is over, the id of the match that replays it.
    #[schema(required)]
    replay: Option<String>,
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
        let (teams, painter) = (playable.names.clone(), Some(PAINTER.into()));
        let new =
            NewMatch { playable, by: Some(by), people: [false; 2], coaching: Some(COACHING), painter, replaces: None };
        Ok(StartedLiveMatch { teams, replay, key: app.live.start(app.league.clone(), new)? })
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
pub async fn get_live_match(app: State, Member(by): Member, Query(since): Query<Since>) -> Result<Json<LiveProgress>> {
    let Progress { frames, next, speed, paused, orders, replay } = app.live.coached_by(&by)?.progress(since.from)?;
    Ok(Json(LiveProgress { frames, next, speed, paused, orders, replay }))
}

/// Give an order, or change the pace
///
/// An order waits until a player is free to obey it.
#[utoipa::path(
    patch, path = "/api/live", security(("token" = [])),
    responses((status = NO_CONTENT, description = "It is taken")),
)]
pub async fn control_live_match(
    app: State,
    Member(by): Member,
    Json(LiveControl { order, speed, paused, finish }): Json<LiveControl>,
) -> Result<StatusCode> {
    let control =
        Control { order: order.map(Into::into), speed, paused, finish: finish == Some(true), ..Control::default() };
    app.live.coached_by(&by)?.control(control).map(|()| StatusCode::NO_CONTENT)
}
