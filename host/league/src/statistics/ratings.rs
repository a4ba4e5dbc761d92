//! Bradley-Terry ratings on the Elo scale (Bradley and Terry, Biometrika 39, 1952).
//!
//! A pair's share of the points is one observation, fitted by quasi-likelihood (Wedderburn,
//! Biometrika 61, 1974): its variance is taken to be a coin's times a factor that is estimated from
//! the league, since draws and shared luck make pairs less variable than coins. A wide normal prior
//! keeps a perfect record finite. Only totals go in, so the order of matches cannot matter.

use std::collections::BTreeMap;

use nalgebra::{Cholesky, DMatrix, DVector};

use super::pairs::{ELO_PER_LOGIT, Elo, Pentanomial, Z_95, logistic};

const AVERAGE: f64 = 1500.0;
/// The prior's standard deviation, in Elo.
const PRIOR_SPREAD: f64 = 1000.0;
const PRIOR_PRECISION: f64 = (ELO_PER_LOGIT / PRIOR_SPREAD) * (ELO_PER_LOGIT / PRIOR_SPREAD);
/// The variance factor starts at a coin's, with the weight of this much observed variance.
const COIN_WEIGHT: f64 = 0.5;

/// For each two teams that met, the first's pairs against the second.
pub(crate) type Evidence = BTreeMap<(usize, usize), Pentanomial>;

/// Each team's rating, with an interval for its distance from the average of them all.
pub(crate) fn rate(teams: usize, evidence: &Evidence) -> Vec<Elo> {
    let strengths = fit(teams, evidence);
    let (_, curvature) = derivatives(&strengths, evidence);
    let inverse = factorise(curvature).inverse();
    let dispersion = dispersion(&strengths, evidence, teams as f64 - PRIOR_PRECISION * inverse.trace());

    // With curvature H = F + λI, the covariance is H⁻¹(φF + λI)H⁻¹ = φH⁻¹ + (1 − φ)λH⁻². The average
    // is known only from the prior, with variance 1/(λn), and ratings are measured from it.
    let of_average = 1.0 / (PRIOR_PRECISION * teams as f64);
    let rating = |team: usize| {
        let from_prior = (1.0 - dispersion) * PRIOR_PRECISION * inverse.column(team).norm_squared();
        let variance = dispersion * inverse[(team, team)] + from_prior - of_average;
        let (estimate, margin) =
            (AVERAGE + ELO_PER_LOGIT * strengths[team], Z_95 * ELO_PER_LOGIT * variance.max(0.0).sqrt());
        Elo { estimate, low: estimate - margin, high: estimate + margin }
    };
    (0..teams).map(rating).collect()
}

/// Newton's method, with its steps limited so that it cannot overshoot on lopsided results.
fn fit(teams: usize, evidence: &Evidence) -> DVector<f64> {
    let mut strengths = DVector::zeros(teams);
    for _ in 0..100 {
        let (gradient, curvature) = derivatives(&strengths, evidence);
        let step = factorise(curvature).solve(&gradient);
        let longest = step.amax();
        strengths += step / (longest / 2.0).max(1.0);
        if longest < 1e-9 {
            break;
        }
    }
    strengths
}

/// The gradient of the log posterior, and its curvature negated.
fn derivatives(strengths: &DVector<f64>, evidence: &Evidence) -> (DVector<f64>, DMatrix<f64>) {
    let mut gradient = -strengths * PRIOR_PRECISION;
    let mut curvature = DMatrix::from_diagonal_element(strengths.len(), strengths.len(), PRIOR_PRECISION);
    for (&(a, b), pairs) in evidence {
        let (expected, count) = (logistic(strengths[a] - strengths[b]), f64::from(pairs.pairs()));
        let (surprise, information) = (count * (pairs.score() - expected), count * expected * (1.0 - expected));
        gradient[a] += surprise;
        gradient[b] -= surprise;
        for (cell, sign) in [((a, a), 1.0), ((b, b), 1.0), ((a, b), -1.0), ((b, a), -1.0)] {
            curvature[cell] += sign * information;
        }
    }
    (gradient, curvature)
}

/// How variable pairs are, as a share of how variable coins would be. Fitting `parameters` ratings
/// hides about that many pairs' worth of variance.
fn dispersion(strengths: &DVector<f64>, evidence: &Evidence, parameters: f64) -> f64 {
    let (mut observed, mut of_coins, mut count) = (0.0, 0.0, 0.0);
    for (&(a, b), pairs) in evidence {
        let expected = logistic(strengths[a] - strengths[b]);
        observed += pairs.squared_error(expected);
        of_coins += f64::from(pairs.pairs()) * expected * (1.0 - expected);
        count += f64::from(pairs.pairs());
    }
    let visible = (1.0 - parameters / f64::max(count, 1.0)).max(0.0);
    ((observed + COIN_WEIGHT) / (of_coins * visible + COIN_WEIGHT)).min(1.0)
}

fn factorise(curvature: DMatrix<f64>) -> Cholesky<f64, nalgebra::Dyn> {
    Cholesky::new(curvature).expect("the prior makes the curvature positive definite")
}

#[cfg(test)]
mod tests;
