use touchline_match::{Luck, Seed, Side};

use crate::football::ball::BallModel;
use crate::football::instruction::Advice;
use crate::football::snapshot::SnapshotHistory;
use crate::football::view::View;

/// What one team's imports answer from: nothing but what the team has been shown.
pub struct Imports {
    pub view: View,
    /// The team's predictor, in its own frame.
    pub model: BallModel,
    /// Only for placing its drawings.
    pub side: Side,
    pub snapshots: SnapshotHistory,
    /// With the tick on which each arrived.
    pub advice: Vec<(u32, Advice)>,
}

impl Imports {
    pub fn new(predictor: &BallModel, luck: Luck, side: Side) -> Imports {
        Imports {
            view: View::default(),
            model: predictor.seen_from(side),
            side,
            snapshots: SnapshotHistory::new(luck, side),
            advice: Vec::new(),
        }
    }

    /// Before each call into the team.
    #[inline]
    pub fn see(&mut self, view: &View) {
        self.view = *view;
        self.snapshots.see(view);
    }
}

impl Default for Imports {
    fn default() -> Imports {
        Imports::new(&BallModel::STANDARD, Luck::new(Seed::default()), Side::Left)
    }
}
