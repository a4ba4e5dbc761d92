//! Plans several touches ahead with the forward model. On the ball it plays its best few kicks on to the touches that
//! follow. Off the ball it tries runs out, and keeps those that leave the next touch best for us, whoever has it.

mod future;
mod judge;
mod runs;
mod shape;
mod threats;
mod touch;
mod weights;

use touchline_sdk::prelude::*;

use crate::future::Mind;
use crate::runs::Runs;

#[derive(Default)]
struct Maestro {
    mind: Mind,
    runs: Runs,
}

impl Team for Maestro {
    const NAME: &str = "maestro";
    const AUTHOR: &str = "Touchline";

    fn point_start(&mut self) {
        self.runs = Runs::default();
    }

    fn play(&mut self, view: &View) -> [Command; 4] {
        if view.us.iter().any(Player::can_play) {
            self.runs = Runs::default();
            return touch::choose(&self.mind, view);
        }
        let targets = self.runs.targets(&self.mind, view);
        view.us.map(|me| me.run_to(targets[me.number]))
    }
}

export_team!(Maestro);
