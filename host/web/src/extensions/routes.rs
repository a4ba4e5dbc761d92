use touchline_sandbox::Registry;

use super::football;
use crate::routes::Routes;

/// Those of the games that this server has.
pub fn all(registry: Registry) -> Routes {
    if registry.game(football::NAME).is_ok() { football::routes::all() } else { Routes::default() }
}
