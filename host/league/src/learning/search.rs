//! CMA-ES with a diagonal covariance (Ros and Hansen, "A simple modification in CMA-ES achieving linear time and space
//! complexity", 2008), in the unit cube. Matches are too noisy to show how parameters vary together. The constants are
//! those of Hansen's tutorial (arXiv:1604.00772).

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};
use touchline_match::{Seed, Stream};

const FIRST_SPREAD: f64 = 0.2;
/// Noise makes a spread drift. Below the first, no difference between candidates could be seen again.
const SPREADS: [f64; 2] = [0.06, 0.3];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Search {
    pub seed: Seed,
    /// How many have been scored.
    pub generation: u32,
    step: f64,
    axes: Vec<Axis>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Axis {
    mean: f64,
    variance: f64,
    /// Where the mean has lately been going: as it is, and in standard deviations.
    path: f64,
    step_path: f64,
}

impl Search {
    pub fn new(start: &[f64], seed: Seed) -> Search {
        let axes = start.iter().map(|&mean| Axis { mean, variance: 1.0, path: 0.0, step_path: 0.0 });
        Search { seed, generation: 0, step: FIRST_SPREAD, axes: axes.collect() }
    }

    pub fn mean(&self) -> Vec<f64> {
        self.axes.iter().map(|axis| axis.mean).collect()
    }

    /// One that falls outside the cube is brought to its nearest side.
    pub fn candidate(&self, number: usize) -> Vec<f64> {
        let purpose: [&[u8]; 3] = [b"candidate", &self.generation.to_le_bytes(), &(number as u32).to_le_bytes()];
        let mut chance = Stream::new(self.seed, &purpose);
        let mut uniform = || ((chance.bits() >> 11) + 1) as f64 / (1_u64 << 53) as f64;
        // Box and Muller's method.
        let mut normal = || (-2.0 * libm::log(uniform())).sqrt() * libm::cos(TAU * uniform());
        self.axes.iter().map(|axis| (axis.mean + self.step * axis.variance.sqrt() * normal()).clamp(0.0, 1.0)).collect()
    }

    /// `scores` has each candidate's, and higher is better.
    pub fn next(&self, scores: &[i64]) -> Search {
        let mut ranked = Vec::from_iter(0..scores.len());
        ranked.sort_by_key(|&number| -scores[number]);
        let best = Vec::from_iter(ranked[..scores.len() / 2].iter().map(|&number| self.candidate(number)));
        let raw = Vec::from_iter((1..=best.len()).map(|rank| libm::log((best.len() as f64 + 0.5) / rank as f64)));
        let weights = Vec::from_iter(raw.iter().map(|weight| weight / raw.iter().sum::<f64>()));

        let (size, mass) = (self.axes.len() as f64, 1.0 / weights.iter().map(|weight| weight * weight).sum::<f64>());
        let step_rate = (mass + 2.0) / (size + mass + 5.0);
        let damping = 1.0 + step_rate + 2.0 * (((mass - 1.0) / (size + 1.0)).sqrt() - 1.0).max(0.0);
        let path_rate = (4.0 + mass / size) / (size + 4.0 + 2.0 * mass / size);
        let rank_one = 2.0 / ((size + 1.3) * (size + 1.3) + mass);
        let rank_many = (2.0 * (mass - 2.0 + 1.0 / mass) / ((size + 2.0) * (size + 2.0) + mass)).min(1.0 - rank_one);
        let fade = |path: f64, rate: f64, news: f64| (1.0 - rate) * path + (rate * (2.0 - rate) * mass).sqrt() * news;

        let advance = |(at, axis): (usize, &Axis)| {
            let moves = best.iter().zip(&weights).map(|(one, weight)| ((one[at] - axis.mean) / self.step, weight));
            let (moved, squares) =
                moves.fold((0.0, 0.0), |(sum, squares), (by, weight)| (sum + weight * by, squares + weight * by * by));
            let path = fade(axis.path, path_rate, moved);
            Axis {
                mean: axis.mean + self.step * moved,
                variance: (1.0 - rank_one - rank_many) * axis.variance + rank_one * path * path + rank_many * squares,
                path,
                step_path: fade(axis.step_path, step_rate, moved / axis.variance.sqrt()),
            }
        };
        let mut axes = Vec::from_iter(self.axes.iter().enumerate().map(advance));
        let length = axes.iter().map(|axis| axis.step_path * axis.step_path).sum::<f64>().sqrt();
        let usual_length = size.sqrt() * (1.0 - 1.0 / (4.0 * size) + 1.0 / (21.0 * size * size));
        let step =
            (self.step * libm::exp(step_rate / damping * (length / usual_length - 1.0))).clamp(SPREADS[0], SPREADS[1]);
        let [least, most] = SPREADS.map(|spread| (spread / step) * (spread / step));
        axes.iter_mut().for_each(|axis| axis.variance = axis.variance.clamp(least, most));
        Search { seed: self.seed, generation: self.generation + 1, step, axes }
    }
}

/// The best guess after these generations. Noise keeps the mean wandering about the best place, so it is the average
/// of the later half.
pub(super) fn estimate(searches: &[Search]) -> Vec<f64> {
    let later = &searches[searches.len() / 2..];
    let average = |at: usize| later.iter().map(|search| search.axes[at].mean).sum::<f64>() / later.len() as f64;
    (0..searches[0].axes.len()).map(average).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_top_of_a_hill_through_noise_even_at_an_edge() {
        let (top, seed) = ([0.8, 0.15, 0.5, 1.0], Seed::from_bits(1));
        let (mut searches, mut noise) = (vec![Search::new(&[0.1, 0.9, 0.0, 0.3], seed)], Stream::new(seed, &[]));
        for _ in 0..100 {
            let search = &searches[searches.len() - 1];
            let mut score = |place: Vec<f64>| {
                let distance: f64 = place.iter().zip(top).map(|(at, top)| (at - top) * (at - top)).sum();
                (f64::from(noise.between(-7.0, 7.0)) - 30.0 * distance).round() as i64
            };
            searches.push(search.next(&Vec::from_iter((0..32).map(|number| score(search.candidate(number))))));
        }
        let found = estimate(&searches);
        assert!(found.iter().zip(top).all(|(found, top)| (found - top).abs() < 0.08), "{found:?}");
    }
}
