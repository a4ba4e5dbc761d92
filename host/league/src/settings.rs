use serde::{Deserialize, Serialize};
use touchline_match::football::{Algorithm, BallModel};
use touchline_match::{Game, Rules, Seed};
use touchline_sandbox::{Algorithms, Entrant, Limits, MatchSpec};

use crate::{AdvisorSettings, Error, Result};

/// What all the matches of a tournament or a comparison have in common.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub rules: Rules,
    pub limits: Limits,
    #[serde(flatten)]
    pub ball: Algorithms,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub advisor: Option<AdvisorSettings>,
}

/// The settings that somebody asked for. The rest are the game's defaults, or a resumed
/// tournament's own.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub goals: Option<u32>,
    pub ticks: Option<u32>,
    pub fuel: Option<u64>,
    pub memory_mib: Option<u64>,
    pub ball: Algorithms,
}

impl Settings {
    /// The choices that come to these settings.
    pub fn choices(&self) -> Choices {
        let Settings { rules, limits, ball, .. } = self.clone();
        Choices {
            goals: Some(rules.goals),
            ticks: Some(rules.ticks),
            fuel: Some(limits.fuel),
            memory_mib: Some(limits.memory >> 20),
            ball,
        }
    }

    pub fn spec(&self, seed: Seed, entrants: [Entrant; 2]) -> MatchSpec {
        let Settings { rules, limits, ball, .. } = self.clone();
        MatchSpec { rules, limits, ball, seed, entrants, inputs: Vec::new() }
    }
}

impl Choices {
    /// Choices that were made for football, less those that mean something else or nothing in `game`.
    pub fn for_game(self, game: Game) -> Choices {
        if game == Game::Football { self } else { Choices { ticks: None, ball: Algorithms::default(), ..self } }
    }

    pub fn settings(&self, game: Game) -> Result<Settings> {
        if game != Game::Football && self.ball != Algorithms::default() {
            return Err(Error::Refused(format!(
                "--physics and --predictor are for football, and these teams play {game}"
            )));
        }
        let (rules, limits) =
            (self.goals.map_or(game.standard_rules(), |goals| game.rules_to(goals)), Limits::STANDARD);
        let limits = Limits { memory: self.memory_mib.map_or(limits.memory, |mib| mib << 20), ..limits };
        // An algorithm that changes nothing is left out, so that equal settings are seen to be equal.
        let unless =
            |algorithm: &Option<Algorithm>, usual: &BallModel| algorithm.clone().filter(|one| one.model != *usual);
        Ok(Settings {
            rules: Rules { ticks: self.ticks.unwrap_or(rules.ticks), ..rules },
            limits: self.fuel.map_or(limits, |fuel| limits.with_fuel(fuel)),
            ball: Algorithms {
                physics: unless(&self.ball.physics, &BallModel::STANDARD),
                predictor: unless(&self.ball.predictor, self.ball.physics()),
            },
            advisor: None,
        })
    }

    /// Each choice that was made, and is not as in `settings`.
    pub(crate) fn differences(&self, Settings { rules, limits, ball, .. }: &Settings) -> Vec<String> {
        let numbers = [
            ("--goals", self.goals.map(u64::from), rules.goals.into()),
            ("--ticks", self.ticks.map(u64::from), rules.ticks.into()),
            ("--fuel", self.fuel, limits.fuel),
            ("--memory", self.memory_mib, limits.memory >> 20),
        ];
        let algorithms = [
            ("--physics", &self.ball.physics, ball.physics.as_ref()),
            ("--predictor", &self.ball.predictor, ball.predictor.as_ref().or(ball.physics.as_ref())),
        ];
        let numbers = numbers.into_iter().filter_map(|(flag, asked, has)| difference(flag, asked, has));
        let algorithms = algorithms.into_iter().filter_map(|(flag, asked, has)| {
            let asked =
                asked.as_ref().filter(|asked| asked.model != *has.map_or(&BallModel::STANDARD, |has| &has.model))?;
            Some(match has.map_or("the default", |has| &has.name) {
                name if name == asked.name => format!("{flag} is {name} as it was then, and it has been edited since"),
                name => format!("{flag} is {name}, not {}", asked.name),
            })
        });
        numbers.chain(algorithms).collect()
    }
}

pub(crate) fn difference(flag: &str, asked: Option<u64>, has: u64) -> Option<String> {
    asked.filter(|&asked| asked != has).map(|asked| format!("{flag} is {has}, not {asked}"))
}
