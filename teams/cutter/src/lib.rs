//! Runs to where the ball is going, and not to where it is. That changes seldom, so it lets its commands stand.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Cutter {
    pace: f32,
}

impl Team for Cutter {
    const NAME: &str = "cutter";
    const AUTHOR: &str = "Touchline";

    /// Its form comes and goes. `cutter:slowest=1,fastest=1` is always at its best.
    fn point_start(&mut self) {
        self.pace = random_between(parameter("slowest").unwrap_or(0.0), parameter("fastest").unwrap_or(0.6));
    }

    fn play(&mut self, view: &View) -> [Command; 4] {
        repeat_until_touch(3);
        view.us.map(|me| me.run(me.meeting_point - me.position, self.pace).kick_at(THEIR_GOAL))
    }
}

export_team!(Cutter);
