//! Panics on tick 7, with a message that would clear a terminal.

use touchline_sdk::prelude::*;

#[inline(never)]
fn choose_tactics(tick: u32) {
    assert!(tick < 7, "no tactics for tick {tick}\u{1b}[2J");
}

#[derive(Default)]
struct Faulty;

impl Team for Faulty {
    fn play(&mut self, view: &View) -> [Command; 4] {
        choose_tactics(view.tick);
        view.us.map(|me| me.stand())
    }
}

export_team!(Faulty);
