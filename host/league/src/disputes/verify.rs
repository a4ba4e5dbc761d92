//! Checking a stored tournament against what its teams really do.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use touchline_sandbox::PlayOptions;
use touchline_store::{MatchRow, ResultRow};

use super::Disputes;
use super::amendments::check_amendments;
use super::findings::{Finding, Verification};
use crate::competition::tournament::Tournament;
use crate::error::{Error, Result};
use crate::matches::result::outcome;
use crate::threads::{self, Pace};

/// What one match's replay showed.
#[derive(Default)]
struct Replay {
    differences: Vec<String>,
    unconfirmed: Vec<String>,
}

impl Disputes<'_> {
    /// `progress` is told how many matches have been checked so far.
    pub fn verify(&self, tournament: &Tournament, pace: Pace, mut progress: impl FnMut(u32)) -> Result<Verification> {
        let league = self.league;
        league.registry().game_for(&tournament.settings.rules)?;
        let mut found =
            Verification { unplayed: tournament.matches.saturating_sub(tournament.played), ..Verification::default() };
        let unsound = self.check_entrants(tournament, &mut found.differences)?;
        check_amendments(tournament, &mut found.differences);
        self.check_fixtures(tournament.id, &mut found.differences)?;

        let replay = |rows: Result<(MatchRow, ResultRow)>| {
            league.check_interrupt()?;
            let (row, result) = rows?;
            match self.replay(tournament, &row, &result, &unsound, pace) {
                Err(Error::Damaged(damage)) => Ok((row, Replay::differing(damage.to_string()))),
                replay => replay.map(|replay| (row, replay)),
            }
        };
        threads::run(pace.cores(), league.matches().played_rows(tournament), replay, |replays| {
            for replay in replays {
                let (row, Replay { differences, unconfirmed }) = replay?;
                found.checked += 1;
                found.differences.extend(differences.into_iter().map(|message| finding(tournament, &row, message)));
                found.unconfirmed.extend(unconfirmed.into_iter().map(|message| finding(tournament, &row, message)));
            }
            progress(found.checked);
            Ok(ControlFlow::Continue(()))
        })?;
        // Any other difference would show here again.
        if found.differences.is_empty() && !league.statistics().totals_are_true(tournament.id)? {
            let message = "the totals behind its table are not what its results add up to";
            found.differences.push(Finding::general(&[], message));
        }
        let entered = tournament.entrants.iter().map(|entrant| entrant.spec.component.to_string());
        self.check_records(&entered.collect(), &mut found)?;
        found.differences.sort_by_key(|finding| finding.id);
        found.unconfirmed.sort_by_key(|finding| finding.id);
        Ok(found)
    }

    fn replay(
        &self,
        tournament: &Tournament,
        row: &MatchRow,
        result: &ResultRow,
        unsound: &BTreeSet<i64>,
        pace: Pace,
    ) -> Result<Replay> {
        if unsound.contains(&row.fixture.left_id) || unsound.contains(&row.fixture.right_id) {
            return Ok(Replay::differing("it cannot be played again without its components".into()));
        }
        // Or claiming another meter would be a way to have any forfeit believed.
        if !tournament.has_had_meter(&result.meter) {
            return Ok(Replay::differing(format!("its meter ({}) was never the tournament's", result.meter)));
        }
        let matches = self.league.matches();
        let playable = matches.fixture(tournament, row)?.expecting(outcome(result)?, &result.meter);
        let played =
            matches.play_unchecked(&playable, PlayOptions { patience: pace.patience, ..PlayOptions::default() })?;
        let unconfirmed = playable.unconfirmed_faults().iter().map(|fault| {
            let (team, kind) = (&playable.names[fault.team], fault.offence.kind);
            format!("{team}'s {kind} fault on tick {} was metered by ({})", fault.tick, result.meter)
        });
        Ok(Replay { differences: playable.differences(&played.outcome), unconfirmed: unconfirmed.collect() })
    }
}

impl Replay {
    fn differing(message: String) -> Replay {
        Replay { differences: vec![message], unconfirmed: Vec::new() }
    }
}

fn finding(tournament: &Tournament, row: &MatchRow, message: String) -> Finding {
    let names = tournament.sides(&row.fixture).map(|sides| sides.map(|entrant| entrant.name.clone()).to_vec());
    Finding { id: Some(row.id), teams: names.unwrap_or_default(), message }
}
