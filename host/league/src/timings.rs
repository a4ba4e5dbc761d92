//! How long entrants really think, which fuel does not say: an instruction that misses the processor's cache costs
//! the same fuel as one that does not. Times depend on the machine, so they are never stored and decide no result.

use std::collections::HashMap;
use std::sync::Mutex;

use touchline_sandbox::BEAT;

use crate::lock::lock;

/// One match of this many of the watchdog's beats is long.
pub(crate) const LONG: u32 = 10;
/// Fewer beats than this could have fallen on a quick team by chance.
const EVIDENCE: u32 = 5;

/// By the entrant's id.
#[derive(Default)]
pub(crate) struct Timings(Mutex<HashMap<i64, Timing>>);

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Timing {
    beats: u32,
    /// Those that have ended.
    pub matches: u32,
    has_been_long: bool,
}

impl Timings {
    pub fn of(&self, entrant: i64) -> Timing {
        lock(&self.0).get(&entrant).copied().unwrap_or_default()
    }

    /// `so_far` counts this beat, and the entrant's others in the same match.
    pub fn add_beat(&self, entrant: i64, so_far: u32) {
        let mut all = lock(&self.0);
        let timing = all.entry(entrant).or_default();
        timing.beats = timing.beats.saturating_add(1);
        timing.has_been_long |= so_far >= LONG;
    }

    pub fn add_match(&self, entrants: [i64; 2]) {
        let mut all = lock(&self.0);
        entrants.into_iter().for_each(|entrant| all.entry(entrant).or_default().matches += 1);
    }
}

impl Timing {
    pub fn seconds_a_match(self) -> f64 {
        seconds(self.beats) / f64::from(self.matches.max(1))
    }

    /// Whether its matches would hold up those of quick teams.
    pub fn needs_a_queue(self) -> bool {
        self.has_been_long || self.beats >= EVIDENCE.max(self.matches)
    }
}

pub(crate) fn seconds(beats: u32) -> f64 {
    BEAT.as_secs_f64() * f64::from(beats)
}
