//! Questions that a team can ask about the future. Each is answered from the team's own view and
//! ball model alone, so it tells the team nothing that it could not have worked out.
//!
//! Good teams spend most of their time here, so races are run in eight lanes, with the widest instructions that the
//! processor has. Only exact operations are used, so every processor gives the same bits.

mod balls;
mod passes;
mod paths;
mod race;
mod runner;

pub use passes::{Pass, Passer};
pub use paths::{Sample, ball_path, flight, kicked_from, player_path};
pub use race::{Meeting, race};

#[cfg(test)]
mod tests;
