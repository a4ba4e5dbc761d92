use std::sync::{Condvar, Mutex, PoisonError};

/// Lets only so many threads do something at once.
pub struct Cores {
    free: Mutex<usize>,
    freed: Condvar,
}

pub struct Core<'a>(&'a Cores);

impl Cores {
    pub fn new(cores: usize) -> Cores {
        Cores { free: Mutex::new(cores), freed: Condvar::new() }
    }

    pub fn take(&self) -> Core<'_> {
        let free = self.free.lock().unwrap_or_else(PoisonError::into_inner);
        *self.freed.wait_while(free, |free| *free == 0).unwrap_or_else(PoisonError::into_inner) -= 1;
        Core(self)
    }
}

impl Drop for Core<'_> {
    fn drop(&mut self) {
        *self.0.free.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        self.0.freed.notify_one();
    }
}
