//! Touchline's SQLite database. It knows tables and transactions, and nothing of the rules.
//!
//! The interface blocks, because its callers play matches on plain threads; sqlx runs on a small
//! runtime inside.

mod advice;
mod attempts;
mod challenges;
mod components;
mod drafts;
mod error;
mod friendlies;
mod integrity;
mod learning;
mod matches;
mod migrations;
mod open;
mod pairings;
mod participants;
mod preferences;
mod retractions;
mod roster;
mod rows;
mod seals;
mod store;
mod tournaments;

pub use advice::AdviceRow;
pub use attempts::{AttemptRow, Outcome, UploadRow};
pub use drafts::DraftRow;
pub use error::{Error, Result};
pub use friendlies::FriendlyRow;
pub use integrity::{Flaw, Seal};
pub use matches::{Fixture, MatchRow, ResultRow, ScoreRow, Selection};
pub use pairings::{Among, PairingRow, Progress};
pub use participants::{OwnedTeam, ParticipantRow};
pub use roster::{Moment, RosterRow, VersionRow};
pub use store::{Db, Millis, Store};
pub use tournaments::{AmendmentRow, EntrantRow, Role, Status, TournamentRow};
