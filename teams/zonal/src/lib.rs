//! Spreads out: each player keeps to a strip of the pitch, and kicks whatever comes into it on to the next.

use touchline_sdk::prelude::*;

const STRIP: f32 = HALF_LENGTH / 2.0;

#[derive(Default)]
struct Zonal {
    pace: f32,
}

impl Team for Zonal {
    const NAME: &str = "zonal";
    const AUTHOR: &str = "Touchline";

    /// Its form comes and goes. `zonal:slowest=1,fastest=1` is always at its best.
    fn point_start(&mut self) {
        self.pace = random_between(parameter("slowest").unwrap_or(0.0), parameter("fastest").unwrap_or(0.26));
    }

    fn play(&mut self, view: &View) -> [Command; 4] {
        let ball = view.ball.position;
        view.us.map(|me| {
            let from = -HALF_LENGTH + STRIP * me.number as f32;
            let target = Vec2::new(ball.x.clamp(from, from + STRIP), ball.y);
            me.run(target - me.position, self.pace).kick_at(THEIR_GOAL)
        })
    }
}

export_team!(Zonal);
