//! Playing some of the workers' results again, before they are believed.

use std::collections::HashSet;
use std::ops::ControlFlow;

use touchline_match::{Side, Stream, Trouble};
use touchline_sandbox::PlayOptions;

use super::Disputes;
use crate::competition::stages::{Caught, Run, Unplayed};
use crate::error::Result;
use crate::league::League;
use crate::matches::result::differences;
use crate::memories::hashes;
use crate::random::random_seed;
use crate::threads::{self, Pace};
use crate::work::{Done, Job, Work};

/// A job, with what a worker said of it and what this machine made of it.
type Retrial = (Job, Done, Result<Done, Trouble>);

pub struct Auditor<'a> {
    league: &'a League,
    share: f32,
    pace: Pace,
    /// From the system, so that no worker can tell which of its results will be looked at.
    random: Stream,
    heard_from: HashSet<String>,
}

impl<'a> Disputes<'a> {
    /// `share` is from 0 to 1. Unless it is 0, each worker's first result is played again too.
    pub fn auditor(&self, share: f32, pace: Pace) -> Result<Auditor<'a>> {
        let random = Stream::new(random_seed()?, &[]);
        Ok(Auditor { league: self.league, share, pace, random, heard_from: HashSet::new() })
    }
}

impl Auditor<'_> {
    /// Gives workers' answers to the work, and adds to the run. Every answer of a worker that has been caught is
    /// replaced by this machine's. It breaks when another is caught: the work must then be begun again.
    pub fn take(&mut self, work: &mut dyn Work, answers: Vec<(Job, Done)>, run: &mut Run) -> Result<ControlFlow<()>> {
        let (doubted, trusted): (Vec<_>, Vec<_>) = answers.into_iter().partition(|(_, done)| self.doubts(work, done));
        let mut believed = Vec::from_iter(trusted.into_iter().map(|(_, done)| done));
        for (job, said, own) in self.play_all(work, doubted)? {
            let worker = said.worker.clone().unwrap_or_default();
            match own {
                Ok(own) if work.has_caught(&worker) || agree(&said, &own) => {
                    run.audited += 1;
                    believed.push(own);
                }
                Ok(_) => {
                    let retracted = work.retract(&worker, job.id)?;
                    run.played = run.played.saturating_sub(retracted);
                    run.caught.push(Caught { worker, match_id: job.id, retracted });
                    return Ok(ControlFlow::Break(()));
                }
                Err(Trouble { side, reason }) if work.has_caught(&worker) => {
                    let team = job.teams[side.unwrap_or(Side::Left)].clone();
                    run.unplayed.push(Unplayed { team, match_id: job.id, reason });
                }
                // This machine's trouble is nothing against the worker.
                Err(_) => believed.push(said),
            }
        }
        run.played += believed.len() as u32;
        work.finish(believed).map(ControlFlow::Continue)
    }

    fn doubts(&mut self, work: &dyn Work, done: &Done) -> bool {
        let Some(worker) = &done.worker else { return false };
        let is_new = self.share > 0.0 && self.heard_from.insert(worker.clone());
        is_new || work.has_caught(worker) || self.random.between(0.0, 1.0) < self.share
    }

    fn play_all(&self, work: &dyn Work, answers: Vec<(Job, Done)>) -> Result<Vec<Retrial>> {
        let (league, patience, mut all) = (self.league, self.pace.patience, Vec::new());
        if answers.is_empty() {
            return Ok(all);
        }
        let load =
            |hash| league.sandbox.find(hash).map_or_else(|| league.compile("a team", &work.component(hash)?), Ok);
        let prepare = |(job, said): (Job, Done)| {
            let [left, right] = job.spec.teams.each_ref().map(|team| load(team.component));
            Ok(([left?, right?], league.stored_memories(job.spec.memories())?, job, said))
        };
        let prepared = answers.into_iter().map(prepare).collect::<Result<Vec<_>>>()?;
        threads::run(
            self.pace.cores(),
            prepared.into_iter(),
            |([left, right], memories, job, said)| {
                let options = PlayOptions { patience, memories, ..PlayOptions::default() };
                let own = league.sandbox.play(&job.spec, [&left, &right], options).and_then(|played| {
                    let learnt = job.remembers.then(|| played.learnt()).transpose()?.unwrap_or_default();
                    Ok(Done { id: job.id, outcome: played.outcome, learnt, worker: None })
                });
                (job, said, own)
            },
            |played| {
                all.extend(played);
                Ok(ControlFlow::Continue(()))
            },
        )?;
        league.check_interrupt().map(|()| all)
    }
}

fn agree(said: &Done, own: &Done) -> bool {
    differences(&said.outcome, &own.outcome, true).is_empty() && hashes(&said.learnt) == hashes(&own.learnt)
}
