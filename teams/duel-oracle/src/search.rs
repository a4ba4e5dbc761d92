//! Trying plans out, and keeping the best.

use touchline_sdk::duel::{Command, Mode, View};

use crate::dice::Dice;
use crate::plan::Plan;
use crate::{open_play, volley};

/// So that a jump which gains nothing is left out.
const IDLE_JUMP: f32 = 0.3;

pub struct Search {
    plan: Plan,
    dice: Dice,
    /// How many new plans are tried on a tick.
    tries: u32,
}

impl Search {
    pub fn new(seed: u64, tries: u32) -> Search {
        Search { plan: Plan::CHASE, dice: Dice::new(seed), tries }
    }

    /// The plan in hand is kept unless a better one turns up, so the search goes on from tick to tick.
    pub fn command(&mut self, view: &View) -> Command {
        let judge = if view.mode == Mode::Volley { volley::worth } else { open_play::worth };
        let worth = |plan: Plan| judge(plan, view) - IDLE_JUMP * plan.jumps_to_come() as f32;
        let mut best = worth(self.plan);
        for attempt in 0..self.tries {
            let plan = match attempt % 4 {
                1 | 3 if !self.plan.is_done() => self.plan.varied(&mut self.dice),
                2 if view.mode == Mode::Volley => Plan::smash(&mut self.dice),
                _ => Plan::random(&mut self.dice),
            };
            let worth = worth(plan);
            if worth > best {
                (self.plan, best) = (plan, worth);
            }
        }
        self.plan.follow(&view.me, &view.world())
    }
}
