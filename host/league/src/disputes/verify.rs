//! Checking stored matches against what their teams really do.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;

use touchline_match::Side;
use touchline_sandbox::PlayOptions;
use touchline_store::{Db, MatchRow, ResultRow};

use super::Disputes;
use super::amendments::check_amendments;
use super::findings::{Finding, Verification};
use crate::competition::chains::due;
use crate::competition::entrant::ids;
use crate::competition::tournament::Tournament;
use crate::error::refusal::Refusal;
use crate::error::{Error, Result};
use crate::matches::playable::Playable;
use crate::matches::result::{ended_with, outcome};
use crate::memories::{Hashes, hashes, started_with};
use crate::statistics::totals;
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
                let (row, replay) = replay?;
                replay.add_to(&mut found, |message| finding(tournament, &row, message));
            }
            progress(found.checked);
            Ok(ControlFlow::Continue(()))
        })?;
        // Any other difference would show here again.
        let are_true = |db: &mut Db<'_>| {
            let entrants = Tournament::with_id(db, tournament.id)?.entrants;
            totals::are_true(db, tournament.id, &ids(&entrants))
        };
        if found.differences.is_empty() && !league.store.read(are_true)? {
            let message = "the totals behind its table are not what its results add up to";
            found.differences.push(Finding::general(&[], message));
        }
        let entered = tournament.entrants.iter().map(|entrant| entrant.spec.component.to_string());
        self.finish(&entered.collect(), found)
    }

    /// The same for every friendly, those that people played in too. A finding's id is a friendly's number.
    pub fn verify_friendlies(&self, pace: Pace) -> Result<Verification> {
        let (matches, mut found) = (self.league.matches(), Verification::default());
        let replay = |number| {
            self.league.check_interrupt()?;
            match matches
                .friendly(number)
                .and_then(|playable| Ok((self.play_again(&playable, None, pace)?, playable.names)))
            {
                Err(Error::Damaged(damage)) => Ok((number, Replay::differing(damage.to_string()), Vec::new())),
                replay => replay.map(|(replay, names)| (number, replay, names.into())),
            }
        };
        let numbers = self.league.store.read(|db| db.friendly_ids())?;
        threads::run(pace.cores(), numbers.into_iter(), replay, |replays| {
            for replay in replays {
                let (number, replay, teams): (_, _, Vec<_>) = replay?;
                replay.add_to(&mut found, |message| Finding { id: Some(number), teams: teams.clone(), message });
            }
            Ok(ControlFlow::Continue(()))
        })?;
        self.finish(&HashSet::new(), found)
    }

    fn finish(&self, components: &HashSet<String>, mut found: Verification) -> Result<Verification> {
        self.check_records(components, &mut found)?;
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
        let playable = self.league.matches().fixture(tournament, row)?;
        let ended = tournament.settings.remember.then(|| ended_with(result)).transpose()?;
        let mut replay = self.play_again(&playable.expecting(outcome(result)?, &result.meter), ended, pace)?;
        let due = match (ended, &row.memories) {
            (Some(_), Some(_)) => Some(self.league.store.read(|db| due(db, row))?),
            _ => None,
        };
        if ended.is_some() != row.memories.is_some() || due.unwrap_or_default() != started_with(row)? {
            replay.differences.push("its teams did not start with the memories that were due to them".into());
        }
        // The last of a chain is read by no other replay.
        self.league.stored_memories(ended.unwrap_or_default())?;
        Ok(replay)
    }

    /// `ended` has the memories that the teams are recorded to have ended with, in a tournament that remembers.
    fn play_again(&self, playable: &Playable, ended: Option<Hashes>, pace: Pace) -> Result<Replay> {
        let options = PlayOptions { patience: pace.patience, ..PlayOptions::default() };
        let played = self.league.matches().play_unchecked(playable, options)?;
        let unconfirmed = playable.unconfirmed_faults().iter().map(|fault| {
            let (team, kind) = (&playable.names[fault.team], fault.offence.kind);
            format!("{team}'s {kind} fault on tick {} was metered by ({})", fault.tick, playable.recorded_meter())
        });
        let differences = playable.differences(&played.outcome);
        if let Some(team) = playable.reader_of_other_fuel(&played.outcome).filter(|_| !differences.is_empty()) {
            let why = Refusal::OtherFuel { team: team.into(), meter: playable.recorded_meter().into() };
            return Ok(Replay { differences: Vec::new(), unconfirmed: vec![why.to_string()] });
        }
        let mut replay = Replay { differences, unconfirmed: unconfirmed.collect() };
        if let Some(ended) = ended {
            let learnt = played.learnt().map_err(|trouble| self.league.matches().unplayed(playable, trouble))?;
            let differs = |&side: &Side| hashes(&learnt)[side].or(playable.spec.memories()[side]) != ended[side];
            // Under another meter a team may have had the fuel to save, or lacked it.
            let is_certain = playable.under_another_meter().is_none();
            let found = if is_certain { &mut replay.differences } else { &mut replay.unconfirmed };
            let sides = Side::BOTH.into_iter().filter(differs);
            found.extend(sides.map(|side| format!("{} ends with another memory than is stored", playable.names[side])));
        }
        Ok(replay)
    }
}

impl Replay {
    fn add_to(self, found: &mut Verification, finding: impl Fn(String) -> Finding) {
        found.checked += 1;
        found.differences.extend(self.differences.into_iter().map(&finding));
        found.unconfirmed.extend(self.unconfirmed.into_iter().map(&finding));
    }

    fn differing(message: String) -> Replay {
        Replay { differences: vec![message], unconfirmed: Vec::new() }
    }
}

fn finding(tournament: &Tournament, row: &MatchRow, message: String) -> Finding {
    let names = tournament.sides(&row.fixture).map(|sides| sides.map(|entrant| entrant.name.clone()).to_vec());
    Finding { id: Some(row.id), teams: names.unwrap_or_default(), message }
}
