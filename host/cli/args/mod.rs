//! The command line. Scripts depend on these names.

mod advisor;
mod lab;
mod settings;
mod tree;

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use jiff::Timestamp;
use jiff::fmt::temporal::Pieces;
use jiff::tz::TimeZone;
use touchline_author::Language;
use touchline_game::{Game, Seed};
use touchline_league::{Pace, Sprt};
use touchline_render::{SNAPSHOT_QUALITY, Size};
use touchline_sandbox::CompileLimits;

pub use self::advisor::{AdvisorArgs, AdvisorCommand};
pub use self::lab::LabCommand;
use self::settings::TEAM_HELP;
pub use self::settings::{SettingsArgs, algorithm, team};
pub use self::tree::TreeCommand;

pub const DEFAULT_DB: &str = "touchline.db";
pub const COMPILE_COMMAND: &str = "compile-component";

/// Football tournaments between sandboxed WebAssembly programs
#[derive(Parser)]
#[command(version, max_term_width = 110, after_help = "Start with `touchline demo`, or `touchline new my-team`.")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub global: Global,
}

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Global {
    /// The database
    #[arg(long, global = true, env = "TOUCHLINE_DB", default_value = DEFAULT_DB, value_name = "PATH")]
    pub db: PathBuf,
    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// Where compiled components are kept [default: in the user's cache folder]
    #[arg(long, global = true, env = "TOUCHLINE_CACHE", value_name = "DIR", hide_short_help = true)]
    pub cache: Option<PathBuf>,
    /// The processor time that compiling a component may take
    #[arg(long, global = true, value_name = "SECONDS", hide_short_help = true)]
    #[arg(default_value_t = CompileLimits::STANDARD.seconds, value_parser = value_parser!(u64).range(1..=86_400))]
    pub compile_time: u64,
    /// The memory that compiling a component may take
    #[arg(long, global = true, value_name = "MIB", hide_short_help = true)]
    #[arg(default_value_t = CompileLimits::STANDARD.mebibytes, value_parser = value_parser!(u64).range(128..))]
    pub compile_memory: u64,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a round robin of the bundled teams and show its leaderboard
    Demo {
        #[arg(long, default_value = "football", value_parser = game())]
        game: Game,
        #[command(flatten)]
        schedule: Schedule,
        #[command(flatten)]
        pace: PaceArgs,
    },
    /// Start a team in a new folder
    New {
        dir: PathBuf,
        #[arg(long, value_enum, default_value_t = Language::Rust)]
        lang: Language,
    },
    /// Build a team's folder into a component
    Build {
        /// A team's folder or YAML file, or a core module that was built with an SDK
        #[arg(default_value = ".")]
        dir: PathBuf,
        /// Where to write it [default: the folder's name, with .wasm]
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Check, step by step, that a component is ready for a tournament
    Check {
        file: PathBuf,
        #[command(flatten)]
        settings: SettingsArgs,
    },
    /// Try out and draw decision trees
    #[command(subcommand)]
    Tree(TreeCommand),
    /// Play one match, which is not stored
    #[command(after_help = TEAM_HELP)]
    Match {
        /// The team at the left (west) end
        #[arg(value_name = "TEAM")]
        left: String,
        /// The team at the right (east) end
        #[arg(value_name = "TEAM")]
        right: String,
        /// The seed of all the match's luck [default: random]
        #[arg(short, long)]
        seed: Option<Seed>,
        #[command(flatten)]
        show: Show,
        #[command(flatten)]
        settings: SettingsArgs,
        #[command(flatten)]
        advisor: AdvisorArgs,
    },
    /// Find out whether one team is stronger than another
    #[command(after_help = TEAM_HELP)]
    Compare(Compare),
    /// Add a team to the roster, or a new version of one
    Submit {
        file: PathBuf,
        /// [default: the name that the team declares]
        #[arg(long)]
        name: Option<String>,
    },
    /// List the roster, or every version of one team
    Teams {
        name: Option<String>,
        /// Retired teams too
        #[arg(long)]
        all: bool,
        /// Only the teams of this game
        #[arg(long, value_parser = game())]
        game: Option<Game>,
        /// The roster as it stood then
        #[arg(long, value_name = "TIME", value_parser = time, conflicts_with = "name")]
        as_of: Option<Timestamp>,
    },
    /// Leave a team out of new tournaments
    Retire { name: String },
    /// Run, list and amend tournaments
    #[command(subcommand)]
    Tournament(TournamentCommand),
    /// Show a tournament's table and ratings
    Leaderboard {
        /// [default: the latest]
        name: Option<String>,
        /// Rate team versions over all the tournaments that have this one's rules and settings
        #[arg(long)]
        all: bool,
        /// Print CSV, for a spreadsheet
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
    /// List a tournament's matches
    Matches {
        /// [default: the latest]
        name: Option<String>,
        /// Those that no longer count too
        #[arg(long)]
        all: bool,
    },
    /// Play a stored match again: in a terminal, watch it
    Replay {
        /// From `touchline matches`
        id: i64,
        #[command(flatten)]
        show: Show,
    },
    /// Play a tournament's stored matches again, and name each that differs
    Verify {
        /// [default: the latest]
        name: Option<String>,
        #[command(flatten)]
        pace: PaceArgs,
    },
    /// Write what a player sees, as a picture
    #[command(after_help = TEAM_HELP)]
    Pov(Pov),
    /// Check, measure and activate ball algorithms
    #[command(subcommand, after_help = "Wherever a FILE is asked for, the name of a template will do.")]
    Lab(LabCommand),
    /// Try the strategy advisor
    #[command(subcommand)]
    Advisor(AdvisorCommand),
    #[command(name = COMPILE_COMMAND, hide = true)]
    Compile { seconds: u64, mebibytes: u64 },
}

#[derive(Subcommand)]
pub enum TournamentCommand {
    /// Play a round robin; the same command resumes one that was cut short
    #[command(after_help = TEAM_HELP)]
    Run {
        name: String,
        /// [default: the active roster]
        #[arg(value_name = "TEAM")]
        teams: Vec<String>,
        /// Play a gauntlet: each team meets this pool, and only it
        #[arg(long, value_name = "TEAM", num_args = 1..)]
        against: Vec<String>,
        /// Which of the roster's teams to take, if they play several games
        #[arg(long, value_parser = game())]
        game: Option<Game>,
        /// Take the roster as it stood then, such as "2026-06-30 17:00" or 2026-06-30T17:00+02:00
        #[arg(long, value_name = "TIME", value_parser = time)]
        as_of: Option<Timestamp>,
        #[command(flatten)]
        schedule: Schedule,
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
    /// Add a late entrant, and play its matches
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
    /// In each round, every two teams play two matches with the ends swapped [default: 10]
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    pub rounds: Option<u32>,
    /// The seed from which every match's follows [default: random]
    #[arg(short, long)]
    pub seed: Option<Seed>,
    #[command(flatten)]
    pub settings: SettingsArgs,
}

#[derive(Args, Clone, Copy)]
pub struct PaceArgs {
    /// How many matches to play at once [default: one for each core]
    #[arg(short, long, value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Leave a match unplayed if a team takes longer than this over it [default: at least 600]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(1..), hide_short_help = true)]
    watchdog: Option<u64>,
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
}

#[derive(Args)]
pub struct Amending {
    /// Why, for the record
    #[arg(long)]
    pub reason: Option<String>,
    #[command(flatten)]
    pub running: Running,
}

#[derive(Args)]
pub struct Show {
    /// Watch it in the terminal
    #[arg(short, long, conflicts_with = "json")]
    pub watch: bool,
    /// Do not watch it, as in the original ASCII Soccer
    #[arg(short = 'd', long, conflicts_with = "watch")]
    pub no_display: bool,
    /// Print what the teams logged, by tick
    #[arg(long)]
    pub logs: bool,
    /// Write every tick's views and commands as JSON Lines
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
}

#[derive(Args)]
pub struct Compare {
    /// The team that may be stronger
    #[arg(value_name = "TEAM")]
    pub a: String,
    /// The team to measure it against
    #[arg(value_name = "TEAM")]
    pub b: String,
    /// The seed from which every pair's follows [default: random]
    #[arg(short, long)]
    pub seed: Option<Seed>,
    /// Give up, undecided, after this many pairs of matches
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u32).range(1..))]
    pub max_pairs: u32,
    /// Play exactly this many pairs, for an unbiased Elo
    #[arg(long, value_name = "N", conflicts_with = "max_pairs", value_parser = value_parser!(u32).range(1..))]
    pub pairs: Option<u32>,
    /// An Elo difference that is not better
    #[arg(long, default_value_t = Sprt::STANDARD.elo0, allow_negative_numbers = true)]
    pub elo0: f64,
    /// An Elo difference that is better
    #[arg(long, default_value_t = Sprt::STANDARD.elo1, allow_negative_numbers = true)]
    pub elo1: f64,
    /// The chance of "better" when the difference is --elo0
    #[arg(long, default_value_t = Sprt::STANDARD.alpha)]
    pub alpha: f64,
    /// The chance of "not better" when the difference is --elo1
    #[arg(long, default_value_t = Sprt::STANDARD.beta)]
    pub beta: f64,
    #[command(flatten)]
    pub settings: SettingsArgs,
    #[command(flatten)]
    pub pace: PaceArgs,
    #[command(flatten)]
    pub advisor: AdvisorArgs,
}

