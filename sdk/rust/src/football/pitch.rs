//! The numbers of the rules.

use super::Vec2;

/// From the centre spot to a goal line.
pub const HALF_LENGTH: f32 = 500.0;
/// From the centre spot to a side wall.
pub const HALF_WIDTH: f32 = 300.0;
/// From the middle of a goal to a post.
pub const GOAL_HALF_WIDTH: f32 = 60.0;
/// The middle of the goal that we defend.
pub const OUR_GOAL: Vec2 = Vec2::new(-HALF_LENGTH, 0.0);
/// The middle of the goal that we attack.
pub const THEIR_GOAL: Vec2 = Vec2::new(HALF_LENGTH, 0.0);
/// Of the defending team, only the keeper may come this near the middle of the goal.
pub const AREA_RADIUS: f32 = 100.0;
/// A player's, in pixels a tick.
pub const TOP_SPEED: f32 = 3.0;
/// The most that a player's velocity changes in a tick.
pub const ACCELERATION: f32 = 0.4;
/// A player can play a ball whose middle is this near its own.
pub const REACH: f32 = 20.0;
/// Nobody can play a ball that is higher.
pub const REACH_HEIGHT: f32 = 16.0;
/// How far the hardest kick rolls the standard ball.
pub const KICK_RANGE: f32 = 211.0;
/// Ticks in a second of match time.
pub const TICKS_PER_SECOND: u32 = 60;
