//! The last resort against a team that is slow without using fuel. It never decides a match: it
//! leaves it unplayed.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use touchline_match::Side;
use wasmtime::{Engine, Result, UpdateDeadline};

use crate::offence::HostTrouble;

pub const BEAT: Duration = Duration::from_millis(20);
/// How the reason begins, when the watchdog has stopped a team.
pub const TOO_SLOW: &str = "it was too slow";

/// Is told of each beat that falls while a team is thinking. It may keep the match waiting, which counts against
/// nobody, and says whether to play on.
pub type Pulse = Arc<dyn Fn(Side) -> bool + Send + Sync>;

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
    pulse: Option<(Pulse, Side)>,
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

    pub fn watch(&self, patience: Duration, pulse: Option<(Pulse, Side)>) -> Watch {
        Watch { beats: 0, patience, halted: self.halted.clone(), pulse }
    }

    pub fn halt(&self) {
        self.halted.store(true, Ordering::Relaxed);
    }

    pub fn is_halted(&self) -> bool {
        self.halted.load(Ordering::Relaxed)
    }
}

impl Watch {
    pub fn never_halted(self) -> Watch {
        Watch { halted: Arc::default(), ..self }
    }

    pub fn beat(&mut self) -> Result<UpdateDeadline> {
        self.beats = self.beats.saturating_add(1);
        if self.halted.load(Ordering::Relaxed) {
            return Err(HostTrouble("the run was interrupted".into()).into());
        }
        if BEAT * self.beats > self.patience {
            let seconds = self.patience.as_secs();
            return Err(HostTrouble(format!("{TOO_SLOW}: the watchdog stopped it after {seconds} s")).into());
        }
        if self.pulse.as_ref().is_some_and(|(pulse, side)| !pulse(*side)) {
            return Err(HostTrouble("it was put off".into()).into());
        }
        Ok(UpdateDeadline::Continue(1))
    }
}
