//! Touchline's games. Each folder has one game's rules, how it is shown, and its WIT world.

mod bundled;
pub mod classic;
pub mod duel;
pub mod football;
pub mod gridiron;
mod roll_out;

use touchline_sandbox::{Plugin, Registry};

/// Every game, the default first. `docs/new-game.md` says how to add one.
pub static REGISTRY: Registry = Registry::new(&[
    // A name is stored with every team and match, so no line is ever taken away.
    Plugin::of::<football::Football>(),
    Plugin::of::<classic::Classic>(),
    Plugin::of::<duel::Duel>(),
    Plugin::of::<gridiron::Gridiron>(),
]);
