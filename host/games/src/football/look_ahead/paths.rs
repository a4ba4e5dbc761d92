//! Where a ball or a player will go, if nothing gets in its way.

use crate::football::ball::{Ball, BallModel, Fate, Flight};
use crate::football::command::Kick;
use crate::football::pitch::{PLAYER_RADIUS, TICKS_PER_SECOND, inside_pitch};
use crate::football::vec2::Vec2;
use crate::football::view::View;

/// A point of a predicted path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub ticks: u32,
    pub position: Vec2,
    pub height: f32,
}

/// The path of a ball, from now to its end, at the model's sampling interval.
pub fn ball_path(ball: Ball, model: &BallModel) -> Vec<Sample> {
    let sample = |ticks, ball: &Ball| Sample { ticks, position: ball.position, height: ball.height };
    let mut samples = vec![sample(0, &ball)];
    model.follow(ball, |ticks, ball, fate| {
        if ticks % model.sample_ticks == 0 || fate != Fate::Moving || ticks == model.horizon {
            samples.push(sample(ticks, ball));
        }
    });
    samples
}

/// Two seconds of a player's path if it keeps its velocity, every tenth of a second.
pub fn player_path(view: &View, player: usize) -> Vec<Sample> {
    let position = |ticks| inside_pitch(view.position(player) + view.velocity(player) * ticks as f32, PLAYER_RADIUS);
    (0..=2 * TICKS_PER_SECOND)
        .step_by(TICKS_PER_SECOND as usize / 10)
        .map(|ticks| Sample { ticks, position: position(ticks), height: 0.0 })
        .collect()
}

/// The ball just after a kick from `origin`, which is clamped like a command's numbers. From where the
/// ball is now, it has the spin that our player on the ball would give it.
pub fn kicked_from(origin: Vec2, kick: &Kick, view: &View, model: &BallModel) -> Ball {
    let kicker = if origin == view.ball.position { view.on_the_ball() } else { None };
    let origin = if origin.is_finite() { inside_pitch(origin, view.ball_radius) } else { Vec2::ZERO };
    kick.strike(Ball::rolling(origin, Vec2::ZERO), kicker.map_or(Vec2::ZERO, |player| view.velocity(player)), model)
}

pub fn flight(ball: Ball, model: &BallModel) -> Flight {
    model.follow(ball, |_, _, _| {})
}
