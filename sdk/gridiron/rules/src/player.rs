use touchline_vec2::Vec2;

/// Two players touch when the square of their distance is less than this.
pub const CONTACT: f32 = 0.5;
const ACCELERATION: f32 = 0.0174;
/// The share of its velocity that a player keeps each tick.
const GRIP: f32 = 0.92;
/// Nobody can go further north-west than the first, or south-east than the second.
const FENCE: [Vec2; 2] = [Vec2::new(-1.0, -10.0), Vec2::new(54.0, 110.0)];

/// Anybody on the field.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Player {
    /// In yards.
    pub position: Vec2,
    /// In yards a tick.
    pub velocity: Vec2,
    /// Its top speed is a fifth of this.
    pub pace: f32,
    /// Whether it is in a block, where it stays for the rest of the play.
    pub is_held: bool,
}

impl Player {
    /// In yards a tick.
    #[inline]
    pub fn top_speed(&self) -> f32 {
        self.pace * (ACCELERATION * GRIP / (1.0 - GRIP))
    }

    /// Whether the two are in contact.
    #[inline]
    pub fn touches(&self, other: &Player) -> bool {
        let offset = self.position - other.position;
        offset.dot(offset) < CONTACT
    }

    /// Moves it on by a tick, unless it is held.
    #[inline]
    pub fn run(&mut self, direction: Vec2) {
        if !self.is_held {
            self.velocity = (self.velocity + shortened(direction) * (ACCELERATION * self.pace)) * GRIP;
            let (Vec2 { x, y }, [least, most]) = (self.position + self.velocity, FENCE);
            self.position = Vec2::new(x.clamp(least.x, most.x), y.clamp(least.y, most.y));
        }
    }

    #[inline]
    pub(crate) fn hold(&mut self) {
        (self.is_held, self.velocity) = (true, Vec2::ZERO);
    }
}

#[inline]
fn shortened(direction: Vec2) -> Vec2 {
    let square = direction.dot(direction);
    if square.is_finite() {
        // With no branch, since the directions of most teams are about 1 long.
        direction * (1.0 / if square > 1.0 { square } else { 1.0 }.sqrt())
    } else if direction.x.is_finite() && direction.y.is_finite() {
        // Only its square is too large.
        (direction * 1e-25).unit()
    } else {
        Vec2::ZERO
    }
}
