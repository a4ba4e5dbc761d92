//! Playing a tournament on this machine, and storing its matches as they end.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use touchline_match::{Input, Trouble};
use touchline_sandbox::PlayOptions;
use touchline_store::{MatchRow, ResultRow};

use super::Competition;
use super::stages::{Run, Unplayed};
use super::tournament::Tournament;
use crate::error::{Error, Result};
use crate::extensions::inputs::Advising;
use crate::matches::result::result_row;
use crate::stored::json;
use crate::threads::{self, Pace};

/// Small, so that two runners soon see what the other has played.
const PAGE: u32 = 64;

/// What the threads that play one stage share.
struct Runner<'a> {
    competition: Competition<'a>,
    tournament: &'a Tournament,
    pace: Pace,
    advising: &'a Advising,
    /// By the entrant's id.
    troubled: Mutex<BTreeMap<i64, Unplayed>>,
}

struct Finished {
    result: ResultRow,
    inputs: Vec<Input>,
}

impl Competition<'_> {
    /// `progress` is told how many matches have been stored so far. No match is started once `go_on` says no.
    pub fn run(
        &self,
        tournament: &Tournament,
        pace: Pace,
        advising: &Advising,
        go_on: impl Fn() -> bool + Sync,
        mut progress: impl FnMut(u32),
    ) -> Result<Run> {
        self.run_stages(tournament, |tournament, run| {
            let runner = Runner { competition: *self, tournament, pace, advising, troubled: Mutex::default() };
            runner.play_all(run, &go_on, &mut progress)
        })
    }
}

impl Runner<'_> {
    fn play_all(self, run: &mut Run, go_on: impl Fn() -> bool + Sync, mut progress: impl FnMut(u32)) -> Result<()> {
        let (league, tournament) = (self.competition.league, self.tournament);
        let plugin = league.registry().game_for(&tournament.settings.rules)?;
        // One at a time, since compiling uses every core and much memory.
        for entrant in tournament.active() {
            league.load(plugin, entrant.spec.component)?;
        }

        let (mut pause, is_paused) = (None, AtomicBool::new(false));
        let rows = self.competition.unplayed(tournament.id, PAGE);
        let rows = rows.take_while(|_| go_on() && !league.sandbox.is_halted() && !is_paused.load(Ordering::Relaxed));
        let collect = |done: Vec<Result<Option<Finished>>>| {
            let (finished, failures): (Vec<_>, Vec<_>) = done.into_iter().partition(Result::is_ok);
            let finished = Vec::from_iter(finished.into_iter().flatten().flatten());
            run.played += finished.len() as u32;
            self.store(finished)?;
            progress(run.played);
            for failure in failures.into_iter().filter_map(Result::err) {
                // Matches that are paid for, and in progress, are still worth storing.
                let Error::Paused(_) = failure else { return Err(failure) };
                is_paused.store(true, Ordering::Relaxed);
                pause.get_or_insert(failure);
            }
            Ok(ControlFlow::Continue(()))
        };
        threads::run(self.advising.threads(self.pace), rows, |row| self.play(&row?), collect)?;
        league.check_interrupt()?;
        run.unplayed.extend(self.troubled.into_inner().unwrap_or_else(PoisonError::into_inner).into_values());
        pause.map_or(Ok(()), Err)
    }

    /// None if the match is left unplayed.
    fn play(&self, row: &MatchRow) -> Result<Option<Finished>> {
        let troubled = || self.troubled.lock().unwrap_or_else(PoisonError::into_inner);
        let ids = [row.fixture.left_id, row.fixture.right_id];
        // An entrant that was added since this run began is left to the command that added it.
        if ids.iter().any(|id| troubled().contains_key(id)) || self.tournament.sides(&row.fixture).is_err() {
            return Ok(None);
        }
        let league = self.competition.league;
        let playable = league.matches().fixture(self.tournament, row)?;
        let options = PlayOptions { patience: self.pace.patience, ..PlayOptions::default() };
        match self.advising.play(league, &playable, false, options)? {
            Ok(played) => Ok(Some(Finished { result: result_row(row.id, played.outcome), inputs: played.inputs })),
            Err(Trouble { side: Some(side), reason }) => {
                troubled().insert(ids[side], Unplayed { team: playable.names[side].clone(), match_id: row.id, reason });
                Ok(None)
            }
            Err(trouble) => Err(league.matches().unplayed(&playable, trouble)),
        }
    }

    fn store(&self, finished: Vec<Finished>) -> Result<()> {
        self.competition.league.store.write(|db| {
            for one in finished.iter().filter(|one| !one.inputs.is_empty()) {
                db.set_inputs(one.result.match_id, &json(&one.inputs))?;
            }
            let results = Vec::from_iter(finished.into_iter().map(|one| one.result));
            self.competition.add_results(db, self.tournament, &results)
        })
    }
}
