//! Handing out a tournament's matches, and storing their results.

use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

use async_nats::RequestErrorKind::NoResponders;
use async_nats::jetstream::Message;
use futures_util::{Stream, StreamExt};
use tokio::time::timeout;
use touchline_league::{Job, League, Run, Tournament, Unplayed, random_seed};
use touchline_sandbox::ComponentHash;

use crate::connection::Cluster;
use crate::error::{Error, Result};
use crate::messages::{Note, pack};
use crate::queues::{JOBS, Queues, ROLL_CALL};

const LARGEST_BATCH: usize = 16;
/// How many batches are kept on the server, beyond two for each core that is at work.
const SPARE_BATCHES: usize = 64;
/// How often the runner looks at how things stand.
const GLANCE: Duration = Duration::from_secs(1);

pub enum News<'a> {
    /// How many matches this run has stored.
    Stored(u32),
    /// It goes on waiting for one.
    NoWorkers,
    Remark(&'a str),
}

enum Stop {
    Failed(Error),
    /// It is waited out.
    Server(async_nats::Error),
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Wait {
    Workers,
    /// With how it failed.
    Server(String),
}

struct Runner<'a> {
    cluster: &'a Cluster,
    league: &'a League,
    tournament: &'a Tournament,
    news: &'a mut dyn FnMut(News<'_>),
    /// The last two parts of its subjects.
    name: String,
    unpublished: &'a mut dyn Iterator<Item = touchline_league::Result<Job>>,
    /// Published, and not yet stored.
    out: BTreeMap<i64, Job>,
    cores: usize,
    lacking: HashSet<ComponentHash>,
    /// What it has said that it is waiting for, since the last result.
    waits: HashSet<Wait>,
    refusals: HashSet<String>,
    run: &'a mut Run,
    /// How many the run had played before this stage.
    played_before: u32,
}

impl Cluster {
    /// As the league's own runner, with the matches played by workers.
    pub fn run(&self, league: &League, tournament: &Tournament, mut news: impl FnMut(News<'_>)) -> Result<Run> {
        league
            .competition()
            .run_stages(tournament, |tournament, run| self.run_stage(league, tournament, run, &mut news))
    }

    fn run_stage(
        &self,
        league: &League,
        tournament: &Tournament,
        run: &mut Run,
        news: &mut dyn FnMut(News<'_>),
    ) -> Result<()> {
        // Each run has its own subjects, so a result can only ever be taken for the job that it answers.
        let family = format!("{}-{}", tournament.created_at.as_millisecond(), tournament.seed);
        let (out, lacking, waits, refusals) = Default::default();
        let mut runner = Runner {
            cluster: self,
            league,
            tournament,
            news,
            name: format!("{family}.{}", random_seed()?),
            unpublished: &mut league.competition().jobs(tournament)?.fuse(),
            out,
            cores: 0,
            lacking,
            waits,
            refusals,
            played_before: run.played,
            run,
        };

        self.tidy(&format!("{family}.*"));
        let ended = loop {
            match runner.session() {
                Ok(()) => break Ok(()),
                Err(Stop::Failed(error)) => break Err(error),
                Err(Stop::Server(error)) => runner.waits_for(Wait::Server(error.to_string())),
            }
            std::thread::sleep(GLANCE);
        };
        self.tidy(&runner.name);
        ended
    }

    /// Clears away what runs have left. If that fails, it expires by itself.
    fn tidy(&self, runs: &str) {
        let tidy = async {
            let queues = Queues::open(&self.client).await?;
            queues.purge(runs).await?;
            let (prefix, mut names) = (runs.trim_end_matches('*').replace('.', "_"), queues.results.consumer_names());
            while let Some(name) = names.next().await.transpose()? {
                if name.starts_with(&prefix) {
                    queues.results.delete_consumer(&name).await?;
                }
            }
            Ok::<_, async_nats::Error>(())
        };
        let _ = self.runtime.block_on(async { timeout(2 * GLANCE, tidy).await });
    }

    fn wait<T, E: Into<async_nats::Error>>(&self, request: impl Future<Output = Result<T, E>>) -> Result<T, Stop> {
        self.runtime.block_on(request).map_err(|error| Stop::Server(error.into()))
    }
}

impl Runner<'_> {
    /// Goes on until the stage is over, or the server fails.
    fn session(&mut self) -> Result<(), Stop> {
        let cluster = self.cluster;
        self.league.check_interrupt()?;
        let queues = cluster.wait(Queues::open(&cluster.client))?;
        for component in self.tournament.active().map(|entrant| entrant.spec.component) {
            if cluster.wait(queues.components.info(component.to_string())).is_err() {
                self.upload(&queues, component)?;
            }
        }
        let consumer = cluster.wait(queues.results_of(&self.name))?;
        let mut results = cluster.wait(consumer.messages())?.ready_chunks(256);

        let mut glanced = Instant::now();
        loop {
            self.league.check_interrupt()?;
            self.top_up(&queues)?;
            if self.out.is_empty() {
                return Ok(());
            }
            let messages = cluster.wait(arrivals(&mut results))?;
            self.take_in(&messages)?;
            for message in &messages {
                cluster.wait(message.ack())?;
            }
            if glanced.elapsed() >= GLANCE {
                // It fails if the server has come back without its storage.
                cluster.wait(consumer.get_info())?;
                self.glance(&queues, messages.is_empty())?;
                glanced = Instant::now();
            }
        }
    }

    fn top_up(&mut self, queues: &Queues) -> Result<(), Stop> {
        loop {
            // Batches shrink toward the end, so that the cores finish together.
            let played = self.tournament.played + self.run.played - self.played_before;
            let left = self.tournament.matches.saturating_sub(played) as usize;
            let batches = SPARE_BATCHES + 2 * self.cores;
            let size = (left.saturating_sub(self.out.len()) / (8 * self.cores.max(4))).clamp(1, LARGEST_BATCH);
            if self.out.len() >= batches * LARGEST_BATCH {
                return Ok(());
            }
            let is_wanted =
                |job: &touchline_league::Result<Job>| !job.as_ref().is_ok_and(|job| is_troubled(self.run, job));
            let jobs = (&mut self.unpublished).filter(is_wanted).take(size).collect::<Result<Vec<_>, _>>()?;
            if jobs.is_empty() {
                return Ok(());
            }
            self.out.extend(jobs.iter().map(|job| (job.id, job.clone())));
            self.publish(queues, &jobs)?;
        }
    }

    fn publish<'a>(&self, queues: &Queues, jobs: impl IntoIterator<Item = &'a Job>) -> Result<(), Stop> {
        pack(jobs).into_iter().try_for_each(|batch| {
            if batch.len() > self.cluster.client.max_payload() {
                return Err(Stop::Failed(Error::LargeSpec));
            }
            self.cluster.wait(queues.publish(format!("{JOBS}.{}", self.name), batch))
        })
    }

