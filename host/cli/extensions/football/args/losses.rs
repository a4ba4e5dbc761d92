use clap::{Args, value_parser};

use crate::args::pace::PaceArgs;

/// A report is made from so many, unless it is told otherwise.
pub const MATCHES: u32 = 40;

#[derive(Args)]
pub struct ReportArgs {
    /// As the tournament names it
    pub team: String,
    /// [default: its ladder, or else the latest that it is in]
    #[arg(long, value_name = "NAME")]
    pub tournament: Option<String>,
    /// Only its matches against this team
    #[arg(long, value_name = "TEAM")]
    pub against: Option<String>,
    /// How many of its latest matches to play again
    #[arg(long, value_name = "N", default_value_t = MATCHES, value_parser = value_parser!(u32).range(1..=2000))]
    pub matches: u32,
    #[command(flatten)]
    pub pace: PaceArgs,
}
