//! Impulses: liquid state machines that turn what a player senses into keys to press.
//!
//! It has no dependencies and uses only arithmetic that IEEE 754 defines exactly, so training gives
//! the same bits in `touchline build`, on any machine, as in a team.

#![warn(missing_docs)]

mod dice;
mod drill;
mod impulse;
mod liquid;
mod sense;
mod training;
mod urges;

pub use dice::Dice;
pub use drill::{Drill, Example};
pub use impulse::{Impulse, Readout};
pub use liquid::NEURONS;
pub use sense::{Sense, Standard, octant};
pub use urges::{Join, Urges};

/// How near something is in each octant, from 0 to 1. Octant 0 is north-north-west, and the rest
/// follow anticlockwise. North is up the screen. In football, east is toward the goal that the team attacks.
pub type Percept = [f32; 8];

/// The probabilities of pressing Up, Right, Down and Left.
pub type Keys = [f32; 4];
