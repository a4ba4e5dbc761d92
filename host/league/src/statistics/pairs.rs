//! Pairs of matches as evidence. The two of a pair share their luck, so they are one observation.

use serde::Serialize;
use touchline_match::{Side, Verdict};

/// Elo points in one unit of log-odds.
pub(crate) const ELO_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;
/// Standard deviations either side of a 95% interval.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;
/// Stands for an interval's missing end, since JSON has no infinity.
const UNBOUNDED: f64 = 9999.0;

/// How many pairs a team took 0, ½, 1, 1½ and 2 points from, a win being 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pentanomial(pub [u32; 5]);

/// An Elo figure with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Elo {
    pub estimate: f64,
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Bound {
    Lower,
    Upper,
}

/// A team's half-points from one match. When both forfeit both lose, which tells them apart no more
/// than a draw does.
pub(crate) fn half_points(verdicts: [Verdict; 2], side: Side) -> usize {
    match (verdicts[side], verdicts[side.other()]) {
        (Verdict::Win, _) => 2,
        (_, Verdict::Win) => 0,
        _ => 1,
    }
}

pub(crate) fn logistic(logit: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-logit))
}

impl Pentanomial {
    pub fn pairs(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The share of the points taken; a half if there are no pairs.
    pub fn score(&self) -> f64 {
        if self.pairs() == 0 {
            return 0.5;
        }
        self.shares().map(|(share, count)| share * count).sum::<f64>() / f64::from(self.pairs())
    }

    /// The Elo difference, with its 95% interval.
    pub fn elo(&self) -> Elo {
        self.elo_within(Z_95)
    }

    /// Which end of the interval is all that is known, if every point went one way.
    pub fn bound(&self) -> Option<Bound> {
        match self.0 {
            [0, 0, 0, 0, (1..)] => Some(Bound::Lower),
            [(1..), 0, 0, 0, 0] => Some(Bound::Upper),
            _ => None,
        }
    }

    /// With Wilson's interval, `z` standard deviations wide, for as many coin flips as would be equally precise.
    /// A perfect record's estimate is as if one match had been drawn, which keeps it finite.
    pub(crate) fn elo_within(&self, z: f64) -> Elo {
        let pairs = f64::from(self.pairs().max(1));
        let score = self.score().clamp(0.25 / pairs, 1.0 - 0.25 / pairs);
        let coin = score * (1.0 - score);
        // One imaginary pair as variable as a coin keeps a run of tied pairs from looking certain.
        let flips = pairs * coin * pairs / (self.squared_error(self.score()) + coin);

        let weight = z * z / flips;
        let centre = (score + weight / 2.0) / (1.0 + weight);
        let spread = (weight * coin + weight * weight / 4.0).sqrt() / (1.0 + weight);
        // Pairs that all went one way have no variance, but cannot show that a rare one would not go the other.
        // So no record proves more than winning every one of as many flips as there were pairs.
        let surest = pairs / (pairs + z * z);
        let elo = |score: f64| ELO_PER_LOGIT * libm::log(score / (1.0 - score));
        let (low, high) = match self.bound() {
            Some(Bound::Lower) => (elo(surest), UNBOUNDED),
            Some(Bound::Upper) => (-UNBOUNDED, -elo(surest)),
            None => (elo((centre - spread).min(surest)), elo((centre + spread).max(1.0 - surest))),
        };
        Elo { estimate: elo(score), low, high }
    }

    /// Each outcome as a share of a pair's points, with its count.
    pub(crate) fn shares(&self) -> impl Iterator<Item = (f64, f64)> + Clone + use<> {
        [0.0, 0.25, 0.5, 0.75, 1.0].into_iter().zip(self.0.map(f64::from))
    }

    pub(crate) fn squared_error(&self, expected: f64) -> f64 {
        self.shares().map(|(share, count)| count * (share - expected) * (share - expected)).sum()
    }
}
