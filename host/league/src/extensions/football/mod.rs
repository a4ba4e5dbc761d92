//! Football's advisor, its ball algorithms, and its fields of JSON.

pub(super) mod advising;
pub(super) mod advisor;
pub(super) mod ball;
mod questions;
pub(super) mod reach;
pub(super) mod records;
mod service;
pub(super) mod team_options;
