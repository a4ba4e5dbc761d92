//! About the simplest team that plays: it runs to just behind the ball, and hops.

use touchline_sdk::duel::prelude::*;

#[derive(Default)]
struct Pusher;

impl Team for Pusher {
    fn play(&mut self, view: &View) -> Command {
        Command { jump: view.tick.is_multiple_of(40), ..view.run_to(view.ball.position.x + 0.3) }
    }
}

export_duel_team!(Pusher);
