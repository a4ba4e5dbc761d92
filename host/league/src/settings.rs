use serde::{Deserialize, Serialize};
use touchline_game::{Game, Rules, Seed};
use touchline_sandbox::{Entrant, Limits, MatchSpec};

use crate::AdvisorSettings;

/// What all the matches of a tournament or a comparison have in common.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub rules: Rules,
    pub limits: Limits,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub advisor: Option<AdvisorSettings>,
}

/// The settings that somebody asked for. The rest are the game's defaults, or a resumed
/// tournament's own.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choices {
    pub goals: Option<u32>,
    pub ticks: Option<u32>,
    pub fuel: Option<u64>,
    pub memory_mib: Option<u64>,
}

impl Settings {
    pub fn spec(&self, seed: Seed, entrants: [Entrant; 2]) -> MatchSpec {
        MatchSpec { rules: self.rules.clone(), limits: self.limits, seed, entrants, inputs: Vec::new() }
    }
}

impl Choices {
    pub fn settings(&self, game: Game) -> Settings {
        let (rules, limits) =
            (self.goals.map_or(game.standard_rules(), |goals| game.rules_to(goals)), Limits::STANDARD);
        let limits = Limits { memory: self.memory_mib.map_or(limits.memory, |mib| mib << 20), ..limits };
        Settings {
            rules: Rules { ticks: self.ticks.unwrap_or(rules.ticks), ..rules },
            limits: self.fuel.map_or(limits, |fuel| limits.with_fuel(fuel)),
            advisor: None,
        }
    }

    /// The choices that were made, as the command line gives them.
    pub fn flags(self) -> impl Iterator<Item = (&'static str, u64)> {
        let (goals, ticks) = (self.goals.map(u64::from), self.ticks.map(u64::from));
        let all = [("--goals", goals), ("--ticks", ticks), ("--fuel", self.fuel), ("--memory", self.memory_mib)];
        all.into_iter().filter_map(|(flag, value)| Some((flag, value?)))
    }

    /// Each choice that was made, as its flag, its value and the value in `settings`.
    pub(crate) fn against(&self, settings: &Settings) -> impl Iterator<Item = (&'static str, u64, u64)> {
        let Settings { rules, limits, .. } = settings;
        let set = Choices {
            goals: self.goals.and(Some(rules.goals)),
            ticks: self.ticks.and(Some(rules.ticks)),
            fuel: self.fuel.and(Some(limits.fuel)),
            memory_mib: self.memory_mib.and(Some(limits.memory >> 20)),
        };
        self.flags().zip(set.flags()).map(|((flag, chosen), (_, set))| (flag, chosen, set))
    }
}
