//! The options of commands that play matches outside a tournament.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum, value_parser};
use touchline_league::Sprt;
use touchline_match::Seed;

use super::pace::PaceArgs;
use super::settings::{FromArgs, SettingsArgs};
use crate::extensions::AdvisorArgs;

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
    /// Write a replay for a browser, as one file that holds no team's code
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Write a goal, or the ticks from --tick, as a moving picture
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// Which goal the GIF shows [default: 1]
    #[arg(long, value_name = "N", requires = "gif", conflicts_with = "tick")]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub goal: Option<u32>,
    /// The tick to start watching or the GIF from, or whose position to save
    #[arg(long)]
    pub tick: Option<u32>,
    /// The GIF's last tick [default: ten seconds after --tick]
    #[arg(long, value_name = "TICK", requires_all = ["gif", "tick"])]
    pub until: Option<u32>,
    /// Write the state at --tick as JSON, to edit and to give to --from
    #[arg(long, value_name = "FILE", requires = "tick")]
    pub save_position: Option<PathBuf>,
}

impl Show {
    pub fn writes_a_file(&self) -> bool {
        [&self.trace, &self.html, &self.gif, &self.save_position].iter().any(|file| file.is_some())
    }
}

#[derive(Args)]
pub struct Play {
    /// The opponent [default: another person, at the same keyboard]
    #[arg(required_unless_present = "game")]
    pub team: Option<String>,
    /// [default: the team's]
    #[arg(long)]
    pub game: Option<String>,
    /// The team that plays your other players, in a game that has any [default: a bundled one]
    #[arg(long, value_name = "TEAM")]
    pub with: Option<String>,
    /// The seed of each match's luck [default: random]
    #[arg(short, long)]
    pub seed: Option<Seed>,
    /// Where to serve the page; port 0 takes any that is free
    #[arg(long, default_value = "127.0.0.1:0", value_name = "ADDR")]
    pub listen: String,
    /// Only print the page's address, and open no browser
    #[arg(long)]
    pub no_open: bool,
    #[command(flatten)]
    pub settings: SettingsArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Measure {
    /// Wins and draws, between --elo0 and --elo1
    Points,
    /// The goal difference, between --margin0 and --margin1
    Goals,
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
    /// What the verdict goes by [default: points, unless a margin is given]
    #[arg(long, value_name = "WHAT")]
    pub by: Option<Measure>,
    /// A goal difference for each match that is not better [default: 0]
    #[arg(long, value_name = "GOALS", allow_negative_numbers = true)]
    pub margin0: Option<f64>,
    /// A goal difference for each match that is better [default: --margin0, and 0.25 more]
    #[arg(long, value_name = "GOALS", allow_negative_numbers = true)]
    pub margin1: Option<f64>,
    /// An Elo difference that is not better
    #[arg(long, default_value_t = Sprt::STANDARD.elo0, allow_negative_numbers = true)]
    pub elo0: f64,
    /// An Elo difference that is better
    #[arg(long, default_value_t = Sprt::STANDARD.elo1, allow_negative_numbers = true)]
    pub elo1: f64,
    /// The chance of "better" when the difference is --elo0 or --margin0
    #[arg(long, default_value_t = Sprt::STANDARD.alpha)]
    pub alpha: f64,
    /// The chance of "not better" when the difference is --elo1 or --margin1
    #[arg(long, default_value_t = Sprt::STANDARD.beta)]
    pub beta: f64,
    /// Also say why the first team loses: where it shoots, concedes and loses the ball, and what cost it most
    #[arg(long)]
    pub report: bool,
    #[command(flatten)]
    pub from: FromArgs,
    #[command(flatten)]
    pub settings: SettingsArgs,
    #[command(flatten)]
    pub pace: PaceArgs,
    #[command(flatten)]
    pub advisor: AdvisorArgs,
}

#[derive(Args)]
pub struct Rate {
    pub team: String,
    /// The seed from which every match's follows [default: random]
    #[arg(short, long)]
    pub seed: Option<Seed>,
    /// Play this many pairs against every rung [default: one, and eight against those near its level]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    pub pairs: Option<u32>,
    #[command(flatten)]
    pub settings: SettingsArgs,
    #[command(flatten)]
    pub pace: PaceArgs,
}

impl Compare {
    pub fn test(&self) -> Result<Sprt> {
        let Compare { by, margin0, margin1, elo0, elo1, alpha, beta, .. } = *self;
        let has_margin = margin0.or(margin1).is_some();
        let by_goals = by.map_or(has_margin, |by| by == Measure::Goals);
        ensure!(by_goals || !has_margin, "--margin0 and --margin1 are for --by goals");
        let has_elo = (elo0, elo1) != (Sprt::STANDARD.elo0, Sprt::STANDARD.elo1);
        ensure!(!(by_goals && has_elo), "--elo0 and --elo1 are for --by points; goals have --margin0 and --margin1");
        let margin0 = margin0.unwrap_or(0.0);
        let test =
            Sprt { elo0, elo1, alpha, beta, margins: by_goals.then(|| [margin0, margin1.unwrap_or(margin0 + 0.25)]) };
        test.check()?;
        Ok(test)
    }
}
