//! Write a Touchline team: implement [`Team`](football::Team), and name it in [`export_team!`].
//!
//! ```no_run
//! use touchline_sdk::prelude::*;
//!
//! #[derive(Default)]
//! struct Chaser;
//!
//! impl Team for Chaser {
//!     const NAME: &str = "chaser";
//!
//!     fn play(&mut self, view: &View) -> [Command; 4] {
//!         view.us.map(|me| me.run_to(view.ball.position).kick_at(THEIR_GOAL))
//!     }
//! }
//!
//! export_team!(Chaser);
//! ```
//!
//! For the other games, see [`classic`], [`duel`] and [`gridiron`].

#![warn(missing_docs)]

#[doc(hidden)]
pub mod abi;
pub mod classic;
mod drawing;
pub mod duel;
pub mod football;
pub mod gridiron;
pub mod host;
#[doc(hidden)]
pub mod slot;

pub use football::impulse;

/// Everything that a football team needs.
pub mod prelude {
    pub use crate::football::pitch::*;
    pub use crate::football::{
        Advice, Ball, Body, Colour, Command, Fate, Flight, Interception, Kick, Meeting, Order, Pass, Plan, Player,
        Role, Sample, Score, Sighting, Snapshot, Strategy, Subject, Team, Thought, Vec2, View, World, draw,
    };
    pub use crate::host::{
        fuel_left, parameter, random, random_between, recall, remember, repeat_for, repeat_until_touch,
    };
    pub use crate::{export_team, log, parameters};
}
