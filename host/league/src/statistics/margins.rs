//! Goal differences as evidence. They go on telling teams apart when one wins every match.

use std::collections::BTreeMap;

use serde::Serialize;

use super::sample::Sample;

/// How many pairs of matches had each goal difference in all.
#[derive(Clone, Debug, Default)]
pub struct Margins {
    counts: BTreeMap<i64, u32>,
    /// The most goals that either team scored in a match.
    highest_score: u32,
}

/// The goal difference of an average match, with its interval.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct GoalDifference {
    #[serde(rename = "goal_difference")]
    pub estimate: f64,
    #[serde(rename = "goal_difference_low")]
    pub low: f64,
    #[serde(rename = "goal_difference_high")]
    pub high: f64,
}

impl Margins {
    /// Each match's score has the same team's goals first.
    pub fn add(&mut self, pair: [[u32; 2]; 2]) {
        let margin = pair.iter().map(|&[ours, theirs]| i64::from(ours) - i64::from(theirs)).sum();
        *self.counts.entry(margin).or_default() += 1;
        self.highest_score = pair.into_iter().flatten().fold(self.highest_score, u32::max);
    }

    pub fn mean(&self) -> f64 {
        let total: f64 = self.counts.iter().map(|(&margin, &count)| margin as f64 * f64::from(count)).sum();
        total / (2.0 * f64::from(self.counts.values().sum::<u32>().max(1)))
    }

    /// With an interval that is `z` standard deviations wide.
    pub(crate) fn within(&self, z: f64) -> GoalDifference {
        let widest = self.widest();
        let [low, high] = self.sample(widest).interval(z).map(|share| (2.0 * share - 1.0) * widest);
        GoalDifference { estimate: self.mean(), low, high }
    }

    /// The pairs, and these differences a match, all on one scale from 0 to 1.
    pub(crate) fn beside(&self, differences: [f64; 2]) -> (Sample, [f64; 2]) {
        let widest = differences.iter().fold(self.widest(), |widest, one| widest.max(one.abs() + 0.5));
        (self.sample(widest), differences.map(|one| 0.5 + 0.5 * one / widest))
    }

    /// Any match might yet be won or lost by this much. The goal limit would be safer still, but in a match that is
    /// played to full time it may be a thousand.
    fn widest(&self) -> f64 {
        f64::from(self.highest_score.max(1))
    }

    fn sample(&self, widest: f64) -> Sample {
        Sample::new(self.counts.iter().map(|(&margin, &count)| (0.5 + 0.25 * margin as f64 / widest, count.into())))
    }
}

#[cfg(test)]
mod tests;
