use touchline_match::{Luck, Seed, Side};

use crate::football::ball::BallModel;
use crate::football::instruction::Advice;
use crate::football::snapshot::SnapshotHistory;
use crate::football::view::View;

/// What one team's imports answer from: nothing but what the team has been shown, or has made up.
pub struct Imports {
    real: Outlook,
    /// The latest last.
    pub imagined: Vec<Outlook>,
    /// The team's predictor: in its own frame and in its opponent's, and then the other way round.
    models: [[BallModel; 2]; 2],
    /// Only for placing its drawings.
    side: Side,
    pub snapshots: SnapshotHistory,
    /// With the tick on which each arrived.
    pub advice: Vec<(u32, Advice)>,
}

/// What the tools answer about.
#[derive(Default)]
pub struct Outlook {
    pub view: View,
    /// Whether it is the opponent's.
    pub is_turned: bool,
}

impl Imports {
    pub fn new(predictor: &BallModel, luck: Luck, side: Side) -> Imports {
        let both = |side: Side| [predictor.seen_from(side), predictor.seen_from(side.other())];
        Imports {
            real: Outlook::default(),
            imagined: Vec::new(),
            models: [both(side), both(side.other())],
            side,
            snapshots: SnapshotHistory::new(luck, side),
            advice: Vec::new(),
        }
    }

    /// Before each call into the team.
    #[inline]
    pub fn show(&mut self, view: &View) {
        self.real.view = *view;
        self.imagined.clear();
        self.snapshots.see(view);
    }

    #[inline]
    pub fn outlook(&self) -> &Outlook {
        self.imagined.last().unwrap_or(&self.real)
    }

    #[inline]
    pub fn view(&self) -> &View {
        &self.outlook().view
    }

    /// In the view's frame, and in the other.
    #[inline]
    pub fn models(&self) -> &[BallModel; 2] {
        &self.models[usize::from(self.outlook().is_turned)]
    }

    #[inline]
    pub fn model(&self) -> &BallModel {
        &self.models()[0]
    }

    /// The end from which the view is seen.
    pub fn side(&self) -> Side {
        if self.outlook().is_turned { self.side.other() } else { self.side }
    }
}

impl Default for Imports {
    fn default() -> Imports {
        Imports::new(&BallModel::STANDARD, Luck::new(Seed::default()), Side::Left)
    }
}
