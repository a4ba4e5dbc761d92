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
mod game;
mod instruction;
mod knowledge;
mod lanes;
pub mod look_ahead;
mod model;
mod options;
mod orders;
pub mod pitch;
pub mod playbook;
mod position;
mod scene;
pub mod snapshot;
mod squad;
mod state;
mod statistics;
mod steering;
mod strategy;
mod touch;
mod trace;
mod vec2;
mod view;
mod world;

pub use advice::{ADVICE_TICKS, AdviceSource, Advisor, Briefing, most_requests};
pub use ball::{Algorithm, Ball, BallModel, Fate, Flight};
pub use command::{Action, Command, Commands, Kick};
pub use effects::{Curve, Effects, Zone};
pub use game::Football;
pub use instruction::{Advice, Instruction};
pub use options::{Models, Options, TeamOptions};
pub use orders::Sector;
pub use pitch::TICKS_PER_SECOND;
pub use snapshot::Snapshot;
pub use strategy::Strategy;
pub use vec2::Vec2;
pub use view::{Interception, View};

#[cfg(test)]
mod tests;
