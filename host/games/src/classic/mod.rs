//! The grid game of Tucker Balch's ASCII Soccer (1995). `docs/classic.md` has the rules in prose.
//!
//! Teams written for the original must get the results that they get there, so its quirks are rules.
//! West is the left side. Every team sees itself as East, attacking toward column 0.

mod game;
mod grid;
pub(crate) mod model;
mod position;
mod scene;
mod state;
#[cfg(test)]
mod tests;
mod trace;
mod world;

pub use game::Classic;
pub use state::Sight;
