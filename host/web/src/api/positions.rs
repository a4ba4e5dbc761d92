//! A moment of a stored match: to take away, or to play on from.

use axum::Json;
use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde::Deserialize;
use touchline_league::{TeamChoice, random_seed, write_position};
use touchline_match::{Position, Side};
use touchline_sandbox::PlayOptions;
use utoipa::ToSchema;

use super::responses;
use crate::address::MatchPath;
use crate::app::State;
use crate::auth::Member;
use crate::failure::{Failure, Result};
use crate::friendly;
use crate::public::matches::PublicMatch;
use crate::replay::cache::PATIENCE;
use crate::secrecy::KnownMatch;

#[derive(Deserialize, utoipa::IntoParams)]
pub struct At {
    tick: u32,
}

/// It is played under the settings of the match that it goes on from, with luck of its own.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewContinuation {
    tick: u32,
    /// That of one's own team in the match.
    side: Side,
    /// Which version of that team plays. By default, the one that plays now.
    version: Option<u32>,
}

/// The state of a match at a tick, as a file for `--from`
#[utoipa::path(
    get, path = "/api/matches/{id}/position", params(MatchPath, At), security(("token" = [])),
    responses((status = OK, description = "The position", body = Position)),
)]
pub async fn get_position(
    app: State,
    Member(by): Member,
    KnownMatch(id): KnownMatch,
    Query(At { tick }): Query<At>,
) -> Result<impl IntoResponse> {
    let position = friendly::run(app, by.id, move |app| {
        Ok(app.league.matches().position(&id.playable(&app.league)?, tick, patient())?)
    });
    Ok(responses::json(write_position(&position.await?)))
}

/// Play on from a tick of a match with any version of one's team, as a friendly
#[utoipa::path(
    post, path = "/api/matches/{id}/continuations", params(MatchPath), security(("token" = [])),
    responses((status = CREATED, description = "The new match", body = PublicMatch)),
)]
pub async fn continue_match(
    app: State,
    Member(by): Member,
    KnownMatch(id): KnownMatch,
    Json(new): Json<NewContinuation>,
) -> Result<(StatusCode, Json<PublicMatch>)> {
    let played = friendly::run(app, by.id, move |app| {
        let (matches, stored) = (app.league.matches(), id.playable(&app.league)?);
        let roster = app.league.roster().teams(None)?;
        let own = roster.iter().find(|team| Some(team.id) == stored.team_ids[new.side] && by.speaks_for(Some(team.id)));
        let refusal = format!("{} is not your team; choose the side that yours played", stored.names[new.side]);
        let team = TeamChoice::named(&own.ok_or_else(|| Failure::new(StatusCode::FORBIDDEN, refusal))?.name);
        let team = new.version.into_iter().fold(team, TeamChoice::in_version);
        let from = matches.position(&stored, new.tick, patient())?;
        friendly::play(app, by, &matches.continued(&stored, from, new.side, &team, random_seed()?)?)
    });
    Ok((StatusCode::CREATED, Json(played.await?)))
}

fn patient() -> PlayOptions<'static> {
    PlayOptions { patience: Some(PATIENCE), ..PlayOptions::default() }
}
