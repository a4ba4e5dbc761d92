//! What a sample of numbers from 0 to 1 says of their mean, whatever their distribution.

/// Each number that was seen, with how often.
pub(crate) struct Sample(Vec<(f64, f64)>);

impl Sample {
    pub fn new(counts: impl Iterator<Item = (f64, f64)>) -> Sample {
        Sample(counts.filter(|&(_, count)| count > 0.0).collect())
    }

    /// The log of the fortune of a gambler who bets `stake` on each number beating `mean`. If that is the
    /// true mean, the fortune ever reaches k with a chance of at most 1/k (Ville's inequality).
    pub fn winnings(&self, mean: f64, stake: f64) -> f64 {
        self.0.iter().map(|(share, count)| count * libm::log1p(stake * (share - mean))).sum()
    }

    /// The log-likelihood of the best distribution with this mean, less that of the best of all. By
    /// duality it is minus the winnings of the best stake that could never bankrupt the gambler. Numbers
    /// that have not been seen stay possible, which is what keeps a run of equal ones from misleading.
    pub fn log_likelihood(&self, mean: f64) -> f64 {
        let slope = |stake: f64| -> f64 {
            self.0.iter().map(|(share, count)| count * (share - mean) / (1.0 + stake * (share - mean))).sum()
        };
        -self.winnings(mean, boundary(-1.0 / (1.0 - mean), 1.0 / mean, |stake| slope(stake) > 0.0))
    }

    /// The least and the greatest mean whose likelihood is within `z` standard deviations of the best.
    pub fn interval(&self, z: f64) -> [f64; 2] {
        let size: f64 = self.0.iter().map(|(_, count)| count).sum();
        let mean = self.0.iter().map(|(share, count)| share * count).sum::<f64>() / size;
        let is_ruled_out = |mean| -2.0 * self.log_likelihood(mean) > z * z;
        let low = if mean > 0.0 { boundary(0.0, mean, is_ruled_out) } else { 0.0 };
        [low, if mean < 1.0 { boundary(mean, 1.0, |mean| !is_ruled_out(mean)) } else { 1.0 }]
    }
}

/// Where `is_below` stops being true.
pub(crate) fn boundary(mut low: f64, mut high: f64, is_below: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..40 {
        let middle = (low + high) / 2.0;
        *(if is_below(middle) { &mut low } else { &mut high }) = middle;
    }
    (low + high) / 2.0
}
