use std::path::PathBuf;

use clap::{Args, Subcommand, value_parser};
use jiff::Timestamp;

use super::pace::PaceArgs;
use super::settings::SettingsArgs;
use super::time::time;
use crate::extensions::AdvisorArgs;

#[derive(Args)]
pub struct Serve {
    /// 0.0.0.0:8080 lets other machines in, and port 0 takes any that is free
    #[arg(long, default_value = "127.0.0.1:8080", value_name = "ADDR")]
    pub listen: String,
    /// The standing tournament that uploads join
    #[arg(long, default_value = "ladder", value_name = "NAME")]
    pub ladder: String,
    /// The pairs of matches between each two teams of a new ladder [default: 10]
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    pub rounds: Option<u32>,
    /// Close uploads then, such as "2026-06-30 17:00"; it is remembered
    #[arg(long, value_name = "TIME", value_parser = time)]
    pub deadline: Option<Timestamp>,
    /// How many teams a participant may have; it is remembered [default: 1]
    #[arg(long, value_name = "N")]
    pub teams_each: Option<u32>,
    #[command(flatten)]
    pub settings: SettingsArgs,
    #[command(flatten)]
    pub pace: PaceArgs,
    #[command(flatten)]
    pub advisor: AdvisorArgs,
}

#[derive(Subcommand)]
pub enum TokenCommand {
    /// Add a participant, and print their token
    Add {
        name: String,
        /// An email address or a student number, which tells namesakes apart
        #[arg(long)]
        reference: Option<String>,
        /// Let them run the league, and see every team's logs
        #[arg(long)]
        organiser: bool,
    },
    /// Add everybody on a class list, and print their tokens as CSV
    Import {
        /// CSV, with a column headed "name", and perhaps "email" or "id"
        file: PathBuf,
    },
    /// List the participants
    List {
        /// Print a row for every participant, with their team's result
        #[arg(long, conflicts_with = "json")]
        csv: bool,
        /// Whose results [default: each team's latest tournament]
        #[arg(long, value_name = "NAME", requires = "csv")]
        tournament: Option<String>,
    },
    /// End a participant's token; their teams stay
    Revoke { name: String },
    /// Give a participant a new token, in place of any other
    Reissue { name: String },
}
