//! Choosing a kick by asking the host who would get to it. `marker` and `rehearser` use this too.

use std::f32::consts::TAU;

use touchline_sdk::prelude::*;

/// Kicks in so many directions, and shots: each with its value in pixels of ground, the best first.
pub fn rated(view: &View, me: &Player, directions: usize) -> Vec<(Kick, f32)> {
    let ways = (0..directions).map(|step| Vec2::from_angle(step as f32 * TAU / directions as f32));
    let shots = [-55.0, 0.0, 55.0].map(|y| THEIR_GOAL + Vec2::new(-view.ball.radius, y) - view.ball.position);
    let each = |way| [Kick::ground(way, 0.4), Kick::ground(way, 1.0), Kick::lifted(way, 1.0)];
    let kicks = Vec::from_iter(ways.chain(shots).flat_map(each));
    let mut rated = Vec::from_iter(kicks.iter().copied().zip(me.evaluate_passes(&kicks).iter().map(value)));
    rated.sort_by(|a, b| b.1.total_cmp(&a.1));
    rated
}

fn value(pass: &Pass) -> f32 {
    let to_go = match (pass.flight.fate, pass.ours) {
        (Fate::GoalFor, _) => -300.0,
        (Fate::GoalAgainst, _) | (_, None) => 2000.0,
        (_, Some(ours)) => ours.position.distance(THEIR_GOAL),
    };
    // The margin is by how many pixels the opponents fall short of the ball. Ten is safe enough.
    30.0 * pass.margin.min(10.0) - to_go
}
