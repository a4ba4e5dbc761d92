//! A comparison's results from each of its positions.

use serde::Serialize;
use touchline_match::{Position, Side, Success, Verdict};

#[derive(Clone, Debug, Serialize)]
pub struct PositionTally {
    pub name: String,
    pub pairs: u32,
    /// A's share of the points.
    pub share: f64,
    /// What a drill asks for.
    pub success: Option<Success>,
    /// How often A did that, and how often B did. Each has one try in a pair.
    pub succeeded: Option<[u32; 2]>,
}

impl PositionTally {
    pub(super) fn new(Position { name, success, .. }: &Position) -> PositionTally {
        PositionTally {
            name: name.clone(),
            pairs: 0,
            share: 0.0,
            success: *success,
            succeeded: success.map(|_| [0; 2]),
        }
    }

    /// `verdicts` are those of the match with A at the left, and then of the other.
    pub(super) fn add(&mut self, half_points: usize, verdicts: [[Verdict; 2]; 2]) {
        self.pairs += 1;
        self.share += (half_points as f64 / 4.0 - self.share) / f64::from(self.pairs);
        if let Some((side, succeeded)) = self.success.map(Success::side).zip(self.succeeded.as_mut()) {
            for (count, leg) in succeeded.iter_mut().zip::<[Side; 2]>([side, side.other()]) {
                *count += u32::from(verdicts[leg][side] == Verdict::Win);
            }
        }
    }
}
