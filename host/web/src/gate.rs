//! Keeping heavy work from starving the pages: it is bounded, and its threads give way to theirs.

use std::num::NonZero;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use touchline_sandbox::THREAD_STACK_BYTES;

use crate::failure::{Failure, Result};

/// Work that has taken this long stops counting against how much may be done at once.
pub const OVERSTAY: Duration = Duration::from_secs(5);

pub struct Gate {
    what: &'static str,
    running: Arc<Semaphore>,
    /// For those that run and those that wait.
    room: Arc<Semaphore>,
    rate: DefaultDirectRateLimiter,
}

pub struct Ticket {
    running: Arc<Semaphore>,
    room: OwnedSemaphorePermit,
}

/// By how much a thread gives way, as Unix's niceness.
#[derive(Clone, Copy)]
pub enum Urgency {
    SomebodyWaits = 5,
    Background = 19,
}

impl Gate {
    pub fn new(what: &'static str, at_once: usize, room: usize, each_second: u32) -> Gate {
        let rate =
            RateLimiter::direct(Quota::per_second(NonZero::new(each_second).expect("a gate lets something through")));
        Gate { what, running: Arc::new(Semaphore::new(at_once)), room: Arc::new(Semaphore::new(room)), rate }
    }

    /// Refuses at once, or gives a place in the queue.
    pub fn admit(&self) -> Result<Ticket> {
        let room = self.room.clone().try_acquire_owned().ok().filter(|_| self.rate.check().is_ok());
        let room = room.ok_or_else(|| {
            Failure::busy(format!("the server has too many {} just now; try again in a moment", self.what))
        })?;
        Ok(Ticket { running: self.running.clone(), room })
    }
}

impl Ticket {
    /// Work that has begun keeps its place until it ends, even if whoever asked has gone.
    pub async fn run<T: Send + 'static>(self, work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
        let (turn, (sender, receiver)) = (self.running.acquire_owned().await, oneshot::channel());
        let (working, ended) = oneshot::channel::<()>();
        tokio::spawn(async move {
            let _ = tokio::time::timeout(OVERSTAY, ended).await;
            drop(turn);
        });
        let spawned = match_thread().spawn(move || {
            give_way(Urgency::SomebodyWaits);
            let done = work();
            drop((working, self.room));
            let _ = sender.send(done);
        });
        spawned.map_err(Failure::internal)?;
        receiver.await.map_err(Failure::internal)?
    }
}

pub fn match_thread() -> thread::Builder {
    thread::Builder::new().stack_size(THREAD_STACK_BYTES)
}

/// Only on Linux is niceness a thread's own. The threads and processes that it starts inherit it.
pub fn give_way(urgency: Urgency) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(urgency as i32);
    #[cfg(not(target_os = "linux"))]
    let _ = urgency;
}
