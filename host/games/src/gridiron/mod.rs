//! The drill of game-102 as a contest between offences and defences. `docs/gridiron.md` has the rules in prose.
//!
//! The physics are in `sdk/gridiron/rules`, which teams can use too. This folder makes a match of them.

mod game;
pub(crate) mod model;
mod position;
mod rounds;
mod scene;
#[cfg(test)]
mod tests;
mod world;

pub use game::Gridiron;
