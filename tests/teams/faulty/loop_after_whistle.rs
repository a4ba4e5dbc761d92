//! Chases the ball, and never returns from being told the result.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Faulty;

impl Team for Faulty {
    fn match_end(&mut self, _: Score) {
        loop {
            std::hint::spin_loop();
        }
    }

    fn play(&mut self, view: &View) -> [Command; 4] {
        view.us.map(|me| me.run_to(view.ball.position).kick_at(THEIR_GOAL))
    }
}

export_team!(Faulty);
