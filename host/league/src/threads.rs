//! Doing jobs on every core.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use touchline_sandbox::THREAD_STACK_BYTES;

use crate::error::Result;
use crate::error::host::HostError;
use crate::lock::lock;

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
    /// Is called first by each thread that plays, as to lower its priority.
    pub prepare: Option<fn()>,
}

impl Pace {
    pub fn cores(self) -> NonZero<usize> {
        self.jobs.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZero::<usize>::MIN)
    }
}

/// Does each job on one of `count` threads, and collects the results as [`gather`] does.
pub(crate) fn run<Job, Done: Send>(
    count: NonZero<usize>,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Done + Sync,
    collect: impl FnMut(Vec<Done>) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let jobs = Mutex::new(jobs.fuse());
    let next_job = || lock(&jobs).next();
    gather(count, None, || next_job().map(&work), collect)
}

/// Has `count` threads call `work` until it gives nothing. `collect` runs on the calling thread and gets results
/// in batches, `GATHERING` apart and with all that are waiting, so that a slow disk makes larger transactions
/// rather than idle cores. A batch may be empty. When it stops, `work` is not called again.
pub(crate) fn gather<Done: Send>(
    count: NonZero<usize>,
    prepare: Option<fn()>,
    work: impl Fn() -> Option<Done> + Sync,
    mut collect: impl FnMut(Vec<Done>) -> Result<ControlFlow<()>>,
) -> Result<()> {
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(BACKLOG);
        for _ in 0..count.get() {
            let (sender, work) = (sender.clone(), &work);
            let worker = move || {
                prepare.inspect(|prepare| prepare());
                while work().is_some_and(|done| sender.send(done).is_ok()) {}
            };
            let spawned = thread::Builder::new().stack_size(THREAD_STACK_BYTES).spawn_scoped(scope, worker);
            spawned.map_err(|cause| HostError::Threads { count: count.get(), cause })?;
        }
        drop(sender);
        let mut due = Instant::now();
        loop {
            let first = match receiver.recv_timeout(GATHERING) {
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
                first => first.ok(),
            };
            let more = std::iter::from_fn(|| receiver.recv_timeout(due.saturating_duration_since(Instant::now())).ok());
            let done = first.into_iter().chain(more.take(BACKLOG)).collect();
            due = Instant::now() + GATHERING;
            if collect(done)?.is_break() {
                return Ok(());
            }
        }
    })
}
