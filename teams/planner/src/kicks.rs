//! The search for a kick: a coarse fan in every direction, then a finer one around the best.

use std::f32::consts::TAU;

use touchline_sdk::prelude::*;

use crate::weights::Weights;

const DIRECTIONS: usize = 24;
const STEP: f32 = TAU / DIRECTIONS as f32;

#[derive(Clone, Copy)]
pub struct Choice {
    pub player: usize,
    pub kick: Kick,
    pub pass: Pass,
    value: f32,
}

/// The best kick of any player who can play the ball now.
pub fn best(view: &View, weights: &Weights) -> Option<Choice> {
    let able = view.us.iter().filter(|me| me.can_play());
    able.filter_map(|me| {
        let coarse = best_of(me, &fan(view.ball.position), weights)?;
        best_of(me, &around(coarse.kick), weights)
    })
    .max_by(|a, b| a.value.total_cmp(&b.value))
}

fn best_of(me: &Player, kicks: &[Kick], weights: &Weights) -> Option<Choice> {
    let passes = me.evaluate_passes(kicks);
    let choices = kicks.iter().zip(passes);
    choices
        .map(|(&kick, pass)| Choice { player: me.number, kick, pass, value: value(&pass, weights) })
        .max_by(|a, b| a.value.total_cmp(&b.value))
}

fn fan(ball: Vec2) -> Vec<Kick> {
    let mut kicks = Vec::with_capacity(5 * DIRECTIONS);
    for step in 0..DIRECTIONS {
        let direction = Vec2::from_angle(step as f32 * STEP);
        kicks.extend([0.3, 0.6, 1.0].map(|power| Kick::ground(direction, power)));
        kicks.push(Kick::lifted(direction, if step % 2 == 0 { 1.0 } else { 0.8 }));
    }
    if ball.distance(THEIR_GOAL) < KICK_RANGE + GOAL_HALF_WIDTH {
        // The ball is in when it touches the line, 8 short of it.
        for y in [-58.0, -45.0, -20.0, 20.0, 45.0, 58.0] {
            let direction = THEIR_GOAL + Vec2::new(-8.0, y) - ball;
            kicks.extend([Kick::ground(direction, 1.0), Kick::lifted(direction, 1.0), Kick::lifted(direction, 0.85)]);
        }
    }
    kicks
}

fn around(kick: Kick) -> Vec<Kick> {
    let mut kicks = vec![kick];
    for turn in [-0.5, -0.25, 0.0, 0.25, 0.5] {
        let direction = Vec2::from_angle(kick.direction.angle() + turn * STEP);
        kicks.extend([-0.14, -0.06, 0.0, 0.1].map(|more| Kick { direction, power: kick.power + more, ..kick }));
    }
    kicks
}

/// What we expect from a kick, in goals.
fn value(pass: &Pass, weights: &Weights) -> f32 {
    let odds = |caution: f32| {
        let edge = (pass.margin - caution) / weights.doubt;
        0.5 + 0.5 * edge / (1.0 + edge * edge).sqrt()
    };
    let lost = -weights.worth(-pass.theirs.map_or(pass.flight.end, |theirs| theirs.position));
    let (kept, odds) = match (pass.flight.fate, pass.ours) {
        (Fate::GoalAgainst, _) => return -1.0,
        (Fate::GoalFor, _) | (_, None) => (1.0, odds(weights.shot_caution)),
        (_, Some(ours)) => {
            let seconds = |ticks: f32| ticks / TICKS_PER_SECOND as f32;
            let alone = pass.theirs.map_or(0.0, |theirs| seconds(theirs.ticks - ours.ticks).clamp(0.0, 0.5));
            let kept = weights.worth(ours.position) + weights.freedom * alone + weights.patience * seconds(ours.ticks);
            (kept, odds(weights.caution))
        }
    };
    odds * kept + (1.0 - odds) * lost
}
