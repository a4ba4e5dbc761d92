//! What goes into a match.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use touchline_match::{Game, Input, Luck, Match, Options, Position, Rules, Seed, Setup, SetupError, Trouble};
use utoipa::ToSchema;

use crate::hash::ComponentHash;
use crate::limits::Limits;
use crate::memory::MemoryHash;

/// A match is a pure function of this.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchSpec {
    pub rules: Rules,
    pub limits: Limits,
    /// The game's own.
    #[serde(flatten)]
    pub options: Options,
    pub seed: Seed,
    #[serde(rename = "entrants")]
    pub teams: [TeamSpec; 2],
    /// Where it starts, if not at the beginning.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<Position>,
    /// In order of tick.
    pub inputs: Vec<Input>,
}

/// A team's part of a spec. It has no name: names decide nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TeamSpec {
    pub component: ComponentHash,
    /// What the team can ask for.
    #[schema(value_type = BTreeMap<String, String>)]
    pub parameters: Parameters,
    /// What it starts the match with, if not its component's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub memory: Option<MemoryHash>,
    /// What the game keeps for each team apart.
    #[serde(flatten)]
    pub options: Options,
}

pub type Parameters = BTreeMap<String, String>;

impl MatchSpec {
    /// The spec in the game's own types.
    pub fn setup<G: Game>(&self) -> Result<Setup<G>, SetupError> {
        let teams = self.teams.each_ref().map(|team| &team.options);
        Setup::read(&self.rules, Luck::new(self.seed), &self.options, teams)
    }

    /// The same with this luck, and the match before its first tick.
    pub fn start<G: Game>(&self, luck: Luck) -> Result<(Setup<G>, Match<G>), Trouble> {
        let setup = self.setup::<G>().map_err(|error| Trouble { side: None, reason: error.to_string() })?;
        let setup = Setup { luck, ..setup };
        let mut state = Match::start(&setup);
        let placed = self.from.as_ref().map_or(Ok(()), |position| state.place(position));
        placed.map_err(|flaw| Trouble { side: None, reason: format!("it cannot start from its position: {flaw}") })?;
        Ok((setup, state))
    }

    pub fn memories(&self) -> [Option<MemoryHash>; 2] {
        self.teams.each_ref().map(|team| team.memory)
    }

    pub fn set_memories(&mut self, memories: [Option<MemoryHash>; 2]) {
        self.teams.iter_mut().zip(memories).for_each(|(team, memory)| team.memory = memory);
    }
}

impl TeamSpec {
    pub fn plain(component: ComponentHash) -> TeamSpec {
        TeamSpec { component, parameters: Parameters::new(), memory: None, options: Options::default() }
    }
}
