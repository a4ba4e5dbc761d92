//! The options that say what a match is, and the TEAM syntax. Both can name algorithm files.

use anyhow::Result;
use clap::{Args, value_parser};
use touchline_league::{Choices, TeamRef};
use touchline_match::football::Algorithm;
use touchline_sandbox::Algorithms;

use crate::output;

pub const TEAM_HELP: &str = "\
A TEAM is a .wasm file, a submitted NAME or NAME@VERSION, or a bundled team (`touchline teams` lists them).
Options follow a colon: planner:caution=6,name=careful. `name` is what results call it; `predictor=FILE` gives it \
its own predictor; `advisor=off`, `advisor=random` and `advisor-model=ID` set its own advisor; the rest are its parameters.";

#[derive(Args)]
pub struct SettingsArgs {
    /// The first team to score this many wins [default: 7]
    #[arg(short = 'p', long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    goals: Option<u32>,
    /// The longest that a match lasts [default: 10800 in football; in classic, 20000 turns for each of --goals]
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    ticks: Option<u32>,
    /// The fuel that a team earns each tick; it can save up ten times that [default: 3000000]
    #[arg(long, value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    fuel: Option<u64>,
    /// The memory that a team may have [default: 128]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u64).range(1..=4096))]
    memory: Option<u64>,
    /// What the ball does: an algorithm file, or a template of `touchline lab list` [default: the standard ball]
    #[arg(long, value_name = "FILE")]
    physics: Option<String>,
    /// What teams are told that it will do [default: the active predictor, or else the physics]
    #[arg(long, value_name = "FILE")]
    predictor: Option<String>,
}

impl SettingsArgs {
    pub fn choices(&self) -> Result<Choices> {
        let [physics, predictor] = [&self.physics, &self.predictor].map(|source| source.as_deref().map(algorithm));
        let ball = Algorithms { physics: physics.transpose()?, predictor: predictor.transpose()? };
        Ok(Choices { goals: self.goals, ticks: self.ticks, fuel: self.fuel, memory_mib: self.memory, ball })
    }

    /// The options that were given, to put in another command.
    pub fn words(&self) -> Vec<String> {
        let numbers = [self.goals.map(u64::from), self.ticks.map(u64::from), self.fuel, self.memory];
        let values = numbers.map(|number| number.map(|number| number.to_string()));
        let values = values.into_iter().chain([self.physics.clone(), self.predictor.clone()]);
        let flags = ["--goals", "--ticks", "--fuel", "--memory", "--physics", "--predictor"];
        flags.into_iter().zip(values).filter_map(|(flag, value)| Some([flag.into(), value?])).flatten().collect()
    }
}

pub fn team(typed: &str) -> Result<TeamRef> {
    TeamRef::parse(typed, algorithm)
}

/// Loads a file or a template, and shows its warnings.
pub fn algorithm(source: &str) -> Result<Algorithm> {
    let loaded = touchline_lab::load(source)?;
    loaded.warnings.iter().for_each(output::warning);
    Ok(loaded.algorithm)
}
