//! Matches that are played at the speed that they are watched, while a person steers or a coach gives orders.

mod control;
mod engine;
mod orders;
mod places;
pub mod routes;
mod shared;
mod socket;

pub use control::Control;
pub use orders::{Coaching, GivenOrder};
pub use places::{LiveMatches, NewMatch};
pub use shared::Progress;
