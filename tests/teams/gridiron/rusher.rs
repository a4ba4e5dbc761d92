//! About the simplest team that plays: straight ahead, and straight at the runner.

use touchline_sdk::gridiron::prelude::*;

#[derive(Default)]
struct Rusher;

impl Team for Rusher {
    fn attack(&mut self, _: &View) -> [Vec2; ATTACKERS] {
        [Vec2::new(0.0, -1.0); ATTACKERS]
    }

    fn defend(&mut self, view: &View) -> [Vec2; DEFENDERS] {
        view.play.defence.map(|me| view.play.runner().position - me.position)
    }
}

export_gridiron_team!(Rusher);
