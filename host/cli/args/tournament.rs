use clap::{Args, Subcommand, value_parser};
use jiff::Timestamp;
use touchline_league::CHOOSABLE_FORMATS;
use touchline_match::Seed;

use super::cluster::RunnerArgs;
use super::pace::PaceArgs;
use super::settings::{FromArgs, SettingsArgs, team_help};
use super::time::time;
use crate::extensions::AdvisorArgs;

#[derive(Subcommand)]
pub enum TournamentCommand {
    /// Play a round robin, a Swiss or a knockout; the same command resumes one that was cut short
    #[command(after_help = team_help())]
    Run {
        name: String,
        /// [default: the active roster]
        #[arg(value_name = "TEAM")]
        teams: Vec<String>,
        /// Play a gauntlet: each team meets this pool, and only it
        #[arg(long, value_name = "TEAM", num_args = 1..)]
        against: Vec<String>,
        #[command(flatten)]
        contest: Contest,
        /// Which of the roster's teams to take, if they play several games
        #[arg(long)]
        game: Option<String>,
        /// Take the roster as it stood then, such as "2026-06-30 17:00" or 2026-06-30T17:00+02:00
        #[arg(long, value_name = "TIME", value_parser = time)]
        as_of: Option<Timestamp>,
        /// Let teams keep their memories from each match of a pairing to the next
        #[arg(long)]
        remember: bool,
        #[command(flatten)]
        from: FromArgs,
        #[command(flatten)]
        schedule: Box<Schedule>,
        #[command(flatten)]
        running: Running,
    },
    /// List the tournaments
    List,
    /// Show a tournament's settings, entrants and amendments
    Show {
        /// [default: the latest]
        name: Option<String>,
    },
    /// Show a knockout's bracket, or the rounds of a Swiss
    #[command(visible_alias = "rounds")]
    Bracket {
        /// [default: the latest]
        name: Option<String>,
    },
    /// Make all the results of a hidden knockout public at once
    Reveal { name: String },
    /// Add a late entrant, and play its matches; on a ladder, let back one that was disqualified
    Add {
        name: String,
        team: String,
        #[command(flatten)]
        amending: Amending,
    },
    /// Replace an entrant by another version, and play its matches again
    Replace {
        name: String,
        /// The new version, such as "Red Star" for its newest or "Red Star@2"
        team: String,
        /// Whose place it takes [default: the entrant of the same name]
        #[arg(long, value_name = "NAME")]
        entrant: Option<String>,
        #[command(flatten)]
        amending: Amending,
    },
    /// Take an entrant and all of its matches out of the table
    Disqualify {
        name: String,
        entrant: String,
        /// Why, for the record
        #[arg(long)]
        reason: Option<String>,
    },
    /// Put a tournament away with its results; a new ladder takes an archived one's place
    Archive {
        name: String,
        /// Bring it back
        #[arg(long)]
        undo: bool,
    },
    /// Add rounds, and play them
    Extend {
        name: String,
        /// The new total
        #[arg(long, value_parser = value_parser!(u32).range(1..))]
        rounds: u32,
        #[command(flatten)]
        amending: Amending,
    },
}

#[derive(Args)]
pub struct Contest {
    /// Who meets whom [default: round-robin]
    #[arg(long, value_parser = CHOOSABLE_FORMATS, conflicts_with = "against")]
    pub format: Option<String>,
    /// Take the order of merit from this tournament or ladder, and its teams too unless some are named
    #[arg(long, value_name = "TOURNAMENT")]
    pub seeding: Option<String>,
    /// Take only so many of the best in the seeding
    #[arg(long, value_name = "N", requires = "seeding", value_parser = value_parser!(u32).range(1..))]
    pub top: Option<u32>,
    /// Keep a knockout's results off the site until they are revealed
    #[arg(long)]
    pub hidden: bool,
}

#[derive(Args)]
pub struct Schedule {
    /// In a round, teams that meet play two matches with the ends swapped, from each position if there are any; a
    /// knockout has this many in each tie [default: 10, and in a Swiss what suits the number of teams]
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    pub rounds: Option<u32>,
    /// The seed from which every match's follows [default: random]
    #[arg(short, long)]
    pub seed: Option<Seed>,
    #[command(flatten)]
    pub settings: SettingsArgs,
}

#[derive(Args)]
pub struct Running {
    #[command(flatten)]
    pub pace: PaceArgs,
    /// Play on although fuel is metered otherwise here than where the tournament began
    #[arg(long, hide_short_help = true)]
    pub accept_meter: bool,
    #[command(flatten)]
    pub advisor: AdvisorArgs,
    #[command(flatten)]
    pub runner: RunnerArgs,
}

#[derive(Args)]
pub struct Amending {
    /// Why, for the record
    #[arg(long)]
    pub reason: Option<String>,
    #[command(flatten)]
    pub running: Running,
}
