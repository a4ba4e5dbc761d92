//! A team of gridiron that tries runs and blocks out in the game's own physics, against its own defence.
//!
//! Its parameters are `tries`, the new plans that it tries on a tick; `lead`, how far ahead of the runner its
//! defenders aim; and `berth`, the yards by which they go round a blocker.

mod plan;
mod pursuit;

use touchline_sdk::gridiron::impulse::Dice;
use touchline_sdk::gridiron::prelude::*;

use crate::plan::Plan;
use crate::pursuit::Pursuit;

struct Scout {
    tries: u32,
    pursuit: Pursuit,
    plan: Plan,
    dice: Dice,
}

impl Default for Scout {
    fn default() -> Scout {
        let Pursuit { lead, berth } = Pursuit::USUAL;
        let pursuit = Pursuit { lead: parameter("lead").unwrap_or(lead), berth: parameter("berth").unwrap_or(berth) };
        Scout { tries: parameter("tries").unwrap_or(3), pursuit, plan: Plan::FIRST, dice: Dice::new(random()) }
    }
}

impl Team for Scout {
    const NAME: &str = "gridiron-scout";
    const AUTHOR: &str = "Touchline";

    fn attack(&mut self, View { play, .. }: &View) -> [Vec2; ATTACKERS] {
        self.plan.improve(play, self.tries, &mut self.dice);
        self.plan.draw(play);
        self.plan.directions(play)
    }

    fn defend(&mut self, View { play, .. }: &View) -> [Vec2; DEFENDERS] {
        self.pursuit.directions(play)
    }

    fn point_start(&mut self) {
        self.plan = Plan::FIRST;
    }
}

export_gridiron_team!(Scout);
