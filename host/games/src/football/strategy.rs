use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A way of playing: goalkeeping, or one of the thirteen. The order is part of the contract.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Strategy {
    Goalkeeping,
    BallPressure,
    PressForward,
    ForwardSupport,
    Playmaker,
    CounterAttack,
    WingPlay,
    DefensiveCover,
    MarkPlayer,
    HoldPosition,
    ZoneLock,
    BoxToBox,
    Balanced,
    Possession,
}

impl Strategy {
    pub const ALL: [Strategy; 14] = [
        Strategy::Goalkeeping,
        Strategy::BallPressure,
        Strategy::PressForward,
        Strategy::ForwardSupport,
        Strategy::Playmaker,
        Strategy::CounterAttack,
        Strategy::WingPlay,
        Strategy::DefensiveCover,
        Strategy::MarkPlayer,
        Strategy::HoldPosition,
        Strategy::ZoneLock,
        Strategy::BoxToBox,
        Strategy::Balanced,
        Strategy::Possession,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Strategy::Goalkeeping => "Goalkeeping",
            Strategy::BallPressure => "Ball Pressure",
            Strategy::PressForward => "Press Forward",
            Strategy::ForwardSupport => "Forward Support",
            Strategy::Playmaker => "Playmaker",
            Strategy::CounterAttack => "Counter Attack",
            Strategy::WingPlay => "Wing Play",
            Strategy::DefensiveCover => "Defensive Cover",
            Strategy::MarkPlayer => "Mark Player",
            Strategy::HoldPosition => "Hold Position",
            Strategy::ZoneLock => "Zone Lock",
            Strategy::BoxToBox => "Box-to-Box",
            Strategy::Balanced => "Balanced",
            Strategy::Possession => "Possession",
        }
    }

    /// The number in packed layouts, where 0 means none.
    pub fn code(self) -> u8 {
        self as u8 + 1
    }

    #[inline]
    pub(crate) fn from_code(code: u8) -> Option<Strategy> {
        Strategy::ALL.get(usize::from(code.checked_sub(1)?)).copied()
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
