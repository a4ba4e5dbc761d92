//! Handing out matches, and taking in their results.

use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use async_nats::RequestErrorKind::NoResponders;
use async_nats::jetstream::Message;
use futures_util::{Stream, StreamExt};
use tokio::time::timeout;
use touchline_league::{Auditor, Done, Job, League, Run, Tournament, Unplayed, Work, is_printable, random_seed};
use touchline_sandbox::{ComponentHash, Memories, MemoryHash};

use crate::connection::Cluster;
use crate::error::{Error, Result};
use crate::messages::{Note, pack};
use crate::news::{News, Reporter};
use crate::queues::{JOBS, Queues, ROLL_CALL};

const LARGEST_BATCH: usize = 16;
const LONGEST_NAME: usize = 80;
/// How many batches are kept on the server, beyond two for each core that is at work.
const SPARE_BATCHES: usize = 64;
/// How often the runner looks at how things stand.
const GLANCE: Duration = Duration::from_secs(1);

enum Stop {
    Failed(Error),
    /// It is waited out.
    Server(async_nats::Error),
}

/// It sees one stage through.
struct Runner<'a, 'league, 'news> {
    cluster: &'a Cluster,
    league: &'a League,
    work: &'a mut dyn Work,
    auditor: &'a mut Auditor<'league>,
    reporter: &'a mut Reporter<'news>,
    /// The last two parts of its subjects.
    name: String,
    /// Published, and not yet stored.
    out: BTreeMap<i64, Job>,
    cores: usize,
    lacking: HashSet<ComponentHash>,
    lacking_memories: HashSet<MemoryHash>,
    run: &'a mut Run,
}

