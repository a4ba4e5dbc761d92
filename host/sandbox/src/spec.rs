//! What goes into a match.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use touchline_match::{Game, Input, Luck, Options, Position, Rules, Seed, Setup, SetupError};
use utoipa::ToSchema;

use crate::hash::ComponentHash;
use crate::limits::Limits;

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
}

impl TeamSpec {
    pub fn plain(component: ComponentHash) -> TeamSpec {
        TeamSpec { component, parameters: Parameters::new(), options: Options::default() }
    }
}
