//! Plays every mode of the duel by trying plans out in the game's own physics.
//!
//! It takes one parameter, `tries`: how many new plans it weighs on each tick.

mod dice;
mod open_play;
mod plan;
mod search;
mod volley;

use touchline_sdk::duel::prelude::*;

use crate::search::Search;

struct Oracle(Search);

impl Default for Oracle {
    fn default() -> Oracle {
        Oracle(Search::new(random(), parameter("tries").unwrap_or(4)))
    }
}

impl Team for Oracle {
    const NAME: &str = "duel-oracle";
    const AUTHOR: &str = "Touchline";

    fn play(&mut self, view: &View) -> Command {
        self.0.command(view)
    }
}

export_duel_team!(Oracle);
