//! The games as environments: a [`Batch`] of matches that a learner plays a step at a time, against sandboxed teams.
//! The Python package is a thin layer over it, and `docs/gym.md` is the manual of both.

mod arena;
mod batch;
mod env;
mod episode;
mod error;
mod games;
mod request;

pub use batch::{Batch, Description};
pub use episode::Facts;
pub use error::Error;
pub use request::{Controls, Request, Teams};
