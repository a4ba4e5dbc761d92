//! The options of commands that make a team stronger.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, value_parser};
use touchline_league::{Practice, Range};
use touchline_match::Seed;
use touchline_sandbox::Registry;

use super::cluster::RunnerArgs;
use super::pace::PaceArgs;
use super::settings::{FromArgs, SettingsArgs, team};

#[derive(Args)]
pub struct Train {
    pub team: String,
    /// Each in turn plays it from both ends, and starts every match afresh
    #[arg(long, value_name = "TEAM", num_args = 1.., required = true)]
    against: Vec<String>,
    /// How many to play
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=10_000_000))]
    matches: u32,
    /// Where to write the team, with what it has learnt
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[command(flatten)]
    pub playing: Playing,
}

#[derive(Args)]
pub struct Tune {
    /// The search starts from any parameters that it is given, and otherwise from the middle of each range
    pub team: String,
    /// A parameter to search, such as caution=0..10; name as many as you like
    #[arg(long = "param", value_name = "NAME=LOW..HIGH", num_args = 1.., required = true)]
    pub ranges: Vec<Range>,
    /// The teams to do well against [default: itself, at the best values so far]
    #[arg(long, value_name = "TEAM", num_args = 1..)]
    against: Vec<String>,
    /// How many the search may play; about a tenth as many again confirm its result
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u32).range(1..=10_000_000))]
    matches: u32,
    #[command(flatten)]
    pub playing: Playing,
    #[command(flatten)]
    pub pace: PaceArgs,
    #[command(flatten)]
    pub runner: RunnerArgs,
}

#[derive(Args)]
pub struct Playing {
    /// The seed from which every match's follows [default: random]
    #[arg(short, long)]
    seed: Option<Seed>,
    #[command(flatten)]
    from: FromArgs,
    #[command(flatten)]
    pub settings: SettingsArgs,
}

impl Train {
    pub fn practice(&self, registry: Registry) -> Result<Practice> {
        self.playing.practice(registry, &self.team, &self.against, self.matches)
    }
}

impl Tune {
    pub fn practice(&self, registry: Registry) -> Result<Practice> {
        self.playing.practice(registry, &self.team, &self.against, self.matches)
    }
}

impl Playing {
    fn practice(&self, registry: Registry, typed: &str, against: &[String], matches: u32) -> Result<Practice> {
        Ok(Practice {
            team: team(typed)?,
            against: against.iter().map(|typed| team(typed)).collect::<Result<_>>()?,
            choices: self.settings.choices_from(&self.from.positions(registry)?)?,
            matches,
            seed: self.seed,
        })
    }
}
