//! The kicks that algorithms are measured on.

use std::f32::consts::TAU;

use serde::Serialize;
use touchline_games::football::pitch::{GOAL_HALF_WIDTH, HALF_LENGTH, HALF_WIDTH, TOP_SPEED};
use touchline_games::football::{Ball, BallModel, Kick, Vec2};
use touchline_match::{Seed, Stream};
use utoipa::ToSchema;

const CASES_OF_EACH_KIND: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Rolls,
    Shots,
    Bounces,
    Corners,
}

/// A kick and not a velocity, so that mass and spin are tested too.
pub struct Case {
    pub kind: Kind,
    origin: Vec2,
    kick: Kick,
    run: Vec2,
}

/// The kinds take turns, so any first few are a fair sample.
pub fn cases(seed: Seed) -> Vec<Case> {
    let mut stream = Stream::new(seed, &[b"lab"]);
    Kind::ALL
        .into_iter()
        .cycle()
        .take(Kind::ALL.len() * CASES_OF_EACH_KIND)
        .map(|kind| draw(kind, &mut stream))
        .collect()
}

impl Kind {
    pub const ALL: [Kind; 4] = [Kind::Rolls, Kind::Shots, Kind::Bounces, Kind::Corners];
}

impl Case {
    pub fn struck(&self, model: &BallModel) -> Ball {
        self.kick.strike(Ball::rolling(self.origin, Vec2::ZERO), self.run, model)
    }
}

/// Each is drawn for one quarter of the pitch, and then reflected into any of the four.
fn draw(kind: Kind, stream: &mut Stream) -> Case {
    let (lift, flips) =
        (kind == Kind::Shots && stream.below(4) == 0, [(); 2].map(|()| [1.0, -1.0][stream.below(2) as usize]));
    let mut any = |low, high| stream.between(low, high);
    let (origin, target, power) = match kind {
        Kind::Rolls => {
            let origin = Vec2::new(any(0.0, 350.0), any(0.0, 150.0));
            (origin, origin + Vec2::from_angle(any(0.0, TAU)), any(0.2, 0.7))
        }
        Kind::Shots => {
            let target = Vec2::new(HALF_LENGTH, any(-GOAL_HALF_WIDTH, GOAL_HALF_WIDTH));
            (Vec2::new(any(200.0, 400.0), any(0.0, 140.0)), target, 1.0)
        }
        Kind::Bounces => {
            let origin = Vec2::new(any(0.0, 300.0), any(200.0, 270.0));
            (origin, Vec2::new(origin.x + any(-90.0, 90.0), HALF_WIDTH), any(0.8, 1.0))
        }
        Kind::Corners => {
            let target = Vec2::new(HALF_LENGTH - any(0.0, 25.0), HALF_WIDTH - any(0.0, 25.0));
            (Vec2::new(any(410.0, 450.0), any(210.0, 250.0)), target, any(0.8, 1.0))
        }
    };
    let run = Vec2::from_angle(any(0.0, TAU)) * any(0.0, TOP_SPEED);
    let flip = |vector: Vec2| Vec2::new(vector.x * flips[0], vector.y * flips[1]);
    Case { kind, origin: flip(origin), kick: Kick { direction: flip(target - origin), power, lift }, run }
}
