//! Playing a tournament's unplayed matches, and storing them as they end.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use serde::Serialize;
use touchline_match::football::Input;
use touchline_sandbox::Viewing;
use touchline_store::{Db, MatchRow, ResultRow};

use super::Tournament;
use crate::record::{json, paged, result_row};
use crate::{Advising, Error, League, Pace, Result, workers};

/// Small, so that two runners soon see what the other has played.
const PAGE: u32 = 64;

#[derive(Debug, Default, Serialize)]
pub struct Run {
    pub played: u32,
    pub unplayed: Vec<Unplayed>,
}

/// A team during whose turn the host ran into trouble. Its remaining matches were left for a later
/// run, since each might take as long to fail.
#[derive(Debug, Serialize)]
pub struct Unplayed {
    pub team: String,
    pub match_id: i64,
    pub reason: String,
}

struct Finished {
    result: ResultRow,
    inputs: Vec<Input>,
}

fn store(db: &mut Db<'_>, finished: Vec<Finished>) -> touchline_store::Result<()> {
    for one in finished.iter().filter(|one| !one.inputs.is_empty()) {
        db.set_inputs(one.result.match_id, &json(&one.inputs))?;
    }
    db.add_results(&Vec::from_iter(finished.into_iter().map(|one| one.result)))
}

impl League {
    /// `progress` is told how many matches have been stored so far. No match is started once `go_on` says no.
    pub fn run(
        &self,
        tournament: &Tournament,
        pace: Pace,
        advising: &Advising,
        go_on: impl Fn() -> bool + Sync,
        mut progress: impl FnMut(u32),
    ) -> Result<Run> {
        if tournament.played == tournament.matches {
            return Ok(Run::default());
        }
        tournament.check_meter()?;
        // One at a time, since compiling uses every core and much memory.
        for entry in tournament.active() {
            self.load(tournament.settings.rules.game, entry.entrant.component)?;
        }

        let troubled = Mutex::default();
        let (mut run, mut pause) = (Run::default(), None);
        let is_paused = AtomicBool::new(false);
        workers::run(
            advising.workers(pace),
            self.unplayed_rows(tournament, PAGE)
                .take_while(|_| go_on() && !self.sandbox.is_halted() && !is_paused.load(Ordering::Relaxed)),
            |row| self.play_fixture(tournament, &row?, pace, advising, &troubled),
            |done| {
                let (finished, failures): (Vec<_>, Vec<_>) = done.into_iter().partition(Result::is_ok);
                let finished: Vec<Finished> = finished.into_iter().flatten().flatten().collect();
                run.played += finished.len() as u32;
                self.store.write(|db| store(db, finished))?;
                progress(run.played);
                for failure in failures.into_iter().filter_map(Result::err) {
                    // Matches that are paid for, and in progress, are still worth storing.
                    let Error::Paused(_) = failure else { return Err(failure) };
                    is_paused.store(true, Ordering::Relaxed);
                    pause.get_or_insert(failure);
                }
                Ok(ControlFlow::Continue(()))
            },
        )?;
        self.check_interrupt()?;
        run.unplayed = troubled.into_inner().unwrap_or_else(PoisonError::into_inner).into_values().collect();
        pause.map_or(Ok(run), Err)
    }

    pub(crate) fn unplayed_rows(
        &self,
        tournament: &Tournament,
        page: u32,
    ) -> impl Iterator<Item = Result<MatchRow>> + Send {
        let id = tournament.id;
        paged(|row: &MatchRow| row.id, move |after| Ok(self.store.read(|db| db.unplayed(id, after, page))?))
    }

    /// None if the match is left unplayed.
    fn play_fixture(
        &self,
        tournament: &Tournament,
        row: &MatchRow,
        pace: Pace,
        advising: &Advising,
        troubled: &Mutex<BTreeMap<i64, Unplayed>>,
    ) -> Result<Option<Finished>> {
        let troubled = || troubled.lock().unwrap_or_else(PoisonError::into_inner);
        let ids = [row.fixture.left_id, row.fixture.right_id];
        // An entrant that was added since this run began is left to the command that added it.
        if ids.iter().any(|id| troubled().contains_key(id)) || tournament.sides(&row.fixture).is_err() {
            return Ok(None);
        }
        let mut playable = self.fixture(tournament, row)?;
        match self.play_advised(
            &mut playable,
            advising,
            false,
            Viewing { patience: pace.patience, ..Viewing::default() },
        )? {
            Ok(played) => {
                Ok(Some(Finished { result: result_row(row.id, played.outcome), inputs: playable.spec.inputs }))
            }
            Err(trouble) => {
                let team = playable.names[trouble.side].clone();
                troubled().insert(ids[trouble.side], Unplayed { team, match_id: row.id, reason: trouble.reason });
                Ok(None)
            }
        }
    }
}

impl Tournament {
    pub fn has_this_meter(&self) -> bool {
        self.meter == touchline_sandbox::meter()
    }

    pub(crate) fn has_had_meter(&self, meter: &str) -> bool {
        let earlier = format!("({meter})");
        self.meter == meter || self.amendments.iter().any(|one| one.kind == "meter" && one.summary.contains(&earlier))
    }

    pub fn check_meter(&self) -> Result<()> {
        if self.has_this_meter() {
            return Ok(());
        }
        Err(Error::Refused(format!(
            "{} is metered by ({}), and this machine by ({}), so a team could run out of fuel in one \
             and not the other\n  help: --accept-meter plays on regardless, and puts that on record",
            self.name,
            self.meter,
            touchline_sandbox::meter()
        )))
    }
}
