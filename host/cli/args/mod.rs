//! The command line. Scripts depend on these names.

mod advisor;
mod cluster;
mod lab;
mod play;
mod settings;
mod tournament;
mod tree;
mod web;

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use jiff::Timestamp;
use jiff::fmt::temporal::Pieces;
use jiff::tz::TimeZone;
use touchline_author::Language;
use touchline_league::Pace;
use touchline_match::{Game, Seed};
use touchline_sandbox::CompileLimits;

pub use self::advisor::{AdvisorArgs, AdvisorCommand};
pub use self::cluster::NatsArgs;
pub use self::lab::LabCommand;
pub use self::play::{Compare, Pov, Show};
use self::settings::TEAM_HELP;
pub use self::settings::{SettingsArgs, algorithm, team};
pub use self::tournament::{Amending, Running, Schedule, TournamentCommand};
pub use self::tree::TreeCommand;
pub use self::web::{Serve, TokenCommand};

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
        /// Upload it to a league that `touchline serve` runs
        #[arg(long, value_name = "URL")]
        server: Option<String>,
        /// Your token for that server
        #[arg(long, env = "TOUCHLINE_TOKEN", hide_env_values = true)]
        token: Option<String>,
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
    /// Serve the league on the web
    Serve(Serve),
    /// Add the web league's participants, and issue their tokens
    #[command(subcommand)]
    Token(TokenCommand),
    /// Write a tournament's tables and some replays as a static site
    Export {
        name: String,
        /// A new or empty folder
        dir: PathBuf,
        /// The matches to include [default: one between each two of the four leaders]
        #[arg(long = "replay", value_name = "ID", num_args = 1.., value_delimiter = ',')]
        replays: Vec<i64>,
    },
    /// Play the matches that `tournament run --nats` hands out
    #[command(mut_arg("nats", |nats| nats.required(true)))]
    Worker {
        #[command(flatten)]
        pace: PaceArgs,
        #[command(flatten)]
        nats: NatsArgs,
    },
    /// Print a shell's completions
    Completions { shell: clap_complete::Shell },
    #[command(hide = true)]
    ManPages { dir: PathBuf },
    #[command(name = COMPILE_COMMAND, hide = true)]
    Compile { seconds: u64, mebibytes: u64 },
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
