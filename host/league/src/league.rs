use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use touchline_match::{Game, Seed};
use touchline_sandbox::{Component, ComponentHash, Loaded, Sandbox};
use touchline_store::{Millis, Store};

use crate::error::Stored;
use crate::{Error, Result};

/// A database and a sandbox. Its operations are in this crate's other modules.
pub struct League {
    pub(crate) store: Store,
    pub(crate) sandbox: Sandbox,
}

/// How matches are played, as against which: none of this changes a result.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// Matches at once; by default, one for each core.
    pub jobs: Option<NonZero<usize>>,
    /// How long a team may take over a match before the watchdog leaves it unplayed.
    pub patience: Option<Duration>,
}

impl Pace {
    pub fn cores(self) -> NonZero<usize> {
        self.jobs.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZero::<usize>::MIN)
    }
}

impl League {
    pub fn new(store: Store, sandbox: Sandbox) -> League {
        League { store, sandbox }
    }

    pub fn sandbox(&self) -> &Sandbox {
        &self.sandbox
    }

    /// Makes whatever is running, on any thread, store what it has finished and fail with
    /// [`Error::Interrupted`].
    pub fn interrupt(&self) {
        self.sandbox.halt();
    }

    pub fn check_interrupt(&self) -> Result<()> {
        if self.sandbox.is_halted() { Err(Error::Interrupted) } else { Ok(()) }
    }

    /// A component that the database has.
    pub(crate) fn load(&self, game: Game, hash: ComponentHash) -> Result<Arc<Loaded>> {
        match self.sandbox.find(game, hash) {
            Some(loaded) => Ok(loaded),
            None => self.compile(format_args!("the component {}", hash.short()), &self.stored_component(hash)?),
        }
    }

    /// `subject` is what to call it in an error.
    pub fn compile(&self, subject: impl std::fmt::Display, component: &Component) -> Result<Arc<Loaded>> {
        let loaded = self.sandbox.load(component);
        // Ctrl-C reaches the compiler's process too.
        self.check_interrupt()?;
        loaded.map_err(|error| Error::about(subject, &error))
    }

    pub fn stored_component(&self, hash: ComponentHash) -> Result<Component> {
        let bytes = self.store.read(|db| db.component(&hash.to_string()))?;
        match bytes {
            Some(bytes) if ComponentHash::of(&bytes) == hash => Component::new(bytes).stored("a component"),
            Some(_) => Err(Error::Damaged(format!("the bytes of component {} are not the ones entered", hash.short()))),
            None => Err(Error::Damaged(format!("component {} is missing", hash.short()))),
        }
    }
}

pub fn random_seed() -> Result<Seed> {
    random_bytes().map(u64::from_le_bytes).map(Seed::from_bits)
}

pub(crate) fn random_hex<const BYTES: usize>() -> Result<String> {
    random_bytes::<BYTES>().map(hex::encode)
}

fn random_bytes<const COUNT: usize>() -> Result<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).map_err(|error| Error::Host(format!("there is no source of randomness: {error}")))?;
    Ok(bytes)
}

pub(crate) fn now() -> Millis {
    Timestamp::now().as_millisecond()
}

pub(crate) fn timestamp(millis: Millis) -> Result<Timestamp> {
    Timestamp::from_millisecond(millis).stored("a time")
}