    fn upload(&self, queues: &Queues, hash: ComponentHash) -> Result<(), Stop> {
        let component = self.league.stored_component(hash)?;
        self.cluster.wait(queues.components.put(hash.to_string().as_str(), &mut component.bytes())).map(drop)
    }

    fn take_in(&mut self, messages: &[Message]) -> touchline_league::Result<()> {
        let unreadable = |error| vec![Note::Refused(format!("its answer cannot be read: {error}"))];
        let mut outcomes = Vec::new();
        for note in
            messages.iter().flat_map(|message| serde_json::from_slice(&message.payload).unwrap_or_else(unreadable))
        {
            match note {
                Note::Played { id, outcome } => outcomes.extend(self.out.remove(&id).map(|_| (id, *outcome))),
                Note::Unplayed { id, team, reason }
                    if self.out.get(&id).is_some_and(|job| job.teams.contains(&team)) =>
                {
                    self.run.unplayed.push(Unplayed { team, match_id: id, reason });
                    self.out.retain(|_, job| !is_troubled(self.run, job));
                }
                Note::Lacking(hash) => _ = self.lacking.insert(hash),
                Note::Refused(reason) if self.refusals.insert(reason.clone()) => {
                    (self.news)(News::Remark(&format!("A worker refuses these matches: {reason}")));
                }
                Note::Unplayed { .. } | Note::Refused(_) => {}
            }
        }
        if !outcomes.is_empty() {
            self.run.played += outcomes.len() as u32;
            self.league.competition().store_outcomes(self.tournament, outcomes)?;
            self.waits.clear();
            (self.news)(News::Stored(self.run.played));
        }
        Ok(())
    }

    fn glance(&mut self, queues: &Queues, is_idle: bool) -> Result<(), Stop> {
        let cluster = self.cluster;
        let workers = cluster.wait(queues.workers.get_info())?;
        self.cores = workers.num_ack_pending + workers.num_waiting;
        for hash in std::mem::take(&mut self.lacking) {
            if self.tournament.active().any(|entrant| entrant.spec.component == hash) {
                self.upload(queues, hash)?;
            }
        }
        if !is_idle {
            return Ok(());
        }
        if cluster
            .runtime
            .block_on(cluster.client.request(ROLL_CALL, "".into()))
            .is_err_and(|error| error.kind() == NoResponders)
        {
            self.waits_for(Wait::Workers);
        }
        if cluster.wait(queues.hold_nothing_of(&self.name))? {
            let lost = Vec::from_iter(self.out.values());
            lost.chunks(LARGEST_BATCH).try_for_each(|batch| self.publish(queues, batch.iter().copied()))?;
        }
        Ok(())
    }

    fn waits_for(&mut self, wait: Wait) {
        if !self.waits.insert(wait.clone()) {
            return;
        }
        match wait {
            Wait::Workers => (self.news)(News::NoWorkers),
            Wait::Server(cause) => {
                let remark = format!("Waiting for the NATS server at {}: {cause}", self.cluster.address);
                (self.news)(News::Remark(&remark));
            }
        }
    }
}

/// Whatever has come, after waiting a moment for the first.
async fn arrivals<E: Into<async_nats::Error>>(
    results: &mut (impl Stream<Item = Vec<Result<Message, E>>> + Unpin),
) -> Result<Vec<Message>, async_nats::Error> {
    let Ok(chunk) = timeout(GLANCE / 4, results.next()).await else { return Ok(Vec::new()) };
    chunk.ok_or("its results have ended")?.into_iter().map(|message| message.map_err(Into::into)).collect()
}

fn is_troubled(run: &Run, job: &Job) -> bool {
    run.unplayed.iter().any(|one| job.teams.contains(&one.team))
}

impl From<touchline_league::Error> for Stop {
    fn from(error: touchline_league::Error) -> Stop {
        Stop::Failed(error.into())
    }
}
