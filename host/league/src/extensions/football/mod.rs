//! Football's advisor, its ball algorithms, its report on a team, and its fields of JSON.

pub(super) mod advising;
pub(super) mod advisor;
pub(super) mod ball;
mod questions;
pub(super) mod reach;
pub(super) mod records;
pub(super) mod report;
pub(super) mod reporting;
mod service;
pub(super) mod team_options;
pub(super) mod touches;
