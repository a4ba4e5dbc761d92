//! What goes into a match, and what comes out.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use touchline_match::football::{Advisor, Algorithm, BallModel, Coach, Input, Models};
use touchline_match::{Fault, Outcome, Rules, Seed};

use crate::{ComponentHash, Limits, Log, classic, football};

/// A match is a pure function of this.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchSpec {
    pub rules: Rules,
    pub limits: Limits,
    #[serde(flatten)]
    pub ball: Algorithms,
    pub seed: Seed,
    pub entrants: [Entrant; 2],
    /// Advice and a coach's orders, in order of tick.
    pub inputs: Vec<Input>,
}

/// A match's ball models, where they are not the usual ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Algorithms {
    /// What the ball does, if it is not the standard ball.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub physics: Option<Algorithm>,
    /// What teams are told that it will do, if not what it does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub predictor: Option<Algorithm>,
}

/// A component with its own options. It has no name: names decide nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub component: ComponentHash,
    pub parameters: Parameters,
    /// Who advises it, if not the match's own advisor. Only the advice itself changes a match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub advisor: Option<String>,
    /// In place of the match's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub predictor: Option<Algorithm>,
}

pub type Parameters = BTreeMap<String, String>;

/// How a match is played, as against what is played: none of this changes an honest result.
#[derive(Default)]
pub struct Viewing<'a> {
    pub spectator: Option<Spectator<'a>>,
    /// For a match that is played for the first time. A replay has its advice among the inputs.
    pub advisor: Option<&'a mut dyn Advisor>,
    pub coach: Option<Coach<'a>>,
    /// Only for measuring what snapshots cost.
    pub without_snapshots: bool,
    /// Faults recorded under another meter, to repeat at their ticks.
    pub imposed: &'a [Fault],
    /// Plays with the ends' luck exchanged.
    pub mirrored: bool,
    /// How long each team may take in all, if not the default.
    pub patience: Option<Duration>,
}

pub type Spectator<'a> = &'a mut dyn FnMut(Frame<'_>);

/// One tick of a match.
#[derive(Clone, Copy)]
pub enum Frame<'a> {
    Football(football::Frame<'a>),
    Classic(classic::Frame<'a>),
}

#[derive(Debug)]
pub struct Played {
    pub outcome: Outcome,
    pub reports: [TeamReport; 2],
}

/// What a team printed and used during a match.
#[derive(Debug, Default)]
pub struct TeamReport {
    pub log: Log,
    /// The parameters that it was given and never asked for.
    pub unread_parameters: BTreeSet<String>,
    pub start_up_fuel: u64,
    pub peak_hook_fuel: u64,
    pub peak_tick_fuel: u64,
    pub total_tick_fuel: u64,
    pub peak_memory: u64,
}

/// What a team says about itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Description {
    pub name: String,
    pub author: String,
    pub wants_advice: bool,
}

impl MatchSpec {
    /// None for a team that is told what the ball will really do.
    pub fn predictors(&self) -> [Option<&Algorithm>; 2] {
        self.entrants.each_ref().map(|entrant| entrant.predictor.as_ref().or(self.ball.predictor.as_ref()))
    }

    pub fn models(&self) -> Models<'_> {
        let physics = self.ball.physics();
        Models { physics, predictors: self.predictors().map(|own| own.map_or(physics, |own| &own.model)) }
    }
}

impl Algorithms {
    pub fn physics(&self) -> &BallModel {
        static STANDARD: BallModel = BallModel::STANDARD;
        self.physics.as_ref().map_or(&STANDARD, |physics| &physics.model)
    }
}

impl Entrant {
    pub fn plain(component: ComponentHash) -> Entrant {
        Entrant { component, parameters: Parameters::new(), advisor: None, predictor: None }
    }
}