impl Cluster {
    /// As the league's own runner, with the matches played by workers.
    pub fn run(
        &self,
        league: &League,
        tournament: &Tournament,
        mut auditor: Auditor<'_>,
        mut news: impl FnMut(News<'_>),
    ) -> Result<Run> {
        let reporter = &mut Reporter::new(&mut news);
        league.competition().run_stages(tournament, |tournament, run| {
            self.stage(league, &mut league.competition().jobs(tournament)?, &mut auditor, run, reporter)
        })
    }

    /// Has workers do any other work, until it has no more jobs.
    pub fn play(
        &self,
        league: &League,
        work: &mut dyn Work,
        mut auditor: Auditor<'_>,
        mut news: impl FnMut(News<'_>),
    ) -> Result<Run> {
        let (mut run, reporter) = (Run::default(), &mut Reporter::new(&mut news));
        loop {
            let caught = run.caught.len();
            self.stage(league, work, &mut auditor, &mut run, reporter)?;
            if run.caught.len() == caught {
                return Ok(run);
            }
        }
    }

    /// It ends early when a worker is caught.
    fn stage(
        &self,
        league: &League,
        work: &mut dyn Work,
        auditor: &mut Auditor<'_>,
        run: &mut Run,
        reporter: &mut Reporter,
    ) -> Result<()> {
        // Each run has its own subjects, so a result can only ever be taken for the job that it answers.
        let family = work.name();
        let mut runner = Runner {
            cluster: self,
            league,
            work,
            auditor,
            reporter,
            name: format!("{family}.{}", random_seed()?),
            out: BTreeMap::new(),
            cores: 0,
            lacking: HashSet::new(),
            lacking_memories: HashSet::new(),
            run,
        };

        self.tidy(&format!("{family}.*"));
        let ended = loop {
            match runner.session() {
                Ok(()) => break Ok(()),
                Err(Stop::Failed(error)) => break Err(error),
                Err(Stop::Server(error)) => runner.reporter.no_server(&self.address, &error),
            }
            std::thread::sleep(GLANCE);
        };
        self.tidy(&runner.name);
        ended
    }

    /// Clears away what runs have left. If that fails, it expires by itself.
    fn tidy(&self, runs: &str) {
        let tidy = async { Queues::open(&self.client).await?.purge(runs).await };
        let _ = self.runtime.block_on(async { timeout(2 * GLANCE, tidy).await });
    }

    fn wait<T, E: Into<async_nats::Error>>(&self, request: impl Future<Output = Result<T, E>>) -> Result<T, Stop> {
        self.runtime.block_on(request).map_err(|error| Stop::Server(error.into()))
    }
}

impl Runner<'_, '_, '_> {
    /// Goes on until the stage is over, or the server fails.
    fn session(&mut self) -> Result<(), Stop> {
        let cluster = self.cluster;
        self.league.check_interrupt()?;
        let queues = cluster.wait(Queues::open(&cluster.client))?;
        for component in self.work.components() {
            if !cluster.runtime.block_on(queues.has(component)) {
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
            if self.take_in(&queues, &messages)?.is_break() {
                return Ok(());
            }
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
            let batches = SPARE_BATCHES + 2 * self.cores;
            let size = (self.work.ready() / (8 * self.cores.max(4))).clamp(1, LARGEST_BATCH);
            if self.out.len() >= batches * LARGEST_BATCH {
                return Ok(());
            }
            let is_wanted =
                |job: &touchline_league::Result<Job>| !job.as_ref().is_ok_and(|job| is_troubled(self.run, job));
            let jobs = (&mut self.work).filter(is_wanted).take(size).collect::<Result<Vec<_>, _>>()?;
            if jobs.is_empty() {
                return Ok(());
            }
            self.out.extend(jobs.iter().map(|job| (job.id, job.clone())));
            self.publish(queues, &jobs)?;
        }
    }

    fn publish<'a>(&self, queues: &Queues, jobs: impl IntoIterator<Item = &'a Job> + Clone) -> Result<(), Stop> {
        for hash in jobs.clone().into_iter().flat_map(|job| job.spec.memories()).flatten() {
            if !self.cluster.runtime.block_on(queues.has(hash)) {
                self.upload_memory(queues, hash)?;
            }
        }
        pack(jobs).into_iter().try_for_each(|batch| {
            if batch.len() > self.cluster.client.max_payload() {
                return Err(Stop::Failed(Error::LargeSpec));
            }
            self.cluster.wait(queues.publish(format!("{JOBS}.{}", self.name), batch))
        })
    }

    fn upload(&self, queues: &Queues, hash: ComponentHash) -> Result<(), Stop> {
        self.cluster.wait(queues.put(hash, self.work.component(hash)?.bytes()))
    }

    fn upload_memory(&self, queues: &Queues, hash: MemoryHash) -> Result<(), Stop> {
        self.cluster.wait(queues.put(hash, &self.league.stored_memory(hash)?.encode()))
    }

    /// None if one cannot be had. Its job is then still out, and is published again.
    fn memories(&mut self, queues: &Queues, learnt: Option<[Option<MemoryHash>; 2]>) -> Option<Memories> {
        if learnt.is_none() {
            self.reporter.refused("it is of a release in which teams do not remember");
        }
        let fetch = |hash| self.cluster.runtime.block_on(queues.fetch_memory(hash));
        let [left, right] = learnt?.map(|hash| hash.map_or(Some(None), |hash| fetch(hash).map(Some)));
        Some([left?, right?])
    }

    fn take_in(&mut self, queues: &Queues, messages: &[Message]) -> touchline_league::Result<ControlFlow<()>> {
        let unreadable = |error| vec![Note::Refused(format!("its answer cannot be read: {error}"))];
        let mut answers = Vec::new();
        for note in
            messages.iter().flat_map(|message| serde_json::from_slice(&message.payload).unwrap_or_else(unreadable))
        {
            match note {
                Note::Played { id, outcome, learnt, worker } => {
                    let learnt = match self.out.get(&id) {
                        Some(job) if job.remembers => self.memories(queues, learnt),
                        job => job.map(|_| Memories::default()),
                    };
                    let Some(learnt) = learnt else { continue };
                    let done = Done { id, outcome: *outcome, learnt, worker: Some(fit_to_show(&worker)) };
                    answers.extend(self.out.remove(&id).map(|job| (job, done)));
                }
                Note::Unplayed { id, team, reason }
                    if self.out.get(&id).is_some_and(|job| job.teams.contains(&team)) =>
                {
                    self.run.unplayed.push(Unplayed { team, match_id: id, reason });
                    self.out.retain(|_, job| !is_troubled(self.run, job));
                }
                Note::Lacking(hash) => _ = self.lacking.insert(hash),
                Note::LackingMemory(hash) => _ = self.lacking_memories.insert(hash),
                Note::Refused(reason) => self.reporter.refused(&reason),
                Note::Unplayed { .. } => {}
            }
        }
        if answers.is_empty() {
            return Ok(ControlFlow::Continue(()));
        }
        let flow = self.auditor.take(self.work, answers, self.run)?;
        if let Some(caught) = self.run.caught.last().filter(|_| flow.is_break()) {
            self.reporter.caught(caught);
        }
        self.reporter.stored(self.run.played);
        Ok(flow)
    }

    fn glance(&mut self, queues: &Queues, is_idle: bool) -> Result<(), Stop> {
        let cluster = self.cluster;
        let workers = cluster.wait(queues.workers.get_info())?;
        self.cores = workers.num_ack_pending + workers.num_waiting;
        for hash in std::mem::take(&mut self.lacking) {
            if self.work.components().contains(&hash) {
                self.upload(queues, hash)?;
            }
        }
        for hash in std::mem::take(&mut self.lacking_memories) {
            if self.out.values().any(|job| job.spec.memories().contains(&Some(hash))) {
                self.upload_memory(queues, hash)?;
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
            self.reporter.no_workers();
        }
        if cluster.wait(queues.hold_nothing_of(&self.name))? {
            let lost = Vec::from_iter(self.out.values());
            lost.chunks(LARGEST_BATCH).try_for_each(|batch| self.publish(queues, batch.iter().copied()))?;
        }
        Ok(())
    }
}

/// Whatever has come, after waiting a moment for the first.
async fn arrivals<E: Into<async_nats::Error>>(
    results: &mut (impl Stream<Item = Vec<Result<Message, E>>> + Unpin),
) -> Result<Vec<Message>, async_nats::Error> {
    let Ok(chunk) = timeout(GLANCE / 4, results.next()).await else { return Ok(Vec::new()) };
    chunk.ok_or("its results have ended")?.into_iter().map(|message| message.map_err(Into::into)).collect()
}

/// A worker's name goes on the tournament's record, whatever it is.
fn fit_to_show(worker: &str) -> String {
    let name = String::from_iter(worker.chars().filter(|&one| is_printable(one)).take(LONGEST_NAME));
    if name.trim().is_empty() { "with no name".into() } else { name }
}

fn is_troubled(run: &Run, job: &Job) -> bool {
    run.unplayed.iter().any(|one| job.teams.contains(&one.team))
}

impl From<touchline_league::Error> for Stop {
    fn from(error: touchline_league::Error) -> Stop {
        Stop::Failed(error.into())
    }
}
