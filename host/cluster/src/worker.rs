//! Playing whatever any runner has published, a batch at a time on each core.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use async_nats::Error as NatsError;
use async_nats::jetstream::{AckKind, Message};
use futures_util::StreamExt;
use tokio::time::{sleep, timeout};
use touchline_league::{HostError, Job, League, Pace};
use touchline_match::{Side, Trouble};
use touchline_sandbox::{
    COMPONENT_BYTES, ComponentHash, Loaded, Memories, Memory, MemoryHash, PlayOptions, Plugin, THREAD_STACK_BYTES,
    meter,
};

use crate::connection::Cluster;
use crate::error::Result;
use crate::messages::{Note, pack};
use crate::queues::{ACK_WAIT, JOBS, Queues, RESULTS, ROLL_CALL};

/// After a refusal or a failure, so that other workers get the batches meanwhile.
const REST: Duration = Duration::from_secs(1);
const TIME_TO_FETCH: Duration = Duration::from_secs(120);

struct Worker<'a> {
    cluster: &'a Cluster,
    league: &'a League,
    name: &'a str,
    pace: Pace,
    report: &'a (dyn Fn(&str) + Sync),
    last_reported: Mutex<String>,
    /// One at a time, since compiling uses every core and much memory.
    fetching: Mutex<()>,
}

impl Cluster {
    /// Works until the league is interrupted, and gives how many matches it played. The database is not used.
    pub fn work(&self, league: &League, name: &str, pace: Pace, report: impl Fn(&str) + Sync) -> Result<usize> {
        let client = self.client.clone();
        self.runtime.spawn(async move {
            let mut calls = client.subscribe(ROLL_CALL).await?;
            while let Some(call) = calls.next().await {
                let Some(reply) = call.reply else { continue };
                client.publish(reply, "".into()).await?;
            }
            Ok::<_, NatsError>(())
        });
        let worker = Worker {
            cluster: self,
            league,
            name,
            pace,
            report: &report,
            last_reported: Mutex::default(),
            fetching: Mutex::default(),
        };
        thread::scope(|scope| {
            let spawn =
                |_| thread::Builder::new().stack_size(THREAD_STACK_BYTES).spawn_scoped(scope, || worker.keep_at_it());
            let threads = (0..pace.cores().get()).map(spawn).collect::<Result<Vec<_>, _>>().map_err(|cause| {
                league.interrupt();
                touchline_league::Error::from(HostError::Threads { count: pace.cores().get(), cause })
            })?;
            Ok(threads
                .into_iter()
                .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .sum())
        })
    }
}

