use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{classic, football};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Game {
    Football,
    Classic,
}

/// Which game a match is, under which version of its rules, and when it ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub game: Game,
    /// Covers all that a team can observe, the answers of host imports included.
    pub version: u32,
    /// The first team to score this many wins.
    pub goals: u32,
    /// The match ends after this many ticks at the latest.
    pub ticks: u32,
}

impl Game {
    pub const ALL: [Game; 2] = [Game::Football, Game::Classic];

    pub fn name(self) -> &'static str {
        match self {
            Game::Football => "football",
            Game::Classic => "classic",
        }
    }

    pub fn named(name: &str) -> Option<Game> {
        Game::ALL.into_iter().find(|game| game.name() == name)
    }

    /// The newest rules, with the usual length of match.
    pub fn standard_rules(self) -> Rules {
        self.rules_to(7)
    }

    /// The newest rules, for a match to this many goals.
    pub fn rules_to(self, goals: u32) -> Rules {
        let (version, ticks) = match self {
            Game::Football => (football::RULES_VERSION, 180 * football::TICKS_PER_SECOND),
            Game::Classic => (classic::RULES_VERSION, goals.saturating_mul(classic::TURNS_PER_GOAL)),
        };
        Rules { game: self, version, goals, ticks }
    }

    /// How many ticks make a second of match time.
    pub fn tick_rate(self) -> u32 {
        match self {
            Game::Football => football::TICKS_PER_SECOND,
            Game::Classic => classic::TURNS_PER_SECOND,
        }
    }
}

impl Rules {
    #[inline]
    pub(crate) fn is_over(&self, ticks: u32, score: [u32; 2]) -> bool {
        ticks >= self.ticks || score[0].max(score[1]) >= self.goals
    }

    /// Whether this release can play them: it keeps every version up to its own.
    pub fn are_known(&self) -> bool {
        (1..=self.game.standard_rules().version).contains(&self.version)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
