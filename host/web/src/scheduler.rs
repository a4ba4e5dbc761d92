//! Playing the ladders and the organiser's tournaments in the background. What is left to play is in the
//! database alone, so a restart loses none of it.

use std::collections::HashMap;
use std::sync::{Condvar, Mutex};
use std::thread::Scope;
use std::time::{Duration, Instant};

use touchline_league::extensions::Advising;
use touchline_league::{Error, League, Result, Tournament};

use crate::gate::{Urgency, give_way, match_thread};
use crate::lock::lock;
use crate::options::Options;
use crate::wording;

/// How soon a change made on the command line is noticed: when idle, and when playing.
const GLANCE: Duration = Duration::from_secs(1);
const STINT: Duration = Duration::from_secs(20);
const REST_AFTER_TROUBLE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Scheduler {
    /// How often it has been woken.
    calls: Mutex<u64>,
    bell: Condvar,
    /// Why each tournament last stopped short, by name, in words for the organiser's page.
    problems: Mutex<HashMap<String, String>>,
}

/// What each of its threads works with.
#[derive(Clone, Copy)]
struct Worker<'a> {
    scheduler: &'a Scheduler,
    league: &'a League,
    options: &'a Options,
}

/// Why playing stopped short.
#[derive(Debug, thiserror::Error)]
enum Setback {
    #[error(transparent)]
    League(#[from] Error),
    #[error("in {tournament}, the matches of {team} are left unplayed: {reason}")]
    Unplayed { tournament: String, team: String, reason: String },
}

impl Scheduler {
    /// A thread for each ladder and one for tournaments, so that none waits for another.
    pub fn start<'scope>(
        &'scope self,
        league: &'scope League,
        options: &'scope Options,
        threads: &'scope Scope<'scope, '_>,
    ) -> std::io::Result<()> {
        let worker = Worker { scheduler: self, league, options };
        for game in league.registry().games() {
            match_thread()
                .spawn_scoped(threads, move || worker.keep_at(|seen| worker.play_ladder(game.name(), seen)))?;
        }
        match_thread().spawn_scoped(threads, move || worker.keep_at(|_| worker.play_tournament())).map(drop)
    }

    pub fn wake(&self) {
        *lock(&self.calls) += 1;
        self.bell.notify_all();
    }

    pub fn problem(&self, tournament: &str) -> Option<String> {
        lock(&self.problems).get(tournament).cloned()
    }
}

impl Worker<'_> {
    /// `stint` says whether there may be more to do at once.
    fn keep_at(self, stint: impl Fn(u64) -> Result<bool, Setback>) {
        give_way(Urgency::Background);
        let Scheduler { calls, bell, .. } = self.scheduler;
        loop {
            let seen = *lock(calls);
            let rest = match self.league.check_interrupt().map_err(Into::into).and_then(|()| stint(seen)) {
                Ok(true) => continue,
                Ok(false) => GLANCE,
                Err(Setback::League(Error::Interrupted)) => return,
                Err(setback) => {
                    (self.options.report)(&setback.to_string());
                    REST_AFTER_TROUBLE
                }
            };
            drop(bell.wait_timeout_while(lock(calls), rest, |calls| *calls == seen));
        }
    }

    fn play_ladder(self, game: &str, seen: u64) -> Result<bool, Setback> {
        let ladder = self.league.competition().follow_roster(&self.options.ladders, game)?;
        let Some(ladder) = ladder.filter(|ladder| ladder.played < ladder.matches) else { return Ok(false) };
        let started = Instant::now();
        self.play(&ladder, || *lock(&self.scheduler.calls) == seen && started.elapsed() < STINT).map(|()| true)
    }

    /// One that runs into trouble is paused, so that only the organiser can make it spend more.
    fn play_tournament(self) -> Result<bool, Setback> {
        let competition = self.league.competition();
        let Some(name) = competition.running()?.into_iter().next() else { return Ok(false) };
        let is_wanted = || competition.running().is_ok_and(|running| running.contains(&name));
        let played = self.play(&competition.tournament(Some(&name))?, is_wanted);
        self.league.check_interrupt()?;
        let tournament = competition.tournament(Some(&name))?;
        if played.is_err() || tournament.played == tournament.matches {
            competition.set_running(&tournament, false)?;
        }
        played.err().iter().for_each(|setback| (self.options.report)(&format!("{name} is paused: {setback}")));
        Ok(true)
    }

    fn play(self, tournament: &Tournament, go_on: impl Fn() -> bool + Sync) -> Result<(), Setback> {
        let (problems, name) = (&self.scheduler.problems, &tournament.name);
        lock(problems).remove(name);
        self.run(tournament, go_on).inspect_err(|setback| {
            let words = match setback {
                Setback::League(error) => wording::for_organisers(error),
                Setback::Unplayed { team, .. } => wording::unplayed(team),
            };
            lock(problems).insert(name.clone(), words);
        })
    }

    fn run(self, tournament: &Tournament, go_on: impl Fn() -> bool + Sync) -> Result<(), Setback> {
        let permission = self.options.advisor.as_ref().filter(|_| tournament.settings.advisor.is_some());
        let advising = Advising::in_tournament(tournament, permission, self.options.pace)?;
        let run = self.league.competition().run(tournament, self.options.pace, &advising, go_on, |_| {})?;
        let Some(one) = run.unplayed.into_iter().next() else { return Ok(()) };
        Err(Setback::Unplayed { tournament: tournament.name.clone(), team: one.team, reason: one.reason })
    }
}
