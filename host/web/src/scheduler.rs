//! Playing the ladders and the organiser's tournaments in the background. What is left to play is in the
//! database alone, so a restart loses none of it.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;
use std::thread::Scope;
use std::time::Duration;

use touchline_league::extensions::{Advising, AdvisorPermission};
use touchline_league::{Error, League, Pace, Result, Run, Tournament};
use touchline_match::Division;

use crate::bell::Bell;
use crate::gate::{Urgency, give_way, match_thread};
use crate::lock::lock;
use crate::options::Options;
use crate::wording;

/// How soon a change made on the command line is noticed.
const GLANCE: Duration = Duration::from_secs(1);
const REST_AFTER_TROUBLE: Duration = Duration::from_secs(60);
/// More than one, so that a slow team in one tournament does not keep the next from starting.
const TOURNAMENTS_AT_ONCE: usize = 3;

#[derive(Default)]
pub struct Scheduler {
    bell: Bell,
    /// The tournaments that a thread is playing.
    playing: Mutex<HashSet<String>>,
    /// Why each tournament last stopped short, by name, in words for the organiser's page.
    problems: Mutex<HashMap<String, String>>,
}

/// What each of its threads works with.
#[derive(Clone, Copy)]
struct Worker<'a> {
    scheduler: &'a Scheduler,
    league: &'a League,
    options: &'a Options,
    pace: Pace,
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
    /// A thread for each ladder and some for tournaments, so that none waits for another.
    pub fn start<'scope>(
        &'scope self,
        league: &'scope League,
        options: &'scope Options,
        threads: &'scope Scope<'scope, '_>,
    ) -> std::io::Result<()> {
        // Only the matches give way. A thread that writes must not, since uploads wait for it.
        let pace = Pace { prepare: Some(|| give_way(Urgency::Background)), ..options.pace };
        let worker = Worker { scheduler: self, league, options, pace };
        for division in league.registry().divisions() {
            match_thread()
                .spawn_scoped(threads, move || worker.keep_at(|heard| worker.play_ladder(division, heard)))?;
        }
        for _ in 0..TOURNAMENTS_AT_ONCE {
            match_thread().spawn_scoped(threads, move || worker.keep_at(|_| worker.play_a_tournament()))?;
        }
        Ok(())
    }

    pub fn wake(&self) {
        self.bell.ring();
    }

    pub fn problem(&self, tournament: &str) -> Option<String> {
        lock(&self.problems).get(tournament).cloned()
    }
}

impl Worker<'_> {
    /// `stint` says whether there may be more to do at once.
    fn keep_at(self, stint: impl Fn(u64) -> Result<bool, Setback>) {
        loop {
            let heard = self.scheduler.bell.rings();
            let rest = match self.league.check_interrupt().map_err(Into::into).and_then(|()| stint(heard)) {
                Ok(true) => continue,
                Ok(false) => GLANCE,
                Err(Setback::League(Error::Interrupted)) => return,
                Err(setback) => {
                    (self.options.report)(&setback.to_string());
                    REST_AFTER_TROUBLE
                }
            };
            self.scheduler.bell.wait(heard, rest);
        }
    }

    fn play_ladder(self, division: Division<'_>, mut heard: u64) -> Result<bool, Setback> {
        let competition = self.league.competition();
        let ladder = match competition.follow_roster(division) {
            Ok(Some(ladder)) => ladder,
            Ok(None) => return Ok(false),
            Err(error) => return self.record(&competition.announced(division)?.ladder, Err(error)).map(|()| false),
        };
        self.forget_problem(&ladder.name);
        if ladder.is_finished() {
            return Ok(false);
        }
        let has_news = || std::mem::replace(&mut heard, self.scheduler.bell.rings()) != heard;
        self.record(&ladder.name, competition.run_ladder(&ladder, self.pace, has_news)).map(|()| true)
    }

    fn play_a_tournament(self) -> Result<bool, Setback> {
        let mut running = self.league.competition().running()?.into_iter();
        let Some(name) = running.find(|name| lock(&self.scheduler.playing).insert(name.clone())) else {
            return Ok(false);
        };
        let played = self.play_tournament(&name);
        lock(&self.scheduler.playing).remove(&name);
        played.map(|()| true)
    }

    /// One that runs into trouble is paused, so that only the organiser can make it spend more.
    fn play_tournament(self, name: &str) -> Result<(), Setback> {
        let competition = self.league.competition();
        let tournament = competition.tournament(Some(name))?;
        self.forget_problem(name);
        let played = self.record(name, self.run(&tournament));
        self.league.check_interrupt()?;
        let tournament = competition.tournament(Some(name))?;
        if played.is_err() || tournament.is_finished() {
            competition.set_running(&tournament, false)?;
        }
        played.err().iter().for_each(|setback| (self.options.report)(&format!("{name} is paused: {setback}")));
        Ok(())
    }

    fn run(self, tournament: &Tournament) -> Result<Run> {
        let (competition, name) = (self.league.competition(), &tournament.name);
        let permission = self.options.advisor.as_ref().filter(|_| tournament.settings.advisor.is_some());
        let permission = permission.map(AdvisorPermission::for_any_prompt);
        let advising = Advising::in_tournament(tournament, permission.as_ref(), self.pace)?;
        // After an amendment it begins again, so that it does not wait for a team that has been disqualified.
        let is_as_it_was = || competition.is_amended(tournament).is_ok_and(|is_amended| !is_amended);
        let go_on = || competition.running().is_ok_and(|running| running.contains(name)) && is_as_it_was();
        competition.run(tournament, self.pace, &advising, go_on, |_| {})
    }

    /// Keeps whatever went wrong for the organiser's page.
    fn record(self, tournament: &str, run: Result<Run>) -> Result<(), Setback> {
        let (words, setback) = match run.map(|run| run.unplayed.into_iter().next()) {
            Ok(None) => return Ok(()),
            Ok(Some(one)) => {
                let words = wording::unplayed(&one.team);
                (words, Setback::Unplayed { tournament: tournament.into(), team: one.team, reason: one.reason })
            }
            Err(error) => (wording::for_organisers(&error), error.into()),
        };
        lock(&self.scheduler.problems).insert(tournament.into(), words);
        Err(setback)
    }

    fn forget_problem(self, tournament: &str) {
        lock(&self.scheduler.problems).remove(tournament);
    }
}
