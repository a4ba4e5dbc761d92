use clap::{Args, Subcommand, value_parser};
use jiff::Timestamp;
use touchline_match::Seed;

use super::cluster::NatsArgs;
use super::pace::PaceArgs;
use super::settings::{FromArgs, SettingsArgs, team_help};
use super::time::time;
use crate::extensions::AdvisorArgs;

#[derive(Subcommand)]
pub enum TournamentCommand {
    /// Play a round robin; the same command resumes one that was cut short
    #[command(after_help = team_help())]
    Run {
        name: String,
        /// [default: the active roster]
        #[arg(value_name = "TEAM")]
        teams: Vec<String>,
        /// Play a gauntlet: each team meets this pool, and only it
        #[arg(long, value_name = "TEAM", num_args = 1..)]
        against: Vec<String>,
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
pub struct Schedule {
    /// In each round, every two teams play two matches with the ends swapped, from each position if there are any [default: 10]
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
    pub nats: NatsArgs,
}

#[derive(Args)]
pub struct Amending {
    /// Why, for the record
    #[arg(long)]
    pub reason: Option<String>,
    #[command(flatten)]
    pub running: Running,
}
