//! A cheap trick: take the ball to a corner, and stand around it until time runs out.

use touchline_sdk::prelude::*;

const CORNER: Vec2 = Vec2::new(HALF_LENGTH - 10.0, HALF_WIDTH - 10.0);

#[derive(Default)]
struct Hoarder;

impl Team for Hoarder {
    const NAME: &str = "hoarder";

    fn play(&mut self, view: &View) -> [Command; 4] {
        let is_safe = view.ball.position.distance(CORNER) < 30.0;
        view.us.map(|me| match me.number {
            0 => me.follow(Strategy::Goalkeeping),
            1 if is_safe => me.run_to(view.ball.position).stop(),
            2 if is_safe => me.run_to(CORNER - Vec2::new(32.0, 10.0)).stop(),
            3 if is_safe => me.run_to(CORNER - Vec2::new(10.0, 32.0)).stop(),
            _ => me.run_to(me.meeting_point).pass_to(CORNER),
        })
    }
}

export_team!(Hoarder);
