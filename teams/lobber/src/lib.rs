//! Goes over the top: it lifts the ball to a forward who waits where it will land.

use touchline_sdk::prelude::*;

/// How far away the hardest lift can be played again.
const LOB: f32 = 160.0;

#[derive(Default)]
struct Lobber;

impl Team for Lobber {
    const NAME: &str = "lobber";
    const AUTHOR: &str = "Touchline";

    fn play(&mut self, view: &View) -> [Command; 4] {
        let first = view.us[1..].iter().min_by(|a, b| a.ticks_to_ball().total_cmp(&b.ticks_to_ball()));
        let is_first = |me: Player| first.is_some_and(|first| first.number == me.number);
        // The corner that their keeper is farther from.
        let corner = THEIR_GOAL + Vec2::new(0.0, 45.0_f32.copysign(-view.them[0].position.y));
        view.us.map(|me| {
            let target = match me.number {
                0 => return me.follow(Strategy::Goalkeeping),
                _ if is_first(me) => me.meeting_point,
                1 => me.meeting_point.toward(OUR_GOAL, LOB),
                _ => view.ball.flight.end.toward(THEIR_GOAL, LOB),
            };
            let run = me.run(target - me.position, 1.0);
            if view.ball.position.distance(corner) > LOB - 15.0 { run.lift_at(corner) } else { run.kick_at(corner) }
        })
    }
}

export_team!(Lobber);
