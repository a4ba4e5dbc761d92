//! Gridiron: a runner and six blockers against eleven defenders. `docs/gridiron.md` has the rules in prose.
//!
//! The host plays every match with [`Play::step`], so a team that calls it sees the very same future.
//!
//! Lengths are yards, and velocities yards a tick. +y is south, down the screen, and the offence runs toward y = 0.

#![warn(missing_docs)]

mod field;
pub mod impulse;
#[doc(hidden)]
pub mod keys;
mod play;
mod player;
mod view;

pub use field::{ATTACKERS, DEFENDERS, LENGTH, PLAY_TICKS, Role, SPOT, TICKS_PER_SECOND, WIDTH};
pub use play::{End, Play};
pub use player::{CONTACT, Player};
pub use touchline_vec2::Vec2;
pub use view::{PackedCommand, PackedView, Tally, View, pack_command, unpack_command};
