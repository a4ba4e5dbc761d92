use std::sync::Arc;

use tokio::sync::{Semaphore, oneshot};

use crate::failure::{Failure, Result};

/// Work on the database queues in one of these, so that no crowd of readers delays an upload. Together they use
/// fewer connections than the store has.
#[derive(Clone, Copy)]
pub enum Lane {
    Pages,
    Tokens,
    /// One at a time, which keeps them in their order and one file in memory.
    Uploads,
}

pub struct Lanes([Arc<Semaphore>; 3]);

impl Lanes {
    pub fn new() -> Lanes {
        Lanes([6, 3, 1].map(|at_once| Arc::new(Semaphore::new(at_once))))
    }

    /// Work that has begun keeps its place until it ends, even if whoever asked has gone.
    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = self.0[lane as usize].clone().acquire_owned().await;
        let (sender, receiver) = oneshot::channel();
        // Boxed, or a kind of task would be compiled for every handler.
        let work: Box<dyn FnOnce() + Send> = Box::new(move || {
            let done = work();
            drop(turn);
            let _ = sender.send(done);
        });
        tokio::task::spawn_blocking(work);
        receiver.await.map_err(Failure::internal)?
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn readers_who_have_gone_still_fill_their_lane_and_only_theirs() {
        let (lanes, end) = (Lanes::new(), Arc::new(Barrier::new(7)));
        for end in [(); 6].map(|()| end.clone()) {
            assert!(lanes.run(Lane::Pages, move || Ok(end.wait())).now_or_never().is_none());
        }
        let free = lanes.0[Lane::Pages as usize].available_permits();
        assert!(lanes.run(Lane::Uploads, || Ok(())).await.is_ok());
        end.wait();
        assert_eq!(free, 0);
    }
}
