use axum::Json;
use touchline_sandbox::{Listing, Plugin};

use crate::app::State;

/// Every game that this server plays
#[utoipa::path(get, path = "/api/games", responses((status = OK, description = "The games", body = [Listing])))]
pub async fn list_games(app: State) -> Json<Vec<Listing>> {
    Json(app.league.registry().games().iter().map(Plugin::listing).collect())
}
