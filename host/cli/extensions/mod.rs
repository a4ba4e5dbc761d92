//! The commands, options and parts of reports that only one game has.

mod football;

pub use self::football::args::advisor::{AdvisorArgs, AdvisorCommand};
pub use self::football::args::ball::{BallArgs, TEAM_OPTIONS_HELP, algorithm};
pub use self::football::args::lab::LabCommand;
pub use self::football::args::losses::ReportArgs;
pub use self::football::args::pov::Pov;
pub use self::football::{advisor, lab, losses, pov, report};
