//! Runs and kicks at random: the team that anything should beat.

use std::f32::consts::TAU;

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Wanderer {
    headings: [Vec2; 4],
}

impl Team for Wanderer {
    const NAME: &str = "wanderer";
    const AUTHOR: &str = "Touchline";

    fn play(&mut self, view: &View) -> [Command; 4] {
        if view.tick.is_multiple_of(45) {
            self.headings = self.headings.map(|_| any_direction());
        }
        view.us.map(|me| {
            let run = me.run(self.headings[me.number], 1.0);
            if me.can_play() { run.kick(Kick::ground(any_direction(), 1.0)) } else { run }
        })
    }
}

fn any_direction() -> Vec2 {
    Vec2::from_angle(random_between(0.0, TAU))
}

export_team!(Wanderer);
