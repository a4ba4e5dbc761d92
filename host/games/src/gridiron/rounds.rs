//! Whose play it is, and what each has gained.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use touchline_gridiron::End;
use touchline_match::Side;

/// So many finished rounds are kept, for the viewers.
pub const SHOWN: usize = 10;

#[derive(Clone, Serialize, Deserialize)]
pub struct Rounds {
    /// How many the match has.
    pub length: u32,
    pub finished: u32,
    pub is_over: bool,
    pub attacker: Side,
    /// In the second play of a round, the first.
    pub to_beat: Option<Run>,
    /// Each side's runs in the latest rounds.
    pub latest: VecDeque<[Run; 2]>,
    pub totals: [Totals; 2],
}

/// A play that is over.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Run {
    pub gain: f32,
    pub end: End,
}

/// Of the finished rounds.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Totals {
    /// The sum of any match's gains is exact in this.
    pub yards: f64,
    pub touchdowns: u32,
    pub longest: Option<f32>,
}

impl Rounds {
    pub fn new(length: u32, attacker: Side) -> Rounds {
        let (latest, totals) = Default::default();
        Rounds { length, finished: 0, is_over: false, attacker, to_beat: None, latest, totals }
    }

    /// Takes the attacker's run. If that ends a round, it gives who has won a point.
    pub fn add(&mut self, run: Run) -> Option<[bool; 2]> {
        let Some(first) = self.to_beat.take() else {
            (self.to_beat, self.attacker) = (Some(run), self.attacker.other());
            return None;
        };
        // Whoever has run second runs first in the next.
        let runs = Side::BOTH.map(|side| if side == self.attacker { run } else { first });
        for (totals, Run { gain, end }) in self.totals.iter_mut().zip(runs) {
            totals.yards += f64::from(gain);
            totals.touchdowns += u32::from(end == End::Touchdown);
            totals.longest = Some(totals.longest.map_or(gain, |longest| longest.max(gain)));
        }
        if self.latest.len() == SHOWN {
            self.latest.pop_front();
        }
        self.latest.push_back(runs);
        self.finished += 1;
        Some(winners(&runs))
    }

    /// Who has more yards, if either has.
    pub fn leader(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.totals[side].yards > self.totals[side.other()].yards)
    }

    /// The play that ended last, and whose it was.
    pub fn last(&self) -> Option<(Side, Run)> {
        match self.to_beat {
            Some(run) => Some((self.attacker.other(), run)),
            None => self.latest.back().map(|runs| (self.attacker, runs[self.attacker])),
        }
    }
}

pub fn winners(runs: &[Run; 2]) -> [bool; 2] {
    Side::BOTH.map(|side| runs[side].gain >= runs[side.other()].gain)
}
