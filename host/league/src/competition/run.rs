//! Playing a tournament on this machine, and storing its matches as they end.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::Competition;
use super::runner::{Finished, Runner};
use super::stages::Run;
use super::tournament::Tournament;
use crate::error::{Error, Result};
use crate::extensions::inputs::Advising;
use crate::threads::{self, Pace};

/// How soon a ladder that is playing notices a change that it was not told of.
const GLANCE: Duration = Duration::from_secs(3);
/// However often the roster changes, following it takes only this part of the time.
const FOLLOWING_SHARE: u32 = 4;

impl Competition<'_> {
    /// `progress` is told how many matches have been stored so far. `go_on` is asked ten times a second; once it
    /// says no, no match is begun and long ones are left for a later run.
    pub fn run(
        &self,
        tournament: &Tournament,
        pace: Pace,
        advising: &Advising,
        go_on: impl Fn() -> bool,
        mut progress: impl FnMut(u32),
    ) -> Result<Run> {
        self.run_stages(tournament, |tournament, run| {
            // Here and not on every thread at once, since compiling uses every core.
            let game = self.league.registry().game_for(&tournament.settings.rules)?;
            tournament.active().try_for_each(|entrant| self.league.load(game, entrant.spec.component).map(drop))?;
            self.play_all(&Runner::new(*self, tournament, pace, advising)?, pace, run, |played| {
                progress(played);
                Ok(go_on())
            })
        })
    }

    /// Plays what is left of a ladder, and follows the roster meanwhile: at once, if `has_news` says that it
    /// has changed. So a newcomer never waits for somebody else's long match to end.
    pub fn run_ladder(&self, ladder: &Tournament, pace: Pace, mut has_news: impl FnMut() -> bool) -> Result<Run> {
        self.check_playable(ladder)?;
        let (advising, mut run) = (Advising::in_tournament(ladder, None, pace)?, Run::default());
        let (runner, mut rested) = (Runner::new(*self, ladder, pace, &advising)?, Instant::now());
        self.play_all(&runner, pace, &mut run, |_| {
            let started = Instant::now();
            if started < rested || !has_news() && started < rested + GLANCE {
                return Ok(true);
            }
            let now = self.follow_roster(ladder.settings.rules.division())?;
            rested = started + FOLLOWING_SHARE * started.elapsed();
            let Some(now) = now.filter(|now| now.id == ladder.id) else { return Ok(false) };
            let before = runner.tournament();
            if (now.amendments.len(), now.last_match) != (before.amendments.len(), before.last_match) {
                runner.follow(now)?;
            }
            Ok(true)
        })?;
        Ok(run)
    }

    /// `go_on` is asked before the first match and after each batch, and told how many the run has stored.
    fn play_all(
        &self,
        runner: &Runner<'_>,
        pace: Pace,
        run: &mut Run,
        mut go_on: impl FnMut(u32) -> Result<bool>,
    ) -> Result<()> {
        let (league, mut pause) = (self.league, None);
        let mut collect = |done: Vec<Result<Option<Finished>>>| {
            let (finished, failures): (Vec<_>, Vec<_>) = done.into_iter().partition(Result::is_ok);
            let finished = Vec::from_iter(finished.into_iter().flatten().flatten());
            if !finished.is_empty() {
                run.played += finished.len() as u32;
                runner.store(finished)?;
            }
            for failure in failures.into_iter().filter_map(Result::err) {
                // Matches that are paid for, and in progress, are still worth storing.
                let Error::Paused(_) = failure else { return Err(failure) };
                pause.get_or_insert(failure);
            }
            Ok(go_on(run.played)? && pause.is_none())
        };
        let mut steer = |done| {
            let goes_on = collect(done);
            if !matches!(goes_on, Ok(true)) {
                runner.turns.stop();
            }
            goes_on.map(|_| ControlFlow::Continue(()))
        };
        let work = || {
            if league.sandbox.is_halted() {
                runner.turns.stop();
            }
            Some(runner.take(runner.turns.next()?).inspect_err(|_| runner.turns.stop()))
        };
        steer(Vec::new()).and_then(|_| threads::gather(runner.turns.threads(), pace.prepare, work, steer))?;
        league.check_interrupt()?;
        run.unplayed.extend(runner.take_troubled());
        pause.map_or(Ok(()), Err)
    }
}
