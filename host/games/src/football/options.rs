//! Football's own settings: what the ball does, and what teams are told that it will do.

use serde::{Deserialize, Serialize};

use super::ball::{Algorithm, BallModel};

/// A match's ball models, where they are not the usual ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// What the ball does, if it is not the standard ball.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub physics: Option<Algorithm>,
    /// What teams are told that it will do, if not what it does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub predictor: Option<Algorithm>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TeamOptions {
    /// Who advises it, if not the match's own advisor. Only the advice itself changes a match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advisor: Option<String>,
    /// In place of the match's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub predictor: Option<Algorithm>,
}

/// What the options come to. All are in the left team's frame.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Models {
    pub physics: BallModel,
    pub predictors: [BallModel; 2],
}

impl Options {
    pub fn physics(&self) -> &BallModel {
        static STANDARD: BallModel = BallModel::STANDARD;
        self.physics.as_ref().map_or(&STANDARD, |physics| &physics.model)
    }

    /// None for a team that is told what the ball will really do.
    pub fn predictor_of<'a>(&'a self, team: &'a TeamOptions) -> Option<&'a Algorithm> {
        team.predictor.as_ref().or(self.predictor.as_ref())
    }

    pub(super) fn tidy(self) -> Options {
        let predictor = self.predictor.clone().filter(|predictor| predictor.model != *self.physics());
        Options { physics: self.physics.filter(|physics| physics.model != BallModel::STANDARD), predictor }
    }
}

impl Models {
    pub fn new(options: &Options, teams: &[TeamOptions; 2]) -> Models {
        let physics = options.physics();
        let predictor = |team| options.predictor_of(team).map_or(physics, |own| &own.model).clone();
        Models { physics: physics.clone(), predictors: teams.each_ref().map(predictor) }
    }
}
