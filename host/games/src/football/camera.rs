//! A player's eye. Sightings come from it, so it is part of the rules; pictures use it too.

use super::vec2::Vec2;

pub const EYE_HEIGHT: f32 = 30.0;
/// Nothing nearer than this is seen.
pub const NEAR: f32 = 2.0;
/// The eye stays level until the ball is this steeply above or below it, and then follows.
const LEVEL_SLOPE: f32 = 0.3;
const STEEPEST: f32 = 1.5;

/// A perspective camera with a field of view of 90° across.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    position: Vec2,
    facing: Vec2,
    /// The cosine and sine of its tilt upward.
    tilt: Vec2,
}

/// A point as the camera has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seen {
    pub right: f32,
    pub up: f32,
    pub depth: f32,
}

impl Camera {
    /// At a player's position, facing the middle of the ball; or their goal, if right over the ball.
    pub fn new(position: Vec2, ball: Vec2, ball_height: f32) -> Camera {
        let facing = if ball == position { Vec2::new(1.0, 0.0) } else { (ball - position).unit() };
        let slope = (ball_height - EYE_HEIGHT) / position.distance(ball).max(1.0);
        let tilt = (slope - slope.clamp(-LEVEL_SLOPE, LEVEL_SLOPE)).clamp(-STEEPEST, STEEPEST);
        Camera { position, facing, tilt: Vec2::new(1.0, tilt).unit() }
    }

    pub fn see(&self, point: Vec2, height: f32) -> Seen {
        let (offset, above) = (point - self.position, height - EYE_HEIGHT);
        let ahead = offset.x * self.facing.x + offset.y * self.facing.y;
        Seen {
            right: offset.y * self.facing.x - offset.x * self.facing.y,
            up: above * self.tilt.x - ahead * self.tilt.y,
            depth: ahead * self.tilt.x + above * self.tilt.y,
        }
    }

    /// The direction over the ground that is to the right in the picture.
    pub fn rightward(&self) -> Vec2 {
        Vec2::new(-self.facing.y, self.facing.x)
    }

    /// How far down a picture of this size the horizon is.
    pub fn horizon(&self, size: Vec2) -> f32 {
        (size.y + size.x * self.tilt.y / self.tilt.x) / 2.0
    }
}

impl Seen {
    /// Where it falls in a picture of this size, from the top left; nowhere if it is behind the eye.
    pub fn project(self, size: Vec2) -> Option<Vec2> {
        (self.depth >= NEAR).then(|| size * 0.5 + Vec2::new(self.right, -self.up) * self.scale(size))
    }

    /// How many of the picture's pixels one of the pitch's is, at this depth.
    pub fn scale(self, size: Vec2) -> f32 {
        size.x / 2.0 / self.depth
    }
}
