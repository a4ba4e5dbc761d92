//! HeadToHead's game: one against one, seen from the side. `docs/duel.md` has the rules in prose.
//!
//! The physics are in `sdk/duel/rules`, which teams can use too. This folder makes a match of them.

mod game;
pub(crate) mod model;
mod path;
mod position;
mod scene;
#[cfg(test)]
mod tests;
mod whistle;
mod world;

pub use game::Duel;
