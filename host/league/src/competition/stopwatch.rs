use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use touchline_match::Side;

use super::shares::Lane;
use super::tournament::Tournament;
use super::turns::Turn;
use crate::lock::lock;
use crate::timings::{LONG, Timings, seconds};

/// A long match offers its core after every so many beats.
const SLICE: u32 = 5;

/// Keeps the time of one match, and has it give way when it is long.
pub(super) struct Stopwatch {
    pub turn: Turn,
    pub fixture: i64,
    pub entrants: [i64; 2],
    pub beats: [AtomicU32; 2],
    pub timings: Arc<Timings>,
    pub tournament: Arc<Mutex<Arc<Tournament>>>,
    /// Not one whose advice is paid for.
    pub may_wait: bool,
    pub is_given_up: AtomicBool,
}

impl Stopwatch {
    /// Says whether to play on.
    pub fn beat(&self, side: Side) -> bool {
        let beats = self.beats[side].fetch_add(1, Relaxed) + 1;
        self.timings.add_beat(self.entrants[side], beats);
        if !self.may_wait || beats < LONG || !beats.is_multiple_of(SLICE) {
            return true;
        }
        let longest = seconds(beats).max(self.timings.of(self.entrants[side]).seconds_a_match());
        let lane = Lane { entrant: Some(self.entrants[side]), seconds: longest };
        let counts = lock(&self.tournament).active().filter(|one| self.entrants.contains(&one.id)).count() == 2;
        let plays_on = counts && self.turn.offer(lane, self.fixture);
        self.is_given_up.fetch_or(!plays_on, Relaxed);
        plays_on
    }
}
