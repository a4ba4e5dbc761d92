//! The JSON API. `openapi.yaml` describes it, and a test holds the two together.

mod lab;
mod live;
mod matches;
mod people;
mod teams;
mod tournaments;
mod uploads;

use std::sync::{Arc, LazyLock};

use axum::extract::DefaultBodyLimit;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::{get, post, put};
use axum::{Json, Router};
use serde_json::Value;
use touchline_league::CLASS_LIST_BYTES;

use crate::app::App;

static DESCRIPTION: LazyLock<Value> =
    LazyLock::new(|| serde_saphyr::from_str(include_str!("../../openapi.yaml")).expect("a test reads the description"));

/// What many ask for at once, and is the same for all who have no token.
pub fn tables() -> Router<Arc<App>> {
    Router::new()
        .route("/api/tournaments", get(tournaments::list))
        .route("/api/tournaments/{name}", get(tournaments::show))
        .route("/api/tournaments/{name}/leaderboard", get(tournaments::leaderboard))
        .route("/api/tournaments/{name}/leaderboard.csv", get(tournaments::leaderboard_csv))
        .route("/api/tournaments/{name}/matches", get(tournaments::matches))
        .route("/api/teams", get(teams::list))
        .route("/api/teams/{name}", get(teams::versions))
        .route("/api/matches/{id}", get(matches::show))
        .route("/api/policy", get(people::policy))
        .route("/api/lab", get(lab::show))
}

/// What changes a public page.
pub fn changes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/tournaments", post(tournaments::start))
        .route("/api/tournaments/{name}/running", put(tournaments::set_running))
        .route("/api/teams/{name}", post(uploads::upload).delete(teams::retire))
        .route("/api/teams/{name}/version", put(teams::restore))
        .route("/api/policy", put(people::set_policy))
        .route("/api/lab/active", put(lab::activate).delete(lab::reset))
}

pub fn rest() -> Router<Arc<App>> {
    Router::new()
        .route("/api/openapi.json", get(async || Json(&*DESCRIPTION)))
        .route("/api/teams/{name}/friendlies", post(teams::friendly))
        .route("/api/matches/{id}/replay", get(matches::replay))
        .route("/api/matches/{id}/private", get(matches::private))
        .route("/api/matches/{id}/pov", get(matches::pov))
        .route("/api/live", get(live::news).post(live::start).patch(live::control))
        .route("/api/me", get(people::me))
        .route("/api/receipts", get(people::receipts))
        .route("/api/participants", get(people::list).post(people::add))
        .route(
            "/api/participants.csv",
            get(people::csv).post(people::import).layer(DefaultBodyLimit::max(CLASS_LIST_BYTES)),
        )
        .route("/api/participants/{id}/token", post(people::reissue).delete(people::revoke))
        .route("/api/lab/check", post(lab::check))
        .route("/api/lab/bench", post(lab::bench))
}

fn csv(bytes: Vec<u8>) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], bytes)
}
