//! The numbers of the rules.

use super::vec2::Vec2;

pub const TICKS_PER_SECOND: u32 = 60;

pub const HALF_LENGTH: f32 = 500.0;
pub const HALF_WIDTH: f32 = 300.0;
pub const GOAL_HALF_WIDTH: f32 = 60.0;
pub const CROSSBAR: f32 = 24.0;
pub const OUR_GOAL: Vec2 = Vec2::new(-HALF_LENGTH, 0.0);
pub const THEIR_GOAL: Vec2 = Vec2::new(HALF_LENGTH, 0.0);
/// Of the defending team, only the keeper may come this near the middle of the goal.
pub const AREA_RADIUS: f32 = 100.0;

/// Players a side.
pub const SQUAD: usize = 4;
pub const KEEPER: usize = 0;
pub const PLAYER_RADIUS: f32 = 12.0;
pub const TOP_SPEED: f32 = 3.0;
pub const ACCELERATION: f32 = 0.4;
/// From the middle of a player to the middle of the ball.
pub const REACH: f32 = 20.0;
pub const REACH_HEIGHT: f32 = 16.0;
/// Where players stand at a kick-off, before the scatter.
pub const FORMATION: [Vec2; SQUAD] =
    [Vec2::new(-460.0, 0.0), Vec2::new(-280.0, 0.0), Vec2::new(-140.0, -110.0), Vec2::new(-140.0, 110.0)];
pub const SCATTER: f32 = 20.0;

pub const BALL_TOP_SPEED: f32 = 28.0;
pub const HARDEST_KICK: f32 = 14.0;
pub const HARDEST_LIFT: f32 = 12.5;
/// A lifted ball's upward speed, as a share of its speed over the ground.
pub const LOFT: f32 = 0.5;
pub const GRAVITY: f32 = 0.5;
/// The radians a tick by which a ball that can spin turns, when kicked square across a run at top speed.
pub const SPIN: f32 = 0.03;
/// Ticks before a player can play the ball again.
pub const WAIT_AFTER_KICK: f32 = 15.0;
pub const WAIT_AFTER_STOP: f32 = 6.0;
/// The speed, in a random direction, that a ball gains when both teams play it at once.
pub const SQUIRT: f32 = 5.0;

/// A ball that stays within [`STUCK_RADIUS`] of one spot for this long is nudged.
pub const STUCK_TICKS: u32 = 240;
pub const STUCK_RADIUS: f32 = 80.0;
/// A kick or lift that a teammate plays next is a pass if it went at least this far.
pub const SHORTEST_PASS: f32 = 60.0;
pub const ORDER_TICKS: u16 = 300;

/// The point nearest to `point` where something of this radius clears the walls.
pub fn inside_pitch(point: Vec2, radius: f32) -> Vec2 {
    let corner = Vec2::new(HALF_LENGTH - radius, HALF_WIDTH - radius);
    point.clamp(-corner, corner)
}
