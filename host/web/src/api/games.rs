use axum::Json;
use serde::Serialize;
use touchline_sandbox::Plugin;
use utoipa::ToSchema;

use crate::app::State;

/// A game that this server plays.
#[derive(Serialize, ToSchema)]
pub struct Game {
    name: &'static str,
    /// Ways to play it with the same teams, the default first. Most games have none.
    modes: Vec<&'static str>,
    /// The versions of its rules. 1 is the default.
    rules: Vec<u32>,
    /// The names of its bundled teams, from the weakest to the strongest.
    bundled: Vec<&'static str>,
}

/// Every game
#[utoipa::path(get, path = "/api/games", responses((status = OK, description = "The games", body = [Game])))]
pub async fn list_games(app: State) -> Json<Vec<Game>> {
    let game = |plugin: &Plugin| Game {
        name: plugin.name(),
        modes: plugin.about.modes.into(),
        rules: plugin.about.versions.into(),
        bundled: plugin.bundled.iter().map(|team| team.name).collect(),
    };
    Json(app.league.registry().games().iter().map(game).collect())
}
