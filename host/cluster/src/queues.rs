//! What Touchline keeps on the server. Runners and workers each make whatever is missing.

use std::time::Duration;

use async_nats::jetstream::consumer::{PullConsumer, pull};
use async_nats::jetstream::object_store::{self, ObjectStore};
use async_nats::jetstream::stream::{self, RetentionPolicy, Stream};
use async_nats::jetstream::{self, Context};
use async_nats::{Client, Error};
use futures_util::TryStreamExt;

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
    /// By their hashes.
    pub components: ObjectStore,
    /// The one consumer of jobs, which all workers share.
    pub workers: PullConsumer,
}

impl Queues {
    pub async fn open(client: &Client) -> Result<Queues, Error> {
        let context = jetstream::new(client.clone());
        let queue = |name: &str, subject: &str| stream::Config {
            name: name.into(),
            subjects: vec![format!("{subject}.>")],
            retention: RetentionPolicy::WorkQueue,
            max_age: KEPT_FOR,
            ..Default::default()
        };
        let jobs = context.get_or_create_stream(queue("TOUCHLINE_JOBS", JOBS)).await?;
        let results = context.get_or_create_stream(queue("TOUCHLINE_RESULTS", RESULTS)).await?;
        let bucket = object_store::Config { bucket: COMPONENTS.into(), max_age: KEPT_FOR, ..Default::default() };
        let components = match context.get_object_store(COMPONENTS).await {
            Ok(components) => components,
            Err(_) => context.create_object_store(bucket).await?,
        };
        // Each core of each worker holds one batch or waits for one, and the defaults allow only 512.
        let shared = pull::Config { max_ack_pending: 1 << 16, max_waiting: 1 << 16, ..consumer("workers") };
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
