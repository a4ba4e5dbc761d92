//! What every game must do, in each of its modes and under each version of its rules.
//!
//! The suite plays [random commands](crate::Game::random_command), so a game passes it with no tests
//! or teams of its own.

mod checks;
mod fields;
mod record;
mod trial;

pub use self::checks::check;
pub use self::record::{compare, record};
pub use self::trial::Failure;
