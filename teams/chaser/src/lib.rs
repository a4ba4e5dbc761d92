//! All four chase the ball and kick it at the goal.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Chaser;

impl Team for Chaser {
    const NAME: &str = "chaser";
    const AUTHOR: &str = "Touchline";

    fn play(&mut self, view: &View) -> [Command; 4] {
        view.us.map(|me| me.run_to(view.ball.position).kick_at(THEIR_GOAL))
    }
}

export_team!(Chaser);
