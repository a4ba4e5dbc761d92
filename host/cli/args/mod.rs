//! The command line. Scripts depend on these names.

mod author;
mod cluster;
mod global;
mod learning;
pub mod pace;
mod play;
mod settings;
mod time;
mod tournament;
mod tree;
mod web;

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{CommandFactory, Parser, Subcommand};
use jiff::Timestamp;
use touchline_author::Language;
use touchline_match::Seed;
use touchline_sandbox::{Plugin, Registry};
use touchline_web::MatchId;

pub use self::author::{BuildArgs, Edit, SourceArgs};
pub use self::cluster::NatsArgs;
pub use self::global::{COMPILE_COMMAND, DEFAULT_DB, Global};
pub use self::learning::{Train, Tune};
pub use self::pace::PaceArgs;
pub use self::play::{Compare, Play, Rate, Show};
use self::settings::team_help;
pub use self::settings::{FromArgs, SettingsArgs, team};
use self::time::time;
pub use self::tournament::{Amending, Running, Schedule, TournamentCommand};
pub use self::tree::TreeCommand;
pub use self::web::{Serve, TokenCommand};
use crate::extensions::{AdvisorArgs, AdvisorCommand, LabCommand, Pov, ReportArgs};

#[derive(Parser)]
#[command(
    version,
    about,
    max_term_width = 110,
    after_help = "Start with `touchline demo`, or `touchline new my-team`."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub global: Global,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a round robin of the bundled teams and show its leaderboard
    Demo {
        /// [default: the first]
        #[arg(long)]
        game: Option<String>,
        #[command(flatten)]
        schedule: Schedule,
        #[command(flatten)]
        pace: PaceArgs,
    },
    /// List the games, with their modes, rules and bundled teams
    Games,
    /// Start a team in a new folder
    New {
        dir: PathBuf,
        /// [default: the first]
        #[arg(long)]
        game: Option<String>,
        #[arg(long, value_enum, default_value_t = Language::Rust)]
        lang: Language,
    },
    /// Write and try a team in the browser, on your own files
    Edit(Edit),
    /// Build a team's folder into a component
    Build(BuildArgs),
    /// Check, step by step, that a component is ready for a tournament
    Check {
        file: PathBuf,
        #[command(flatten)]
        settings: SettingsArgs,
    },
    /// Read the source that a component holds, or what changed between two
    Source(SourceArgs),
    /// Try out and draw decision trees
    #[command(subcommand)]
    Tree(TreeCommand),
    /// Play one match, which is not stored
    #[command(after_help = team_help())]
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
        from: FromArgs,
        #[command(flatten)]
        settings: SettingsArgs,
        #[command(flatten)]
        advisor: AdvisorArgs,
    },
    /// Play against a team yourself, in a browser
    #[command(after_help = team_help())]
    Play(Play),
    /// Find out whether one team is stronger than another
    #[command(after_help = team_help())]
    Compare(Compare),
    /// Place a team among the bundled ones, and say which to study next
    #[command(after_help = team_help())]
    Rate(Rate),
    /// Play a team that learns, with its memory carried on, and write it with what it has learnt
    #[command(after_help = team_help())]
    Train(Train),
    /// Search for better values of a team's parameters; the same command resumes a search that was cut short
    #[command(after_help = team_help())]
    Tune(Tune),
    /// Say why a team loses in a tournament or on a ladder
    Report(ReportArgs),
    /// List the bundled positions, or write them to a folder to edit
    Drills {
        /// A new or empty folder
        dir: Option<PathBuf>,
    },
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
        /// As an organiser, upload it for this participant; it counts as in time
        #[arg(long = "for", value_name = "PARTICIPANT", requires = "server")]
        owner: Option<String>,
    },
    /// List the roster, or every version of one team
    Teams {
        name: Option<String>,
        /// Retired teams too
        #[arg(long)]
        all: bool,
        /// Only the teams of this game
        #[arg(long)]
        game: Option<String>,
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
        /// From `touchline matches`; or f and a number, for a friendly
        id: MatchId,
        #[command(flatten)]
        show: Show,
    },
    /// Play a tournament's stored matches again, check the database, and name all that differs
    Verify {
        /// [default: the latest]
        name: Option<String>,
        /// The friendlies instead, with the matches that people played
        #[arg(long, conflicts_with = "name")]
        friendlies: bool,
        /// First accept what was changed in the database from outside; every later run says so
        #[arg(long)]
        reseal: bool,
        #[command(flatten)]
        pace: PaceArgs,
    },
    /// Write what a player sees, as a picture
    #[command(after_help = team_help())]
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
    /// Play the matches that `tournament run --nats` and `tune --nats` hand out
    #[command(mut_arg("nats", |nats| nats.required(true)))]
    Worker {
        /// What a runner calls it [default: this machine's name and the process's number]
        #[arg(long)]
        name: Option<String>,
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

/// The command line, in which every `--game` offers the registry's games.
pub fn command(registry: Registry) -> clap::Command {
    fn offer(command: clap::Command, games: &PossibleValuesParser) -> clap::Command {
        let command =
            command.mut_args(|arg| if arg.get_id() == "game" { arg.value_parser(games.clone()) } else { arg });
        command.mut_subcommands(|subcommand| offer(subcommand, games))
    }
    offer(Cli::command(), &PossibleValuesParser::new(registry.games().iter().map(Plugin::name)))
}
