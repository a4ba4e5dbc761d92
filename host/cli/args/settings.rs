//! The options that say what a match is, and the TEAM syntax.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use serde_json::Value;
use touchline_league::{Choices, NamedPosition, TeamChoice, find_positions};
use touchline_sandbox::Registry;
use touchline_source::Problems;

use crate::extensions::{BallArgs, TEAM_OPTIONS_HELP, algorithm};

#[derive(Args)]
pub struct SettingsArgs {
    /// Which way to play a game that has several; `touchline games` lists them [default: the first that the teams play]
    #[arg(long)]
    mode: Option<String>,
    /// The version of the game's rules [default: 1]
    #[arg(long, value_name = "N")]
    rules: Option<u32>,
    /// The first team to score this many wins; or how many rounds, in a game that has them [default: the game's own]
    #[arg(short = 'p', long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    goals: Option<u32>,
    /// The longest that a match lasts [default: the game's own]
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    ticks: Option<u32>,
    /// The fuel that a team earns each tick; it can save up ten times that [default: 3000000]
    #[arg(long, value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    fuel: Option<u64>,
    /// The memory that a team may have [default: 128]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u64).range(1..=4096))]
    memory: Option<u64>,
    /// One of the game's own options; give it again for each
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = option, hide_short_help = true)]
    options: Vec<(String, String)>,
    #[command(flatten)]
    ball: BallArgs,
}

#[derive(Args, Default)]
pub struct FromArgs {
    /// Start from a position: a file, each file of a folder, a bundled drill, or `drills` for all of those
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
}

impl FromArgs {
    pub fn positions(&self, registry: Registry) -> Result<Vec<NamedPosition>, Problems> {
        self.from.as_deref().map_or(Ok(Vec::new()), |typed| Ok(find_positions(registry, typed)?))
    }
}

impl SettingsArgs {
    pub fn choices_from(&self, positions: &[NamedPosition]) -> Result<Choices> {
        Ok(self.choices()?.starting_from(positions.iter().map(|one| one.position.clone()).collect()))
    }

    pub fn choices(&self) -> Result<Choices> {
        let mut options = self.ball.options()?;
        for (name, typed) in &self.options {
            // So that a word needs no quotes, while a number is still a number.
            let value = serde_json::from_str(typed).unwrap_or_else(|_| Value::from(typed.as_str()));
            ensure!(options.0.insert(name.clone(), value).is_none(), "the option {name} is given twice");
        }
        let &SettingsArgs { rules, goals, ticks, fuel, memory, .. } = self;
        Ok(Choices {
            mode: self.mode.clone(),
            rules,
            goals,
            ticks,
            fuel,
            memory_mib: memory,
            options,
            from: Vec::new(),
        })
    }

    /// The options that were given, to put in another command.
    pub fn words(&self) -> Vec<String> {
        let [rules, goals, ticks] = [self.rules, self.goals, self.ticks].map(|number| number.map(u64::from));
        let numbers = [
            ("--rules", rules),
            ("--goals", goals),
            ("--ticks", ticks),
            ("--fuel", self.fuel),
            ("--memory", self.memory),
        ];
        let numbers = numbers.map(|(flag, number)| (flag, number.map(|number| number.to_string())));
        let options = self.options.iter().map(|(name, value)| ("--option", Some(format!("{name}={value}"))));
        let all = [("--mode", self.mode.clone())].into_iter().chain(numbers).chain(options).chain(self.ball.given());
        all.filter_map(|(flag, value)| Some([flag.into(), value?])).flatten().collect()
    }
}

pub fn team_help() -> String {
    format!(
        "A TEAM is a .wasm file, a submitted NAME or NAME@VERSION, or a bundled team (`touchline teams` lists them).\n\
         Options follow a colon: planner:caution=6,name=careful. `name` is what results call it. {TEAM_OPTIONS_HELP} \
         The rest are its parameters."
    )
}

pub fn team(typed: &str) -> Result<TeamChoice> {
    TeamChoice::parse(typed, algorithm)
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("it must be of the form NAME=VALUE")?;
    Ok((name.trim().into(), value.trim().into()))
}
