//! Doing jobs on every core.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use touchline_sandbox::THREAD_STACK_BYTES;

use crate::error::Result;
use crate::error::host::HostError;

/// Threads wait once this many results are uncollected.
const BACKLOG: usize = 4096;
/// A commit costs a tenth of a short match, so results that come quickly are gathered for this long.
const GATHERING: Duration = Duration::from_millis(100);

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
        self.jobs.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZero::<usize>::MIN)
    }
}

/// Does each job on one of `count` threads. `collect` runs on the calling thread and gets results
/// in batches, `GATHERING` apart and with all that are waiting, so that a slow disk makes larger
/// transactions rather than idle cores. When it stops, no further job is started.
pub(crate) fn run<Job, Done: Send>(
    count: NonZero<usize>,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Done + Sync,
    mut collect: impl FnMut(Vec<Done>) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let jobs = Mutex::new(jobs.fuse());
    let next_job = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();

    thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(BACKLOG);
        for _ in 0..count.get() {
            let (sender, work) = (sender.clone(), &work);
            let worker = move || while next_job().is_some_and(|job| sender.send(work(job)).is_ok()) {};
            let spawned = thread::Builder::new().stack_size(THREAD_STACK_BYTES).spawn_scoped(scope, worker);
            spawned.map_err(|cause| HostError::Threads { count: count.get(), cause })?;
        }
        drop(sender);
        let mut due = Instant::now();
        while let Ok(first) = receiver.recv() {
            let more = std::iter::from_fn(|| receiver.recv_timeout(due.saturating_duration_since(Instant::now())).ok());
            let done = [first].into_iter().chain(more.take(BACKLOG)).collect();
            due = Instant::now() + GATHERING;
            if collect(done)?.is_break() {
                break;
            }
        }
        Ok(())
    })
}
