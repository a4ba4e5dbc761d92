//! One player is enough to score: it runs to the ball and kicks it at the goal, while the others watch.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Stroller {
    pace: f32,
}

impl Team for Stroller {
    const NAME: &str = "stroller";
    const AUTHOR: &str = "Touchline";

    /// Its form comes and goes. `stroller:slowest=1,fastest=1` is always at its best.
    fn point_start(&mut self) {
        self.pace = random_between(parameter("slowest").unwrap_or(0.0), parameter("fastest").unwrap_or(0.35));
    }

    fn play(&mut self, view: &View) -> [Command; 4] {
        view.us.map(|me| match me.number {
            2 => me.run(view.ball.position - me.position, self.pace).kick_at(THEIR_GOAL),
            _ => me.stand(),
        })
    }
}

export_team!(Stroller);
