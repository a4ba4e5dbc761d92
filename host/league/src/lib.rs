//! What Touchline does with teams. A [`League`] has seven rooms, each with a folder:
//!
//! | Room | For |
//! | --- | --- |
//! | [`League::roster`] | submitting, checking and retiring teams |
//! | [`League::matches`] | one match at a time, new or stored |
//! | [`League::competition`] | tournaments and ladders, each with a [`Format`] |
//! | [`League::statistics`] | tables, ratings and comparisons |
//! | [`League::learning`] | training a team's memory, and tuning its parameters |
//! | [`League::people`] | participants, their tokens and their uploads |
//! | [`League::disputes`] | showing that what is stored is true |
//!
//! Each operation gives data or a typed [`Error`], and front ends only parse and present. Games come from the
//! sandbox's registry, and none is named outside [`extensions`].

mod announcement;
mod choices;
mod competition;
mod cores;
mod disputes;
mod error;
pub mod extensions;
mod formats;
mod league;
mod learning;
mod lock;
mod matches;
mod memories;
mod name;
mod people;
mod positions;
mod random;
mod ranks;
mod roster;
mod settings;
mod spreadsheet;
mod statistics;
mod stored;
mod team_choice;
mod team_syntax;
mod threads;
mod timings;
mod work;

pub use choices::Choices;
pub use competition::Competition;
pub use competition::amend::Change;
pub use competition::announced::{Announced, Ladders};
pub use competition::bracket::Bracket;
pub use competition::entrant::Entrant;
pub use competition::health::Health;
pub use competition::open::Opened;
pub use competition::plan::Plan;
pub use competition::stages::{Caught, Run, Unplayed};
pub use competition::tournament::{Amendment, Seeding, Tournament};
pub use disputes::Disputes;
pub use disputes::audit::Auditor;
pub use disputes::findings::{Finding, Resealed, Verification};
pub use error::damage::Damage;
pub use error::denial::Denial;
pub use error::difference::{Difference, Setting};
pub use error::host::HostError;
pub use error::missing::Missing;
pub use error::refusal::{NameProblem, Refusal, Shortage};
pub use error::{Error, Kind, Result, Wording};
pub use formats::Format;
pub use formats::bracket::{Course, Decider, Feed, Part, Place, Round, Slot, SwissScore, Tie, TieResult};
pub use formats::field::{Competitor, Field, Score, Seeds, Stage};
pub use formats::placing::PLACES_ABOVE;
pub use formats::standard::CHOOSABLE_FORMATS;
pub use league::League;
pub use learning::range::Range;
pub use learning::train::{Stretch, Training};
pub use learning::tune::{Tuned, Tuning};
pub use learning::{Learning, Practice};
pub use matches::Matches;
pub use matches::continued::PositionCatcher;
pub use matches::playable::Playable;
pub use matches::record::{MatchRecord, Start};
pub use matches::setup::{LineUp, Opponent, Unsubmitted};
pub use matches::stored::{MatchFilter, StoredMatch};
pub use name::{Name, is_printable};
pub use people::People;
pub use people::checking::Claim;
pub use people::class_list::{CLASS_LIST_BYTES, ClassList, read_class_list};
pub use people::drafts::{DRAFT_BYTES, Draft, DraftChange, DraftFiles, Revision, check_draft};
pub use people::import::{Action, ImportRow, Imported};
pub use people::participants::{Participant, Person};
pub use people::permit::Allowance;
pub use people::policy::{Policy, PolicyChange};
pub use people::receipts::Receipt;
pub use people::tokens::{Issued, Whose, tokens_csv};
pub use people::uploads::Upload;
pub use positions::{NamedPosition, bundled_drills, find_positions, write_position};
pub use random::{random_hex, random_seed};
pub use roster::Roster;
pub use roster::check::{Grade, Step};
pub use roster::source::{Change as FileChange, Source};
pub use roster::submit::{Submission, SubmissionKind};
pub use roster::teams::Team;
pub use settings::Settings;
pub use statistics::Statistics;
pub use statistics::by_position::PositionTally;
pub use statistics::compare::{Comparison, Defeat, Stopping};
pub use statistics::grades::{GradeRow, Grades};
pub use statistics::history::{History, RatedVersion, Rival};
pub use statistics::leaderboard::{Leaderboard, Row};
pub use statistics::margins::{GoalDifference, Margins};
pub use statistics::pairs::{Bound, Elo, Pentanomial};
pub use statistics::rate::{Placing, Rung};
pub use statistics::sprt::{Decision, Evidence, Sprt};
pub use statistics::standings::Tally;
pub use team_choice::TeamChoice;
pub use threads::Pace;
pub use touchline_store::{Role, Status};
pub use work::{Done, Job, Work};