#[derive(Args)]
pub struct Pov {
    /// The left team and the right, of a new match
    #[arg(value_name = "TEAM", num_args = 2, required_unless_present = "id")]
    pub teams: Vec<String>,
    /// A stored match instead
    #[arg(long = "match", conflicts_with_all = ["teams", "seed", "SettingsArgs"])]
    pub id: Option<i64>,
    /// [default: random]
    #[arg(short, long)]
    pub seed: Option<Seed>,
    #[arg(long, default_value_t = 0)]
    pub tick: u32,
    /// 0 to 3 for the left team, 4 to 7 for the right; each keeper first
    #[arg(long, value_parser = value_parser!(u8).range(0..8))]
    pub player: u8,
    /// A .jpg or a .png
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "320x180")]
    pub size: Size,
    /// Of a JPEG; the default is what an advisor gets
    #[arg(long, default_value_t = SNAPSHOT_QUALITY, value_parser = value_parser!(u8).range(1..=100))]
    pub quality: u8,
    #[command(flatten)]
    pub settings: SettingsArgs,
}

impl From<PaceArgs> for Pace {
    fn from(args: PaceArgs) -> Pace {
        Pace {
            jobs: args.jobs.and_then(|jobs| NonZero::new(jobs.into())),
            patience: args.watchdog.map(Duration::from_secs),
        }
    }
}

fn game() -> impl TypedValueParser<Value = Game> {
    PossibleValuesParser::new(Game::ALL.map(Game::name))
        .try_map(|name| Game::named(&name).ok_or("there is no such game"))
}

/// A deadline decides grades, so one that could mean two moments is refused.
fn time(text: &str) -> Result<Timestamp, String> {
    let example = "write it as \"2026-06-30 17:00\" for this machine's time zone, or as 2026-06-30T17:00+02:00";
    let pieces = Pieces::parse(text.trim()).map_err(|_| format!("it is not a date and time; {example}"))?;
    let time = pieces.time().ok_or_else(|| format!("a date alone could mean its start or its end; {example}"))?;
    let zone = match pieces.to_numeric_offset() {
        Some(offset) => TimeZone::fixed(offset),
        None => pieces.to_time_zone().map_err(|error| error.to_string())?.unwrap_or_else(TimeZone::system),
    };
    let moment = zone.to_ambiguous_timestamp(pieces.date().to_datetime(time)).unambiguous();
    moment.map_err(|_| format!("the clocks changed then, so it needs an offset; {example}"))
}
