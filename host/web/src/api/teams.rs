use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use jiff::Timestamp;
use serde::Deserialize;
use touchline_league::Team;
use utoipa::ToSchema;

use crate::app::State;
use crate::auth::{Member, Organiser};
use crate::failure::{Failure, Result};
use crate::friendly;
use crate::lanes::Lane;
use crate::public::matches::PublicMatch;

/// It is played under its game's announced settings.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewFriendly {
    /// A submitted or a bundled team.
    opponent: String,
    /// One of the game's modes, in place of the announced one.
    mode: Option<String>,
    /// A version of the game's rules, in place of the announced one.
    rules: Option<u32>,
}

/// The number of one of a team's versions.
#[derive(Deserialize, ToSchema)]
pub struct VersionNumber(u32);

/// The roster, retired teams too
#[utoipa::path(get, path = "/api/teams", responses((status = OK, description = "The teams", body = [Team])))]
pub async fn list_teams(app: State) -> Result<Json<Vec<Team>>> {
    app.ask(|app| Ok(app.league.roster().teams(None)?)).await.map(Json)
}

/// Every version of a team
#[utoipa::path(get, path = "/api/teams/{name}", responses((status = OK, description = "The versions", body = [Team])))]
pub async fn list_versions(app: State, Path(name): Path<String>) -> Result<Json<Vec<Team>>> {
    app.ask(move |app| Ok(app.league.roster().versions(&name)?)).await.map(Json)
}

/// Make one's team play an earlier version
///
/// An organiser can also bring back a retired team so.
#[utoipa::path(
    put, path = "/api/teams/{name}/version", security(("token" = [])),
    responses((status = OK, description = "The team", body = Team)),
)]
pub async fn restore_version(
    app: State,
    Member(by): Member,
    Path(name): Path<String>,
    Json(version): Json<VersionNumber>,
) -> Result<Json<Team>> {
    let at = Timestamp::now();
    if !by.organiser {
        app.count(by.id, "changes of version")?;
    }
    let team =
        app.ask_in(Lane::Uploads, move |app| Ok(app.league.people().restore(&by, &name, version.0, at)?)).await?;
    app.scheduler.wake();
    Ok(Json(team))
}

/// Retire a team
#[utoipa::path(
    delete, path = "/api/teams/{name}", security(("token" = ["organiser"])),
    responses((status = OK, description = "The team", body = Team)),
)]
pub async fn retire_team(app: State, _: Organiser, Path(name): Path<String>) -> Result<Json<Team>> {
    let team = app.ask(move |app| Ok(app.league.roster().retire(&name)?)).await?;
    app.scheduler.wake();
    Ok(Json(team))
}

/// Play a friendly with one's team, which is never rated
#[utoipa::path(
    post, path = "/api/teams/{name}/friendlies", security(("token" = [])),
    responses((status = CREATED, description = "The match", body = PublicMatch)),
)]
pub async fn play_friendly(
    app: State,
    Member(by): Member,
    Path(name): Path<String>,
    Json(new): Json<NewFriendly>,
) -> Result<(StatusCode, Json<PublicMatch>)> {
    let played = friendly::run(app, by.id, move |app| {
        let playable = friendly::set_up(app, [&name, &new.opponent], new.mode, new.rules)?;
        if !by.speaks_for(playable.team_ids[0]) {
            return Err(Failure::new(
                StatusCode::FORBIDDEN,
                format!("{} is not your team; choose one of your own", playable.names[0]),
            ));
        }
        friendly::play(app, by, &playable)
    });
    Ok((StatusCode::CREATED, Json(played.await?)))
}
