//! The last resort against a team that is slow without using fuel. It never decides a match: it
//! leaves it unplayed.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use wasmtime::{Engine, Result, UpdateDeadline};

use crate::offence::HostTrouble;

const BEAT: Duration = Duration::from_millis(20);

/// Beats for as long as its engine lives.
pub(crate) struct Watchdog {
    halted: Arc<AtomicBool>,
}

/// One team's time in one match, counted as the beats that fall during its calls. Counting beats
/// costs a call no reading of the clock, and a machine that sleeps loses no match by it.
pub(crate) struct Watch {
    beats: u32,
    patience: Duration,
    halted: Arc<AtomicBool>,
}

impl Watchdog {
    pub fn start(engine: &Engine) -> std::io::Result<Watchdog> {
        let engine = engine.weak();
        thread::Builder::new().name("watchdog".into()).spawn(move || {
            while engine.upgrade().map(|engine| engine.increment_epoch()).is_some() {
                thread::sleep(BEAT);
            }
        })?;
        Ok(Watchdog { halted: Arc::default() })
    }

    pub fn watch(&self, patience: Duration) -> Watch {
        Watch { beats: 0, patience, halted: self.halted.clone() }
    }

    pub fn halt(&self) {
        self.halted.store(true, Ordering::Relaxed);
    }

    pub fn is_halted(&self) -> bool {
        self.halted.load(Ordering::Relaxed)
    }
}

impl Watch {
    pub fn beat(&mut self) -> Result<UpdateDeadline> {
        self.beats = self.beats.saturating_add(1);
        if self.halted.load(Ordering::Relaxed) {
            return Err(HostTrouble("the run was interrupted".into()).into());
        }
        if BEAT * self.beats > self.patience {
            let seconds = self.patience.as_secs();
            return Err(HostTrouble(format!("it was too slow: the watchdog stopped it after {seconds} s")).into());
        }
        Ok(UpdateDeadline::Continue(1))
    }
}
