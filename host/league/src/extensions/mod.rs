//! What only one game has. The rooms reach it through three files and no other way: `settings` for
//! options, `inputs` for what reaches a match from outside, and `records` for fields of JSON.

mod football;
pub(crate) mod inputs;
pub(crate) mod records;
pub(crate) mod settings;

pub use touchline_advisor::Template as PromptTemplate;

pub use self::football::advising::Advising;
pub use self::football::advisor::{AdvisorChoices, AdvisorPermission, AdvisorSettings};
pub use self::football::ball::{activate_predictor, active_predictor, ball_options};
pub use self::football::reach::{MissedLadder, Reach, predictor_reach};
pub use self::football::records::{
    AdviceFailure, AdviceRecord, BallNames, ComparisonExtras, MatchExtras, Order, describe_ball,
};
pub use self::football::report::{Cause, CauseCount, Loss, Moment, Report, Shot};
pub use self::football::reporting::{Effort, check_reportable, report_on_entrant, report_on_pairs};
pub use self::football::touches::{Heat, square};