impl Worker<'_> {
    fn keep_at_it(&self) -> usize {
        let mut played = 0;
        while let Err(error) = self.session(&mut played) {
            self.tell(format!("Waiting for the NATS server at {}: {error}", self.cluster.address));
            if self.league.check_interrupt().is_err() {
                break;
            }
            thread::sleep(REST);
        }
        played
    }

    fn session(&self, played: &mut usize) -> Result<(), NatsError> {
        let runtime = &self.cluster.runtime;
        let queues = runtime.block_on(Queues::open(&self.cluster.client))?;
        while self.league.check_interrupt().is_ok() {
            let batch = runtime.block_on(async {
                let next =
                    queues.workers.batch().max_messages(1).expires(REST).messages().await?.next().await.transpose()?;
                if next.is_none() {
                    // It fails if the server has come back without its storage.
                    queues.workers.get_info().await?;
                }
                Ok::<_, NatsError>(next)
            });
            if let Some(batch) = batch? {
                *played += self.take(&queues, &batch)?;
            }
        }
        runtime.block_on(async { timeout(REST, self.cluster.client.flush()).await })??;
        Ok(())
    }

    fn take(&self, queues: &Queues, batch: &Message) -> Result<usize, NatsError> {
        let (runtime, held) = (&self.cluster.runtime, batch.clone());
        let keeping_alive = runtime.spawn(async move {
            loop {
                sleep(ACK_WAIT / 4).await;
                let _ = held.ack_with(AckKind::Progress).await;
            }
        });
        let mut notes = Vec::new();
        let refusal = self.play(queues, &batch.payload, &mut notes).err();
        keeping_alive.abort();

        let (played, is_interrupted) = (notes.len(), self.league.check_interrupt().is_err());
        let ack = match refusal {
            _ if is_interrupted => AckKind::Nak(None),
            None => AckKind::Ack,
            Some(_) => AckKind::Nak(Some(3 * REST)),
        };
        let rests = refusal.is_some() && !is_interrupted;
        notes.extend(refusal.filter(|_| rests));
        runtime.block_on(async {
            for message in pack(notes) {
                queues.publish(batch.subject.replacen(JOBS, RESULTS, 1), message).await?;
            }
            batch.ack_with(ack).await
        })?;
        if rests {
            thread::sleep(REST);
        }
        Ok(played)
    }

    /// The error is why the rest of the batch is handed back.
    fn play(&self, queues: &Queues, batch: &[u8], notes: &mut Vec<Note>) -> Result<(), Note> {
        let jobs: Vec<Job> = serde_json::from_slice(batch)
            .map_err(|error| self.refuse(format!("they are from another release: {error}")))?;
        for Job { id, spec, teams, meter: wanted, remembers } in jobs {
            let game = self.league.registry().game_for(&spec.rules).map_err(|error| self.refuse(error.to_string()))?;
            if wanted != meter() {
                return Err(self.refuse(format!("they are metered by ({wanted}), and it is by ({})", meter())));
            }
            let [left, right] = Side::BOTH.map(|side| self.load(queues, game, spec.teams[side].component));
            let [ours, theirs] = spec.memories().map(|hash| hash.map(|hash| self.memory(queues, hash)).transpose());
            let options =
                PlayOptions { patience: self.pace.patience, memories: [ours?, theirs?], ..PlayOptions::default() };
            let played = self.league.sandbox().play(&spec, [&*left?, &*right?], options);
            notes.push(match played.and_then(|played| Ok((remembers.then(|| played.learnt()).transpose()?, played))) {
                _ if self.league.check_interrupt().is_err() => break,
                // A goal takes less than this to write, and a message has only so much room.
                Ok((_, played)) if played.outcome.goals.len() * 40 > self.cluster.client.max_payload() => {
                    Note::Unplayed {
                        id,
                        team: teams[0].clone(),
                        reason: "it has too many goals for a NATS message".into(),
                    }
                }
                Ok((learnt, played)) => Note::Played {
                    id,
                    outcome: played.outcome.into(),
                    learnt: learnt.map(|learnt| self.hand_in(queues, learnt)).transpose()?,
                    worker: self.name.into(),
                },
                Err(Trouble { side: Some(side), reason }) => Note::Unplayed { id, team: teams[side].clone(), reason },
                Err(Trouble { side: None, reason }) => return Err(self.refuse(reason)),
            });
        }
        Ok(())
    }

    fn memory(&self, queues: &Queues, hash: MemoryHash) -> Result<Memory, Note> {
        self.cluster.runtime.block_on(queues.fetch_memory(hash)).ok_or(Note::LackingMemory(hash))
    }

    /// Replacing a sound copy would take it from under whoever is reading it.
    fn hand_in(&self, queues: &Queues, learnt: Memories) -> Result<[Option<MemoryHash>; 2], Note> {
        for memory in learnt.iter().flatten() {
            let stored = self.cluster.runtime.block_on(async {
                let is_there = queues.has(memory.hash()).await && queues.fetch_memory(memory.hash()).await.is_some();
                if is_there { Ok(()) } else { queues.put(memory.hash(), &memory.encode()).await }
            });
            stored.map_err(|error| self.refuse(format!("the server does not take a team's memory: {error}")))?;
        }
        Ok(learnt.map(|memory| memory.map(|memory| memory.hash())))
    }

    fn load(&self, queues: &Queues, game: &Plugin, hash: ComponentHash) -> Result<Arc<Loaded>, Note> {
        match self.fetch(queues, hash)? {
            loaded if loaded.game() == game => Ok(loaded),
            _ => Err(self.refuse(format!("the component {} does not play {game}", hash.short()))),
        }
    }

    fn fetch(&self, queues: &Queues, hash: ComponentHash) -> Result<Arc<Loaded>, Note> {
        let find = || self.league.sandbox().find(hash);
        if let Some(loaded) = find() {
            return Ok(loaded);
        }
        let _turn = self.fetching.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(loaded) = find() {
            return Ok(loaded);
        }
        let subject = format!("the component {}", hash.short());
        let bytes = self.cluster.runtime.block_on(queues.fetch(hash, COMPONENT_BYTES, TIME_TO_FETCH));
        if ComponentHash::of(&bytes) != hash {
            self.tell(format!(
                "On the server, {subject} is missing or does not have its hash; the runner is asked for it."
            ));
            return Err(Note::Lacking(hash));
        }
        let loaded = self.league.component(&subject, bytes).and_then(|one| self.league.compile(&subject, &one));
        loaded.map_err(|error| self.refuse(error.to_string()))
    }

    fn refuse(&self, reason: String) -> Note {
        self.tell(format!("This worker refuses some matches: {reason}"));
        Note::Refused(reason)
    }

    fn tell(&self, news: String) {
        let mut last = self.last_reported.lock().unwrap_or_else(PoisonError::into_inner);
        if *last != news {
            (self.report)(&news);
            *last = news;
        }
    }
}
