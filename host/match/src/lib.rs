//! What every game has in common: the [`Game`] trait, and the one driver, [`play`].
//!
//! Nothing here reads a clock, a file or a random device, and nothing knows that teams are
//! WebAssembly: a match is a function of its [`Setup`], its inputs and what the teams answer.

mod about;
mod any;
pub mod conformance;
mod digest;
mod driver;
mod error;
mod game;
mod input;
mod luck;
mod options;
mod outcome;
mod pad;
mod position;
mod referee;
mod rules;
pub mod scene;
mod side;
mod source;
mod standing;
mod state;
mod stats;
mod stepper;

pub use about::{About, Ending, Statistic, Unit};
pub use any::{AnyGame, AnyMatch};
pub use digest::Digest;
pub use driver::{Controller, Outside, Spectator, play};
pub use error::SetupError;
pub use game::{Acting, Game, Never, Setup};
pub use input::Input;
pub use luck::{Luck, Seed, SeedError, Stream};
pub use options::{NoOptions, Options};
pub use outcome::{Fault, FaultKind, Goal, Offence, Outcome, Stoppage, Trouble, Verdict};
pub use pad::{Button, Controls, Pad};
pub use position::{Aim, End, Flaw, Position, Success};
pub use referee::{Event, Referee};
pub use rules::{Division, Rules};
pub use side::Side;
pub use source::Source;
pub use standing::Repeat;
pub use state::Match;
pub use stats::Stats;
pub use stepper::Stepper;

// Digests and packed views are the memory of plain structs.
#[cfg(target_endian = "big")]
compile_error!("Touchline needs a little-endian processor");
