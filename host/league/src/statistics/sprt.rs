//! A sequential probability ratio test on pairs of matches (Wald, 1945), generalised as chess engine
//! testers do: each hypothesis fixes only the expected points or goal difference, and is given the
//! distribution with that mean that best explains the pairs.

use serde::Serialize;

use super::margins::Margins;
use super::pairs::{ELO_PER_LOGIT, Pentanomial, logistic};
use super::sample::{Sample, boundary};
use crate::error::Result;
use crate::error::refusal::Refusal;

/// Before this, the shape of the distribution is too poorly known to trust.
const FEWEST_PAIRS: u32 = 200;
/// The odds against a hypothesis, whatever the distribution, that allow a verdict before then.
const OVERWHELMING: f64 = 10_000.0;

/// Is the Elo difference `elo0` or less, or `elo1` or more?
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
    /// The chance of "better" when it is `elo0`.
    pub alpha: f64,
    /// The chance of "not better" when it is `elo1`.
    pub beta: f64,
    /// Goal differences a match, which are then tested in place of `elo0` and `elo1`.
    pub margins: Option<[f64; 2]>,
}

/// All that a test may go by.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub points: Pentanomial,
    pub goals: Margins,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, utoipa::ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Decision {
    Better,
    NotBetter,
    Undecided,
}

impl Sprt {
    pub const STANDARD: Sprt = Sprt { elo0: 0.0, elo1: 20.0, alpha: 0.05, beta: 0.05, margins: None };

    pub fn check(&self) -> Result<()> {
        if !(-1000.0..self.elo1).contains(&self.elo0) || self.elo1 > 1000.0 {
            return Err(Refusal::EloBounds { elo0: self.elo0, elo1: self.elo1 }.into());
        }
        if let Some([margin0, margin1]) = self.margins.filter(|&[low, high]| !(-1e6 < low && low < high && high < 1e6))
        {
            return Err(Refusal::Margins { margin0, margin1 }.into());
        }
        match [("alpha", self.alpha), ("beta", self.beta)].into_iter().find(|(_, rate)| !(1e-6..0.5).contains(rate)) {
            Some((name, rate)) => Err(Refusal::ErrorRate { name, rate }.into()),
            None => Ok(()),
        }
    }

    /// The log-likelihood ratios at which it decides against and for. Wald's usual bounds are a little
    /// narrower, and only approximately keep to the error rates; these are his rigorous ones.
    pub fn bounds(&self) -> (f64, f64) {
        (libm::log(self.beta), -libm::log(self.alpha))
    }

    pub fn llr(&self, pairs: &Evidence) -> f64 {
        let (sample, [null, alternative]) = self.weigh(pairs);
        sample.log_likelihood(alternative) - sample.log_likelihood(null)
    }

    pub fn decide(&self, pairs: &Evidence) -> Decision {
        let (llr, (lower, upper), (sample, [null, alternative])) = (self.llr(pairs), self.bounds(), self.weigh(pairs));
        let is_enough = |odds: f64| pairs.points.pairs() >= FEWEST_PAIRS || odds >= libm::log(OVERWHELMING);
        if llr >= upper && is_enough(sample.winnings(null, 0.5 / null)) {
            Decision::Better
        } else if llr <= lower && is_enough(sample.winnings(alternative, -0.5 / (1.0 - alternative))) {
            Decision::NotBetter
        } else {
            Decision::Undecided
        }
    }

    /// For a number of pairs that was fixed beforehand. At the usual error rates, it is what the 95% interval shows.
    pub fn decide_fixed(&self, Evidence { points, goals }: &Evidence) -> Decision {
        let (below, above) = (deviations(self.alpha), deviations(self.beta));
        let (low, high, [null, alternative]) = match self.margins {
            Some(margins) => (goals.within(below).low, goals.within(above).high, margins),
            None => (points.elo_within(below).low, points.elo_within(above).high, [self.elo0, self.elo1]),
        };
        if low > null {
            Decision::Better
        } else if high < alternative {
            Decision::NotBetter
        } else {
            Decision::Undecided
        }
    }

    /// The pairs as numbers from 0 to 1, and their mean under each hypothesis.
    fn weigh(&self, Evidence { points, goals }: &Evidence) -> (Sample, [f64; 2]) {
        match self.margins {
            Some(margins) => goals.beside(margins),
            None => (Sample::new(points.shares()), [self.elo0, self.elo1].map(|elo| logistic(elo / ELO_PER_LOGIT))),
        }
    }
}

impl Evidence {
    /// One team's half-points from each match of a pair, and the scores with its goals first.
    pub fn add(&mut self, halves: [usize; 2], scores: [[u32; 2]; 2]) {
        self.points.0[halves[0] + halves[1]] += 1;
        self.goals.add(scores);
    }
}

impl From<Pentanomial> for Evidence {
    fn from(points: Pentanomial) -> Evidence {
        Evidence { points, goals: Margins::default() }
    }
}

/// How many standard deviations a normal variable strays past, either way, with this chance.
fn deviations(chance: f64) -> f64 {
    boundary(0.0, 10.0, |z| libm::erfc(z / std::f64::consts::SQRT_2) > chance)
}

#[cfg(test)]
mod tests;
