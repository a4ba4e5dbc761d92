//! What Touchline does with teams: the roster, tournaments, tables, ratings and comparisons.
//!
//! Each operation is a method of [`League`] that gives data. Fronts only parse and present.

mod advice;
mod bundled;
mod check;
mod class_list;
mod compare;
mod contender;
mod error;
mod friendly;
mod leaderboard;
mod league;
mod name;
mod pairs;
mod participants;
mod preferences;
mod ratings;
mod record;
mod reference;
mod roster;
mod settings;
mod spreadsheet;
mod sprt;
mod standings;
mod tournament;
mod unrated;
mod uploads;
mod verify;
mod workers;

pub use advice::{Advising, AdvisorChoices, AdvisorSettings, Leave};
pub use bundled::{BUNDLED, Bundled};
pub use check::{Grade, Step};
pub use class_list::{CLASS_LIST_BYTES, read_class_list, tokens_csv};
pub use compare::{Comparison, Defeat, Stopping};
pub use contender::{Contender, read_component};
pub use error::{Error, Result};
pub use friendly::Playable;
pub use leaderboard::{Leaderboard, Row};
pub use league::{League, Pace, random_seed};
pub use name::{Name, is_printable};
pub use pairs::{Elo, Pentanomial};
pub use participants::{Issued, Participant, Person};
pub use record::{BallNames, MatchFilter, MatchRecord, StoredMatch};
pub use reference::TeamRef;
pub use roster::{Submission, SubmissionKind, Team};
pub use settings::{Choices, Settings};
pub use sprt::{Decision, Sprt};
pub use standings::Tally;
pub use touchline_store::{Role, Status};
pub use tournament::{Amendment, Change, Entry, Job, Ladders, Opened, Plan, Run, Tournament, Unplayed};
pub use uploads::{Policy, Receipt, Upload};
pub use verify::{Finding, Verification};
