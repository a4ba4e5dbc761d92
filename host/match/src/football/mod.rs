//! Four-a-side football on a walled pitch. `docs/football.md` has the rules in prose.
//!
//! Lengths are pixels and times are ticks. The origin is the centre spot, so what one team sees is
//! the exact negation of what the other does. The ball is kept as the left team sees it and each
//! squad as it sees itself: one piece of code moves both, and cannot favour an end.

mod advice;
mod ball;
pub mod camera;
mod command;
mod effects;
mod forecast;
mod knowledge;
mod lanes;
pub mod look_ahead;
mod orders;
pub mod pitch;
mod play;
pub mod playbook;
pub mod snapshot;
mod squad;
mod state;
mod statistics;
mod strategy;
mod touch;
mod vec2;
mod view;

pub use advice::{Advice, Advisor, Briefing, most_requests};
pub use ball::{Algorithm, Ball, BallModel, Fate, Flight};
pub use command::{Action, Command, Commands, Kick};
pub use effects::{Curve, Effects, Zone};
pub use orders::Sector;
pub use play::{Coach, Event, Input, Instruction, Models, Moment, Outside, Team, play};
pub use snapshot::Snapshot;
pub use strategy::Strategy;
pub use vec2::Vec2;
pub use view::{Interception, View};

/// Raised whenever anything that a team can observe changes, the answers of host imports included.
pub const RULES_VERSION: u32 = 1;

pub const TICKS_PER_SECOND: u32 = 60;

#[cfg(test)]
mod tests;
