//! What only one game has. A game that is not named here is drawn from its scenes, or by its own painter.
//!
//! The rest of the crate comes in through four files: `recording` for a replay's frames, `pages` for parts of pages,
//! `fields` for parts of the API's objects, and `routes` for whole routes.

mod classic;
pub mod fields;
mod football;
pub mod pages;
pub mod recording;
pub mod routes;
