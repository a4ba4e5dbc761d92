//! The grid game of Tucker Balch's ASCII Soccer (1995). `docs/classic.md` has the rules in prose.
//!
//! Teams written for the original must get the results that they get there, so its quirks are rules.
//! West is the left side. Every team sees itself as East, attacking toward column 0.

mod grid;
mod play;
mod state;
#[cfg(test)]
mod tests;

pub use grid::{COLUMNS, Cell, ROWS};
pub use play::{Event, Moment, Team, play};
pub use state::Sight;

/// Raised whenever anything that a team can observe changes.
pub const RULES_VERSION: u32 = 1;

/// The original has no clock. This is the pace at which a match is shown, and WASI's clocks run.
pub const TURNS_PER_SECOND: u32 = 120;

/// The original never ends if nobody can score. This is some thirty times what a point usually takes.
pub const TURNS_PER_GOAL: u32 = 20_000;
