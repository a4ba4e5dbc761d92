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
    /// The space for all of one participant's versions; it is remembered [default: 200]
    #[arg(long, value_name = "MIB")]
    pub space_each: Option<u32>,
    /// How many new versions a participant may upload in 24 hours; it is remembered [default: 20]
    #[arg(long, value_name = "N")]
    pub versions_a_day: Option<u32>,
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
        /// CSV or .xlsx, with a column headed "name", and perhaps "email" or "id"
        file: PathBuf,
        /// Only show what it would add, keep and skip
        #[arg(long)]
        dry_run: bool,
        /// Do not ask first, as it does in a terminal before adding to a class
        #[arg(short, long)]
        yes: bool,
    },
    /// List the participants
    List {
        /// Print a row for every participant, with their team's result
        #[arg(long, conflicts_with = "json")]
        csv: bool,
        /// Whose results [default: each team's latest tournament that has begun]
        #[arg(long, value_name = "NAME", requires = "csv")]
        tournament: Option<String>,
    },
    /// End a participant's token; their teams stay
    Revoke { name: String },
    /// Give participants new tokens, in place of any others; several are printed as CSV
    #[command(group = clap::ArgGroup::new("whose").required(true))]
    Reissue {
        #[arg(value_name = "NAME", group = "whose")]
        names: Vec<String>,
        /// Everybody who has one, but for organisers
        #[arg(long, group = "whose")]
        all: bool,
        /// Those whose tokens have never been used, as when the list of them was lost
        #[arg(long, group = "whose")]
        unused: bool,
    },
    /// Change a participant's name; their token and teams stay
    Rename {
        name: String,
        new: String,
        /// Their reference too; "" removes it
        #[arg(long)]
        reference: Option<String>,
    },
    /// Take a participant off every list, and retire their teams
    Remove { name: String },
    /// Give one participant a later deadline
    Extend {
        name: String,
        /// Such as "2026-07-02 17:00"
        #[arg(value_parser = time, required_unless_present = "none")]
        time: Option<Timestamp>,
        /// Take their extension away
        #[arg(long, conflicts_with = "time")]
        none: bool,
    },
}
