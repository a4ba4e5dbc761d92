//! Playing a tournament's unplayed matches, and storing each as it ends.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use serde::Serialize;
use touchline_sandbox::Viewing;
use touchline_store::{MatchRow, ResultRow};

use super::Tournament;
use crate::record::{paged, result_row};
use crate::{Error, League, Pace, Result, workers};

/// Small, so that two runners soon see what the other has played.
const PAGE: u32 = 64;

#[derive(Debug, Default, Serialize)]
pub struct Run {
    pub played: u32,
    pub forfeits: u32,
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

impl League {
    /// `progress` is told how many matches have been stored so far.
    pub fn run(&self, tournament: &Tournament, pace: Pace, mut progress: impl FnMut(u32)) -> Result<Run> {
        if tournament.played == tournament.matches {
            return Ok(Run::default());
        }
        tournament.check_meter()?;
        // One at a time, since compiling uses every core and much memory.
        for entry in tournament.active() {
            self.load(tournament.settings.rules.game, entry.entrant.component)?;
        }

        let troubled = Mutex::default();
        let unplayed =
            paged(|row: &MatchRow| row.id, |after| Ok(self.store.read(|db| db.unplayed(tournament.id, after, PAGE))?));
        let mut run = Run::default();
        workers::run(
            pace.jobs,
            unplayed.take_while(|_| !self.sandbox.is_halted()),
            |row| self.play_fixture(tournament, &row?, pace, &troubled),
            |done| {
                let (results, failures): (Vec<_>, Vec<_>) = done.into_iter().partition(Result::is_ok);
                let results: Vec<ResultRow> = results.into_iter().flatten().flatten().collect();
                self.store.write(|db| results.iter().try_for_each(|result| db.add_result(result)))?;
                run.played += results.len() as u32;
                run.forfeits +=
                    results.iter().filter(|result| result.left_forfeit || result.right_forfeit).count() as u32;
                progress(run.played);
                failures.into_iter().find_map(Result::err).map_or(Ok(ControlFlow::Continue(())), Err)
            },
        )?;
        self.check_interrupt()?;
        run.unplayed = troubled.into_inner().unwrap_or_else(PoisonError::into_inner).into_values().collect();
        Ok(run)
    }

    /// None if the match is left unplayed.
    fn play_fixture(
        &self,
        tournament: &Tournament,
        row: &MatchRow,
        pace: Pace,
        troubled: &Mutex<BTreeMap<i64, Unplayed>>,
    ) -> Result<Option<ResultRow>> {
        let troubled = || troubled.lock().unwrap_or_else(PoisonError::into_inner);
        let ids = [row.fixture.left_id, row.fixture.right_id];
        // An entrant that was added since this run began is left to the command that added it.
        if ids.iter().any(|id| troubled().contains_key(id)) || tournament.sides(&row.fixture).is_err() {
            return Ok(None);
        }
        let playable = self.fixture(tournament, row)?;
        match playable.play_in(&self.sandbox, Viewing { patience: pace.patience, ..Viewing::default() }) {
            Ok(played) => Ok(Some(result_row(row.id, played.outcome))),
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
            "{} is metered by ({}), and this machine by ({}), so a team could run out of fuel in one and not the other\n  \
             help: --accept-meter plays on regardless, and puts that on record",
            self.name,
            self.meter,
            touchline_sandbox::meter()
        )))
    }
}
