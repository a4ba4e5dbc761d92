//! The field, and who stands where on it.

use touchline_vec2::Vec2;

/// The sidelines are at x = 0 and at this.
pub const WIDTH: f32 = 53.33;
/// The offence's own goal line is at this y, and its target at 0.
pub const LENGTH: f32 = 100.0;
/// Every play starts around it, and gains are measured from it.
pub const SPOT: Vec2 = Vec2::new(26.0, 75.0);
/// Of match time.
pub const TICKS_PER_SECOND: u32 = 60;
/// No play lasts longer.
pub const PLAY_TICKS: u32 = 1200;
/// The runner is number 0, and the blockers follow from west to east.
pub const ATTACKERS: usize = 7;
/// Linemen are numbers 0 to 3, linebackers 4 to 6 and backs 7 to 10, each from west to east.
pub const DEFENDERS: usize = 11;

/// What a player is there for. It decides nothing but a place and a pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Role {
    Runner,
    Blocker,
    Lineman,
    Linebacker,
    Back,
}

impl Role {
    /// Of each attacker, with its offset from the spot.
    pub const OFFENCE: [(Role, Vec2); ATTACKERS] = [
        (Role::Runner, Vec2::new(0.0, 5.0)),
        (Role::Blocker, Vec2::new(-6.0, 1.0)),
        (Role::Blocker, Vec2::new(-3.0, 1.0)),
        (Role::Blocker, Vec2::new(-1.5, 1.0)),
        (Role::Blocker, Vec2::new(1.5, 1.0)),
        (Role::Blocker, Vec2::new(3.0, 1.0)),
        (Role::Blocker, Vec2::new(5.0, 1.0)),
    ];

    /// The same, of each defender.
    pub const DEFENCE: [(Role, Vec2); DEFENDERS] = [
        (Role::Lineman, Vec2::new(-3.0, -1.0)),
        (Role::Lineman, Vec2::new(-1.0, -1.0)),
        (Role::Lineman, Vec2::new(1.0, -1.0)),
        (Role::Lineman, Vec2::new(3.0, -1.0)),
        (Role::Linebacker, Vec2::new(-3.0, -5.0)),
        (Role::Linebacker, Vec2::new(0.0, -6.0)),
        (Role::Linebacker, Vec2::new(3.0, -5.0)),
        (Role::Back, Vec2::new(-12.0, -3.0)),
        (Role::Back, Vec2::new(-6.0, -20.0)),
        (Role::Back, Vec2::new(6.0, -20.0)),
        (Role::Back, Vec2::new(12.0, -3.0)),
    ];

    /// The pace of a player whose form is so many deviations above the mean.
    pub fn pace(self, form: f32) -> f32 {
        let (mean, least, most) = match self {
            Role::Runner => (0.65, 0.65, 0.65),
            Role::Blocker => (0.5, 0.5, 0.5),
            Role::Lineman => (0.5, 0.4, 0.6),
            Role::Linebacker => (0.7, 0.6, 0.8),
            Role::Back => (0.65, 0.6, 0.8),
        };
        (mean + 0.1 * form).clamp(least, most)
    }
}
