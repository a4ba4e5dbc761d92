//! What uploads are held to, and what matches are played under.

use axum::Json;
use jiff::Timestamp;
use serde::Deserialize;
use touchline_league::{Policy, PolicyChange};
use utoipa::ToSchema;

use crate::app::State;
use crate::auth::Organiser;
use crate::failure::Result;
use crate::public::settings::GameSettings;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPolicy {
    /// With none, uploads never close.
    deadline: Option<Timestamp>,
    teams_each: u32,
    /// By default, as it is.
    space_mib: Option<u32>,
    /// Likewise.
    versions_a_day: Option<u32>,
    /// The `revision` that was read. If the policy has changed since, nothing is saved.
    if_revision: Option<u32>,
    /// It is ignored, so that a policy can be sent back as it was read.
    #[serde(rename = "revision")]
    _revision: Option<u32>,
}

/// What uploads are held to
#[utoipa::path(get, path = "/api/policy", responses((status = OK, description = "The policy", body = Policy)))]
pub async fn get_policy(app: State) -> Result<Json<Policy>> {
    app.ask(|app| Ok(app.league.people().policy()?)).await.map(Json)
}

/// Change what uploads are held to
#[utoipa::path(
    put, path = "/api/policy", security(("token" = ["organiser"])),
    responses((status = OK, description = "The policy", body = Policy)),
)]
pub async fn set_policy(app: State, _: Organiser, Json(new): Json<NewPolicy>) -> Result<Json<Policy>> {
    let NewPolicy { deadline, teams_each, space_mib, versions_a_day, if_revision, .. } = new;
    let change = PolicyChange { deadline: Some(deadline), teams_each: Some(teams_each), space_mib, versions_a_day };
    app.ask(move |app| Ok(app.league.people().change_policy(change, if_revision)?)).await.map(Json)
}

/// The announced settings of each game, in each of its modes
#[utoipa::path(
    get, path = "/api/settings",
    responses((status = OK, description = "The settings", body = [GameSettings])),
)]
pub async fn get_settings(app: State) -> Result<Json<Vec<GameSettings>>> {
    let all = app.ask(|app| {
        app.league
            .registry()
            .divisions()
            .map(|division| Ok(app.league.competition().announced(division)?.into()))
            .collect()
    });
    all.await.map(Json)
}
