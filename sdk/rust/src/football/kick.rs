use super::pitch::KICK_RANGE;
use super::{Flight, Kick, Sample, Vec2, tools};

impl Kick {
    /// A kick along the ground, with a power from 0 to 1.
    pub const fn ground(direction: Vec2, power: f32) -> Kick {
        Kick { direction, power, lift: false }
    }

    /// A kick that rolls the standard ball a little farther than `offset`, or as far that way as it can.
    pub fn pass(offset: Vec2) -> Kick {
        Kick::ground(offset, (offset.length() + 30.0) / KICK_RANGE)
    }

    /// A chip, with a power from 0 to 1.
    pub const fn lifted(direction: Vec2, power: f32) -> Kick {
        Kick { direction, power, lift: true }
    }

    /// The path that the ball would take if it were kicked like this from `origin`.
    pub fn path(self, origin: Vec2) -> Vec<Sample> {
        tools::kick_path(origin, self)
    }

    /// How each of these kicks from `origin` would end, if nobody played the ball.
    pub fn look_ahead(origin: Vec2, kicks: &[Kick]) -> Vec<Flight> {
        tools::look_ahead(origin, kicks)
    }
}
