//! The options that name algorithm files.

use anyhow::Result;
use clap::Args;
use touchline_games::football::Algorithm;
use touchline_league::extensions::ball_options;
use touchline_match::Options;

use crate::output;

pub const TEAM_OPTIONS_HELP: &str = "In football, `predictor=FILE` gives it its own predictor, and `advisor=off`, \
`advisor=random` and `advisor-model=ID` set its own advisor.";

#[derive(Args)]
pub struct BallArgs {
    /// What football's ball does: an algorithm file, or a template of `touchline lab list` [default: the standard ball]
    #[arg(long, value_name = "FILE")]
    physics: Option<String>,
    /// What teams are told that it will do [default: the active predictor, or else the physics]
    #[arg(long, value_name = "FILE")]
    predictor: Option<String>,
}

impl BallArgs {
    pub fn options(&self) -> Result<Options> {
        let [physics, predictor] = [&self.physics, &self.predictor].map(|source| source.as_deref().map(algorithm));
        Ok(ball_options(physics.transpose()?, predictor.transpose()?))
    }

    /// Each flag, with its value if it was given.
    pub fn given(&self) -> [(&'static str, Option<String>); 2] {
        [("--physics", self.physics.clone()), ("--predictor", self.predictor.clone())]
    }
}

/// Loads a file or a template, and shows its warnings.
pub fn algorithm(source: &str) -> Result<Algorithm> {
    let loaded = touchline_lab::load(source)?;
    loaded.warnings.iter().for_each(output::warning);
    Ok(loaded.algorithm)
}
