use std::sync::{Condvar, Mutex};
use std::time::Duration;

use crate::lock::lock;

/// Wakes background threads. Its rings are counted, so that none is missed between looking for work and waiting.
#[derive(Default)]
pub struct Bell {
    rings: Mutex<u64>,
    rung: Condvar,
}

impl Bell {
    pub fn ring(&self) {
        *lock(&self.rings) += 1;
        self.rung.notify_all();
    }

    pub fn rings(&self) -> u64 {
        *lock(&self.rings)
    }

    /// Until it has rung more than `heard` times.
    pub fn wait(&self, heard: u64, at_most: Duration) {
        drop(self.rung.wait_timeout_while(lock(&self.rings), at_most, |rings| *rings == heard));
    }
}
