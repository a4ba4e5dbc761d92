//! The clock that stops a point from lasting for ever.

use serde::{Deserialize, Serialize};
use touchline_duel::{Mode, TICKS_PER_SECOND, WALL};
use touchline_match::{Flaw, Side};

/// In volley, how long the ball may be in one half.
const HOLD_TICKS: u32 = 7 * TICKS_PER_SECOND;
/// Otherwise, how long its x may stay within `STUCK_RANGE` of one spot.
const STUCK_TICKS: u32 = 250;
const STUCK_RANGE: f32 = 1.5;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Whistle {
    /// The ball's x when the count began.
    spot: f32,
    ticks: u32,
}

pub enum Call {
    Concedes(Side),
    Restart,
}

impl Whistle {
    pub fn ticks_left(&self, mode: Mode) -> u32 {
        (if mode == Mode::Volley { HOLD_TICKS } else { STUCK_TICKS }).saturating_sub(self.ticks)
    }

    /// For one that somebody has written in a position.
    pub fn check(&self, mode: Mode) -> Result<(), Flaw> {
        Flaw::outside(-WALL..=WALL, "whistle.spot", self.spot)?;
        Flaw::outside(0..=Whistle::default().ticks_left(mode) - 1, "whistle.ticks", self.ticks)
    }

    /// After each tick, with the ball's x.
    #[inline]
    pub fn watch(&mut self, mode: Mode, x: f32) -> Option<Call> {
        let stays = if mode == Mode::Volley { x * self.spot > 0.0 } else { (x - self.spot).abs() <= STUCK_RANGE };
        *self = if stays { Whistle { ticks: self.ticks + 1, ..*self } } else { Whistle { spot: x, ticks: 1 } };
        (self.ticks_left(mode) == 0).then_some(match mode {
            Mode::Volley => Call::Concedes(if x < 0.0 { Side::Left } else { Side::Right }),
            Mode::Football | Mode::Basket => Call::Restart,
        })
    }
}
