//! Says that it plays every mode, and fails in the last.

use touchline_sdk::duel::prelude::*;

#[derive(Default)]
struct Fussy;

impl Team for Fussy {
    fn play(&mut self, view: &View) -> Command {
        assert!(view.mode != Mode::Basket, "no hoops");
        Command::default()
    }
}

export_duel_team!(Fussy);
