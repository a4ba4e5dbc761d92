//! How near an algorithm's predictions come to what the engine does.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::Instant;

use serde::Serialize;
use touchline_games::football::{Algorithm, BallModel, Fate, Vec2, look_ahead};
use touchline_match::Seed;
use utoipa::ToSchema;

use crate::suite::{self, Case, Kind};

/// Half of a player's reach: one who trusts such a prediction still gets the ball.
pub const TOLERANCE: f32 = 10.0;
const TIMINGS: usize = 5;

/// A suite of kicks, and what really becomes of each.
pub struct Benchmark<'a> {
    pub(crate) physics: &'a Algorithm,
    pub(crate) cases: Vec<(Case, Path)>,
    pub(crate) tolerance: f32,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Score {
    pub name: String,
    #[serde(flatten)]
    pub errors: Errors,
    /// For one prediction.
    pub micros: f64,
    pub kinds: BTreeMap<Kind, Errors>,
}

/// In pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct Errors {
    /// Between where the ball was said to end and where it did.
    pub mean_error: f64,
    pub max_error: f64,
    /// The mean over every tick until both have ended.
    pub path_error: f64,
    /// The cases that ended within the tolerance, and were right about a goal.
    pub passed: u32,
    pub cases: u32,
}

pub(crate) struct Path {
    /// One for each tick, and at least one.
    pub points: Vec<Vec2>,
    fate: Fate,
}

impl<'a> Benchmark<'a> {
    pub fn new(physics: &'a Algorithm, seed: Seed, tolerance: f32) -> Benchmark<'a> {
        let cases = suite::cases(seed).into_iter().map(|case| (Path::of(&case, &physics.model), case));
        Benchmark { physics, cases: cases.map(|(path, case)| (case, path)).collect(), tolerance }
    }

    pub fn score(&self, algorithm: &Algorithm) -> Score {
        let errors = |kind: Option<Kind>| {
            let cases = self.cases.iter().filter(|(case, _)| kind.is_none_or(|kind| kind == case.kind));
            self.errors(cases.map(|(case, truth)| (self.predict(case, algorithm), truth)))
        };
        Score {
            name: algorithm.name.clone(),
            errors: errors(None),
            micros: (0..TIMINGS).map(|_| self.time(&algorithm.model)).fold(f64::INFINITY, f64::min),
            kinds: Kind::ALL.into_iter().map(|kind| (kind, errors(Some(kind)))).collect(),
        }
    }

    /// The truth is known only as far as the physics' own horizon, so nothing is judged beyond it.
    pub(crate) fn predict(&self, case: &Case, algorithm: &Algorithm) -> Path {
        let horizon = algorithm.model.horizon.min(self.physics.model.horizon);
        Path::of(case, &BallModel { horizon, ..algorithm.model.clone() })
    }

    fn errors<'p>(&self, pairs: impl Iterator<Item = (Path, &'p Path)>) -> Errors {
        let mut sums = Errors::default();
        for (predicted, truth) in pairs {
            let ticks = predicted.points.len().max(truth.points.len());
            let apart = |tick| f64::from(predicted.at(tick).distance(truth.at(tick)));
            let goal = |path: &Path| path.fate.is_goal().then_some(path.fate);
            sums.mean_error += apart(ticks);
            sums.max_error = sums.max_error.max(apart(ticks));
            sums.path_error += (0..ticks).map(apart).sum::<f64>() / ticks as f64;
            sums.passed += u32::from(apart(ticks) <= self.tolerance.into() && goal(&predicted) == goal(truth));
            sums.cases += 1;
        }
        let cases = f64::from(sums.cases);
        Errors { mean_error: sums.mean_error / cases, path_error: sums.path_error / cases, ..sums }
    }

    /// Of the call that a team makes.
    fn time(&self, model: &BallModel) -> f64 {
        let started = Instant::now();
        for (case, _) in &self.cases {
            black_box(look_ahead::ball_path(case.struck(model), black_box(model)));
        }
        started.elapsed().as_secs_f64() * 1e6 / self.cases.len() as f64
    }
}

impl Path {
    fn of(case: &Case, model: &BallModel) -> Path {
        let ball = case.struck(model);
        let mut points = vec![ball.position];
        let fate = model.follow(ball, |_, ball, _| points.push(ball.position)).fate;
        Path { points, fate }
    }

    /// After its end, a ball stays where it is.
    pub fn at(&self, tick: usize) -> Vec2 {
        self.points[tick.min(self.points.len() - 1)]
    }
}
