//! Threads taking turns at the cores, as the [`Shares`] say. There are more threads than cores, so that a long match
//! can wait in the middle while others are played.

use std::collections::HashSet;
use std::num::NonZero;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::shares::{Lane, Next, Shares, Verdict};
use crate::lock::lock;

/// A thread that ends rings no bell for the core that it leaves.
const GLANCE: Duration = Duration::from_millis(200);

pub(super) struct Turns {
    state: Mutex<State>,
    bell: Condvar,
    cores: NonZero<usize>,
}

struct State {
    shares: Shares,
    free: usize,
    /// Waiting matches that have been given a core, and have not yet woken.
    resumed: HashSet<i64>,
    is_stopped: bool,
}

/// A core, for as long as one match takes.
pub(super) struct Turn {
    turns: Arc<Turns>,
    /// With none, the common queue's next is to be played.
    pub fixture: Option<i64>,
    /// Who pays for the core, and since when. None once it has been given up.
    held: Mutex<Option<(Lane, Instant)>>,
}

impl Turns {
    pub fn new(cores: NonZero<usize>) -> Arc<Turns> {
        let shares = Shares::new(most_waiting(cores));
        let state = State { shares, free: cores.get(), resumed: HashSet::new(), is_stopped: false };
        Arc::new(Turns { state: Mutex::new(state), bell: Condvar::new(), cores })
    }

    /// How many it takes to keep every core busy.
    pub fn threads(&self) -> NonZero<usize> {
        self.cores.saturating_add(most_waiting(self.cores))
    }

    /// Waits for a core and something to do with it. None once all is done.
    pub fn next(self: &Arc<Turns>) -> Option<Turn> {
        let mut state = lock(&self.state);
        while !state.is_stopped {
            let (lane, fixture) = match if state.free > 0 { state.shares.next() } else { None } {
                Some(Next::Common) => (Lane::default(), None),
                Some(Next::Start(lane, fixture)) => (lane, Some(fixture)),
                Some(Next::Resume(fixture)) => {
                    state.free -= 1;
                    state.resumed.insert(fixture);
                    self.bell.notify_all();
                    continue;
                }
                None if state.free == self.cores.get() => break,
                None => {
                    state = self.wait(state);
                    continue;
                }
            };
            state.free -= 1;
            self.ring_if_idle(&state);
            return Some(Turn { turns: self.clone(), fixture, held: Mutex::new(Some((lane, Instant::now()))) });
        }
        state.is_stopped = true;
        self.bell.notify_all();
        None
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut Shares) -> T) -> T {
        let mut state = lock(&self.state);
        let value = change(&mut state.shares);
        self.ring_if_idle(&state);
        value
    }

    /// No match begins after this, and long ones are given up.
    pub fn stop(&self) {
        lock(&self.state).is_stopped = true;
        self.bell.notify_all();
    }

    /// Usually the thread that frees a core takes it again, and the others sleep on.
    fn ring_if_idle(&self, state: &State) {
        if state.free > 0 && state.shares.has_work() {
            self.bell.notify_all();
        }
    }

    fn wait<'a>(&self, state: MutexGuard<'a, State>) -> MutexGuard<'a, State> {
        self.bell.wait_timeout(state, GLANCE).unwrap_or_else(PoisonError::into_inner).0
    }
}

impl Turn {
    /// Lets others have the core if they are due it, and waits to have one again. Says whether to play on.
    pub fn offer(&self, lane: Lane, fixture: i64) -> bool {
        let (turns, mut held) = (&self.turns, lock(&self.held));
        let Some((_, since)) = held.take() else { return false };
        let mut state = lock(&turns.state);
        state.shares.charge(lane, since.elapsed().as_secs_f64());
        let verdict = match state.free {
            _ if state.is_stopped => Verdict::GiveUp,
            0 => state.shares.offer(lane, fixture),
            _ => Verdict::PlayOn,
        };
        if verdict != Verdict::PlayOn {
            state.free += 1;
            // Every other thread may be waiting in a match, and then none would see to this.
            if let Some(resumed) = state.shares.resume() {
                state.free -= 1;
                state.resumed.insert(resumed);
            }
            turns.bell.notify_all();
            while !state.resumed.remove(&fixture) {
                if verdict == Verdict::GiveUp || state.is_stopped {
                    return false;
                }
                state = turns.wait(state);
            }
        }
        *held = Some((lane, Instant::now()));
        true
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        if let Some((lane, since)) = lock(&self.held).take() {
            let mut state = lock(&self.turns.state);
            state.shares.charge(lane, since.elapsed().as_secs_f64());
            state.free += 1;
        }
    }
}

/// Each holds two teams' memory.
fn most_waiting(cores: NonZero<usize>) -> usize {
    cores.get() + 6
}
