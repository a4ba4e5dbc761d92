//! What Touchline keeps on the server. Runners and workers each make whatever is missing.

use std::fmt::Display;
use std::time::Duration;

use async_nats::jetstream::consumer::{PullConsumer, pull};
use async_nats::jetstream::object_store::{self, ObjectStore};
use async_nats::jetstream::stream::{self, DiscardPolicy, RetentionPolicy, Stream};
use async_nats::jetstream::{self, Context};
use async_nats::{Client, Error};
use futures_util::TryStreamExt;
use tokio::io::AsyncReadExt;
use tokio::time::timeout;
use touchline_sandbox::{ENCODED_MEMORY_BYTES, Memory, MemoryHash};

use crate::allowance::Allowance;

/// Under each of these is a subject for each run: `TOURNAMENT.RUN`.
pub const JOBS: &str = "touchline.jobs";
pub const RESULTS: &str = "touchline.results";
/// Every worker answers here, so that a runner can tell when there is none.
pub const ROLL_CALL: &str = "touchline.workers";
/// A message whose holder says nothing for this long goes to somebody else.
pub const ACK_WAIT: Duration = Duration::from_secs(10);
/// For clearing away after a runner that never comes back.
const KEPT_FOR: Duration = Duration::from_secs(24 * 3600);
const COMPONENTS: &str = "touchline-components";

pub struct Queues {
    pub context: Context,
    pub jobs: Stream,
    pub results: Stream,
    /// And teams' memories, by their hashes.
    components: ObjectStore,
    /// The one consumer of jobs, which all workers share.
    pub workers: PullConsumer,
}

impl Queues {
    pub async fn open(client: &Client) -> Result<Queues, Error> {
        let context = jetstream::new(client.clone());
        let allowance = Allowance::ask(&context).await?;
        let max_bytes = allowance.stream_bytes();
        let queue = |name: &str, subject: &str| stream::Config {
            name: name.into(),
            subjects: vec![format!("{subject}.>")],
            retention: RetentionPolicy::WorkQueue,
            max_age: KEPT_FOR,
            max_bytes,
            // One that is full says so, and loses nothing.
            discard: DiscardPolicy::New,
            ..Default::default()
        };
        let jobs = context.get_or_create_stream(queue("TOUCHLINE_JOBS", JOBS)).await?;
        let results = context.get_or_create_stream(queue("TOUCHLINE_RESULTS", RESULTS)).await?;
        let bucket =
            object_store::Config { bucket: COMPONENTS.into(), max_age: KEPT_FOR, max_bytes, ..Default::default() };
        let components = match context.get_object_store(COMPONENTS).await {
            Ok(components) => components,
            Err(_) => context.create_object_store(bucket).await?,
        };
        // Each core of each worker holds one batch or waits for one, and the defaults allow only 512.
        let max_ack_pending = allowance.unacknowledged(1 << 16);
        let shared = pull::Config { max_ack_pending, max_waiting: 1 << 16, ..consumer("workers") };
        let workers = jobs.get_or_create_consumer("workers", shared).await?;
        Ok(Queues { context, jobs, results, components, workers })
    }

    pub async fn results_of(&self, run: &str) -> Result<PullConsumer, Error> {
        let name = run.replace('.', "_");
        let own = pull::Config {
            filter_subject: format!("{RESULTS}.{run}"),
            inactive_threshold: KEPT_FOR,
            ..consumer(&name)
        };
        Ok(self.results.get_or_create_consumer(&name, own).await?)
    }

    /// Returns once the server has stored it.
    pub async fn publish(&self, subject: String, message: Vec<u8>) -> Result<(), Error> {
        self.context.publish(subject, message.into()).await?.await?;
        Ok(())
    }

    /// As much of an object as came in time. The caller goes by its hash.
    pub async fn fetch(&self, hash: impl Display, most_bytes: usize, patience: Duration) -> Vec<u8> {
        let mut bytes = Vec::new();
        let fetch = async {
            let object = self.components.get(hash.to_string()).await?;
            Ok::<_, Error>(object.take(most_bytes as u64).read_to_end(&mut bytes).await?)
        };
        let _ = timeout(patience, fetch).await;
        bytes
    }

    pub async fn fetch_memory(&self, hash: MemoryHash) -> Option<Memory> {
        let bytes = self.fetch(hash, ENCODED_MEMORY_BYTES, ACK_WAIT * 3).await;
        Memory::decode(&bytes).ok().filter(|memory| memory.hash() == hash)
    }

    pub async fn has(&self, hash: impl Display) -> bool {
        self.components.info(hash.to_string()).await.is_ok_and(|info| !info.deleted)
    }

    pub async fn put(&self, hash: impl Display, mut bytes: &[u8]) -> Result<(), Error> {
        self.components.put(hash.to_string().as_str(), &mut bytes).await?;
        Ok(())
    }

    /// A worker publishes its results before it gives up their job, so the jobs are looked at first.
    pub async fn hold_nothing_of(&self, run: &str) -> Result<bool, Error> {
        for (queue, subject) in [(&self.jobs, JOBS), (&self.results, RESULTS)] {
            if queue.info_with_subjects(format!("{subject}.{run}")).await?.try_next().await?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Removes the messages and the consumers of runs. `runs` may end in a wildcard.
    pub async fn purge(&self, runs: &str) -> Result<(), Error> {
        self.jobs.purge().filter(format!("{JOBS}.{runs}")).await?;
        self.results.purge().filter(format!("{RESULTS}.{runs}")).await?;
        let (prefix, mut names) = (runs.trim_end_matches('*').replace('.', "_"), self.results.consumer_names());
        while let Some(name) = names.try_next().await? {
            if name.starts_with(&prefix) {
                self.results.delete_consumer(&name).await?;
            }
        }
        Ok(())
    }
}

fn consumer(name: &str) -> pull::Config {
    pull::Config { durable_name: Some(name.into()), ack_wait: ACK_WAIT, ..Default::default() }
}
