//! The rules of Touchline's games.
//!
//! Nothing here reads a clock, a file or a random device, and nothing knows that teams are
//! WebAssembly: a match is a function of its settings, its [`Luck`] and what the teams answer.

pub mod classic;
mod digest;
pub mod football;
mod luck;
mod outcome;
mod rules;
mod side;

pub use digest::Digest;
pub use luck::{Luck, Seed, SeedError, Stream};
pub use outcome::{Fault, FaultKind, Goal, Offence, Outcome, Stats, Stoppage, Trouble, Verdict};
pub use rules::{Game, Rules};
pub use side::Side;

// Digests and packed views are the memory of plain structs.
#[cfg(target_endian = "big")]
compile_error!("Touchline needs a little-endian processor");
