//! Bradley-Terry ratings on the Elo scale (Bradley and Terry, Biometrika 39, 1952).
//!
//! A pair's share of the points is one observation, fitted by quasi-likelihood (Wedderburn,
//! Biometrika 61, 1974): its variance is taken to be a coin's times a factor that is estimated from
//! the league, since draws and shared luck make pairs less variable than coins. A wide normal prior
//! keeps a perfect record finite. Only totals go in, so the order of matches cannot matter.

use nalgebra::DVector;

use super::curvature::Curvature;
use super::pairs::{ELO_PER_LOGIT, Elo, Pentanomial, Z_95};

pub(super) const AVERAGE: f64 = 1500.0;
/// The prior's standard deviation, in Elo.
const PRIOR_SPREAD: f64 = 1000.0;
const PRIOR_PRECISION: f64 = (ELO_PER_LOGIT / PRIOR_SPREAD) * (ELO_PER_LOGIT / PRIOR_SPREAD);
/// The variance factor starts at a coin's, with the weight of this much observed variance.
const COIN_WEIGHT: f64 = 0.5;

/// For each two teams that met, the first's pairs against the second.
pub(crate) type Evidence = Vec<((usize, usize), Pentanomial)>;

/// The evidence, laid out for going through it many times.
struct Fit {
    meetings: Vec<[u32; 2]>,
    /// Of each meeting: how many pairs, and the first team's share of them.
    pairs: Vec<[f64; 2]>,
    /// In log-odds.
    strengths: DVector<f64>,
}

/// Each team's rating, with an interval for its distance from the average of them all.
pub(crate) fn rate(teams: usize, evidence: &Evidence) -> Vec<Elo> {
    let fit = Fit::new(teams, evidence);
    let inverse = fit.derivatives().1.inverse();
    let dispersion = fit.dispersion(evidence, teams as f64 - PRIOR_PRECISION * inverse.trace());

    // With curvature H = F + λI, the covariance is H⁻¹(φF + λI)H⁻¹ = φH⁻¹ + (1 − φ)λH⁻². The average
    // is known only from the prior, with variance 1/(λn), and ratings are measured from it.
    let of_average = 1.0 / (PRIOR_PRECISION * teams as f64);
    let rating = |team: usize| {
        let from_prior = (1.0 - dispersion) * PRIOR_PRECISION * inverse.column(team).norm_squared();
        fit.elo(team, dispersion * inverse[(team, team)] + from_prior - of_average)
    };
    (0..teams).map(rating).collect()
}

/// The same ratings, in a time that grows only with the evidence. Each interval takes the opponents' ratings to be
/// exact, and so is a little too narrow.
pub(crate) fn rate_quickly(teams: usize, evidence: &Evidence) -> Vec<Elo> {
    let fit = Fit::new(teams, evidence);
    let (information, dispersion) = (fit.derivatives().1.diagonal, fit.dispersion(evidence, teams as f64));
    (0..teams).map(|team| fit.elo(team, dispersion / information[team])).collect()
}

impl Fit {
    /// Newton's method, with its steps limited so that it cannot overshoot on lopsided results.
    fn new(teams: usize, evidence: &Evidence) -> Fit {
        let mut fit = Fit {
            meetings: evidence.iter().map(|&((a, b), _)| [a as u32, b as u32]).collect(),
            pairs: evidence.iter().map(|(_, pairs)| [f64::from(pairs.pairs()), pairs.score()]).collect(),
            strengths: DVector::zeros(teams),
        };
        for _ in 0..100 {
            let (gradient, curvature) = fit.derivatives();
            let step = curvature.solve(&gradient);
            let longest = step.amax();
            fit.strengths += step / (longest / 2.0).max(1.0);
            if longest < 1e-7 {
                break;
            }
        }
        fit
    }

    /// The share that the first team of each meeting is expected to take.
    fn expected(&self) -> impl Iterator<Item = f64> {
        let odds = Vec::from_iter(self.strengths.iter().map(|&strength| libm::exp(strength)));
        self.meetings.iter().map(move |&[a, b]| odds[a as usize] / (odds[a as usize] + odds[b as usize]))
    }

    /// The gradient of the log posterior, and its curvature.
    fn derivatives(&self) -> (DVector<f64>, Curvature<'_>) {
        let mut gradient = Vec::from_iter(self.strengths.iter().map(|strength| -strength * PRIOR_PRECISION));
        let mut diagonal = vec![PRIOR_PRECISION; gradient.len()];
        let add = |((&[a, b], &[count, score]), expected): ((&[u32; 2], &[f64; 2]), f64)| {
            let (surprise, information) = (count * (score - expected), count * expected * (1.0 - expected));
            gradient[a as usize] += surprise;
            gradient[b as usize] -= surprise;
            diagonal[a as usize] += information;
            diagonal[b as usize] += information;
            information
        };
        let information = self.meetings.iter().zip(&self.pairs).zip(self.expected()).map(add).collect();
        (gradient.into(), Curvature { meetings: &self.meetings, information, diagonal: diagonal.into() })
    }

    /// How variable pairs are, as a share of how variable coins would be. Fitting `parameters` ratings
    /// hides about that many pairs' worth of variance.
    fn dispersion(&self, evidence: &Evidence, parameters: f64) -> f64 {
        let (mut observed, mut of_coins, mut count) = (0.0, 0.0, 0.0);
        for ((_, pairs), expected) in evidence.iter().zip(self.expected()) {
            observed += pairs.squared_error(expected);
            of_coins += f64::from(pairs.pairs()) * expected * (1.0 - expected);
            count += f64::from(pairs.pairs());
        }
        let visible = (1.0 - parameters / f64::max(count, 1.0)).max(0.0);
        ((observed + COIN_WEIGHT) / (of_coins * visible + COIN_WEIGHT)).min(1.0)
    }

    fn elo(&self, team: usize, variance: f64) -> Elo {
        let estimate = AVERAGE + ELO_PER_LOGIT * self.strengths[team];
        let margin = Z_95 * ELO_PER_LOGIT * variance.max(0.0).sqrt();
        Elo { estimate, low: estimate - margin, high: estimate + margin }
    }
}

#[cfg(test)]
mod tests;
