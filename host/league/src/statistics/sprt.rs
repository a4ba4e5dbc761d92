//! A sequential probability ratio test on pairs of matches (Wald, 1945), generalised as chess engine
//! testers do: each hypothesis fixes only the expected score, and is given the pentanomial
//! distribution with that mean that best explains the pairs.

use serde::Serialize;

use super::pairs::{ELO_PER_LOGIT, Pentanomial, logistic};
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, utoipa::ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Decision {
    Better,
    NotBetter,
    Undecided,
}

impl Sprt {
    pub const STANDARD: Sprt = Sprt { elo0: 0.0, elo1: 20.0, alpha: 0.05, beta: 0.05 };

    pub fn check(&self) -> Result<()> {
        if !(-1000.0..self.elo1).contains(&self.elo0) || self.elo1 > 1000.0 {
            return Err(Refusal::EloBounds { elo0: self.elo0, elo1: self.elo1 }.into());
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

    pub fn llr(&self, pairs: &Pentanomial) -> f64 {
        let [null, alternative] = self.scores();
        log_likelihood(pairs, alternative) - log_likelihood(pairs, null)
    }

    pub fn decide(&self, pairs: &Pentanomial) -> Decision {
        let (llr, (lower, upper), [null, alternative]) = (self.llr(pairs), self.bounds(), self.scores());
        let is_enough = |evidence: f64| pairs.pairs() >= FEWEST_PAIRS || evidence >= libm::log(OVERWHELMING);
        if llr >= upper && is_enough(winnings(pairs, null, 0.5 / null)) {
            Decision::Better
        } else if llr <= lower && is_enough(winnings(pairs, alternative, -0.5 / (1.0 - alternative))) {
            Decision::NotBetter
        } else {
            Decision::Undecided
        }
    }

    /// For a number of pairs that was fixed beforehand. At the usual error rates, it is what the 95% interval shows.
    pub fn decide_fixed(&self, pairs: &Pentanomial) -> Decision {
        if pairs.elo_within(deviations(self.alpha)).low > self.elo0 {
            Decision::Better
        } else if pairs.elo_within(deviations(self.beta)).high < self.elo1 {
            Decision::NotBetter
        } else {
            Decision::Undecided
        }
    }

    fn scores(&self) -> [f64; 2] {
        [self.elo0, self.elo1].map(|elo| logistic(elo / ELO_PER_LOGIT))
    }
}

/// How many standard deviations a normal variable strays past, either way, with this chance.
fn deviations(chance: f64) -> f64 {
    boundary(0.0, 10.0, |z| libm::erfc(z / std::f64::consts::SQRT_2) > chance)
}

/// Where `is_below` stops being true.
fn boundary(mut low: f64, mut high: f64, is_below: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..40 {
        let middle = (low + high) / 2.0;
        *(if is_below(middle) { &mut low } else { &mut high }) = middle;
    }
    (low + high) / 2.0
}

/// The log of the fortune of a gambler who bets `stake` on each pair beating `mean`. If that is the
/// true mean, the fortune ever reaches k with a chance of at most 1/k (Ville's inequality).
fn winnings(pairs: &Pentanomial, mean: f64, stake: f64) -> f64 {
    let seen = pairs.shares().filter(|&(_, count)| count > 0.0);
    seen.map(|(share, count)| count * libm::log1p(stake * (share - mean))).sum()
}

/// The log-likelihood of the best distribution with this mean, less that of the best of all. By
/// duality it is minus the winnings of the best stake that could never bankrupt the gambler. Outcomes
/// that have not been seen stay possible, which is what keeps a run of tied pairs from misleading.
fn log_likelihood(pairs: &Pentanomial, mean: f64) -> f64 {
    let slope = |stake: f64| -> f64 {
        let seen = pairs.shares().filter(|&(_, count)| count > 0.0);
        seen.map(|(share, count)| count * (share - mean) / (1.0 + stake * (share - mean))).sum()
    };
    -winnings(pairs, mean, boundary(-1.0 / (1.0 - mean), 1.0 / mean, |stake| slope(stake) > 0.0))
}

#[cfg(test)]
mod tests;
