//! A played match, as JSON shows it.

use serde::{Deserialize, Serialize};
use touchline_match::{Goal, Input, Outcome, Seed, Success, Verdict};
use touchline_sandbox::{ComponentHash, MatchSpec};
use utoipa::ToSchema;

use crate::extensions::records::MatchExtras;
use crate::memories::Hashes;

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
    /// What the teams started with, if either had learnt from earlier matches. None is a component's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub memories: Option<Hashes>,
    pub seed: Seed,
    pub result: [Verdict; 2],
    /// For how many ticks a person steered each side.
    pub steered_ticks: [u32; 2],
    /// Only a match that started from a position has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Start>,
    #[serde(flatten)]
    pub outcome: Outcome,
    #[serde(flatten)]
    pub extras: MatchExtras,
}

/// The position that a match started from.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Start {
    pub name: String,
    pub tick: u32,
    pub score: [u32; 2],
    /// What a drill asks for.
    #[schema(required)]
    pub success: Option<Success>,
    /// Whether that was done.
    #[schema(required)]
    pub succeeded: Option<bool>,
}

/// Who played a match, which its spec does not say. A friendly stores it as it is.
#[derive(Serialize, Deserialize)]
pub(super) struct Labels {
    pub names: [String; 2],
    pub versions: [Option<u32>; 2],
    pub ids: [Option<i64>; 2],
}

impl MatchRecord {
    /// Each goal, with the score after it.
    pub fn running_score(&self) -> impl Iterator<Item = (Goal, [u32; 2])> {
        self.outcome.goals.iter().scan(self.from.as_ref().map_or([0; 2], |from| from.score), |score, &goal| {
            score[goal.team] += 1;
            Some((goal, *score))
        })
    }

    pub(super) fn new(spec: &MatchSpec, labels: Labels, outcome: Outcome) -> MatchRecord {
        MatchRecord {
            game: spec.rules.game.clone(),
            mode: spec.rules.mode.clone(),
            rules: spec.rules.version,
            teams: labels.names,
            versions: labels.versions,
            team_ids: labels.ids,
            components: spec.teams.each_ref().map(|team| team.component),
            memories: Some(spec.memories()).filter(|memories| *memories != Hashes::default()),
            seed: spec.seed,
            result: outcome.verdicts(),
            steered_ticks: Input::steered_ticks(&spec.inputs, outcome.ticks),
            from: spec.from.as_ref().map(|from| Start {
                name: from.name.clone(),
                tick: from.tick,
                score: from.score,
                success: from.success,
                succeeded: from.success.map(|success| outcome.verdicts()[success.side()] == Verdict::Win),
            }),
            extras: MatchExtras::of(spec, &outcome),
            outcome,
        }
    }
}

impl std::fmt::Display for Start {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "From {}", self.name)?;
        match self.success {
            Some(success) => {
                write!(f, ": {success}, and {}.", if self.succeeded == Some(true) { "did" } else { "did not" })
            }
            None => write!(f, ", at {}-{}.", self.score[0], self.score[1]),
        }
    }
}
