//! A played match, as JSON shows it.

use serde::{Deserialize, Serialize};
use touchline_match::{Input, Outcome, Seed, Verdict};
use touchline_sandbox::{ComponentHash, MatchSpec};

use crate::extensions::records::MatchExtras;

/// Every array of two is the left team's, then the right's.
#[derive(Clone, Debug, Serialize)]
pub struct MatchRecord {
    pub game: String,
    /// Only a game that has modes has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// The version of the game's rules.
    pub rules: u32,
    pub teams: [String; 2],
    pub versions: [Option<u32>; 2],
    /// Of those that are on the roster.
    #[serde(skip)]
    pub team_ids: [Option<i64>; 2],
    pub components: [ComponentHash; 2],
    pub seed: Seed,
    pub result: [Verdict; 2],
    /// For how many ticks a person steered each side.
    pub steered_ticks: [u32; 2],
    #[serde(flatten)]
    pub outcome: Outcome,
    #[serde(flatten)]
    pub extras: MatchExtras,
}

/// Who played a match, which its spec does not say. A friendly stores it as it is.
#[derive(Serialize, Deserialize)]
pub(super) struct Labels {
    pub names: [String; 2],
    pub versions: [Option<u32>; 2],
    pub ids: [Option<i64>; 2],
}

impl MatchRecord {
    pub(super) fn new(spec: &MatchSpec, labels: Labels, outcome: Outcome) -> MatchRecord {
        MatchRecord {
            game: spec.rules.game.clone(),
            mode: spec.rules.mode.clone(),
            rules: spec.rules.version,
            teams: labels.names,
            versions: labels.versions,
            team_ids: labels.ids,
            components: spec.teams.each_ref().map(|team| team.component),
            seed: spec.seed,
            result: outcome.verdicts(),
            steered_ticks: Input::steered_ticks(&spec.inputs, outcome.ticks),
            extras: MatchExtras::of(spec, &outcome),
            outcome,
        }
    }
}
