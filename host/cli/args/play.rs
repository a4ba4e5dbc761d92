//! The options of commands that play matches outside a tournament.

use std::path::PathBuf;

use clap::{Args, value_parser};
use touchline_league::Sprt;
use touchline_match::Seed;

use super::pace::PaceArgs;
use super::settings::SettingsArgs;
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
