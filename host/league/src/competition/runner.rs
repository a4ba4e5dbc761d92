//! What the threads that play a tournament share, and what each does with its turn.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use touchline_match::{Input, Trouble};
use touchline_sandbox::{PlayOptions, Played};
use touchline_store::{MatchRow, ResultRow};

use super::Competition;
use super::chains::{Link, ready};
use super::ready::Ready;
use super::shares::Lane;
use super::stages::Unplayed;
use super::stopwatch::Stopwatch;
use super::tournament::Tournament;
use super::turns::{Turn, Turns};
use crate::error::{Error, Result};
use crate::extensions::inputs::Advising;
use crate::lock::lock;
use crate::matches::playable::Playable;
use crate::matches::result::result_row;
use crate::stored::json;
use crate::threads::Pace;
use crate::timings::Timings;

/// Small, so that two runners soon see what the other has played.
const PAGE: u32 = 64;

pub(super) struct Runner<'a> {
    competition: Competition<'a>,
    pace: Pace,
    advising: &'a Advising,
    pub turns: Arc<Turns>,
    tournament: Arc<Mutex<Arc<Tournament>>>,
    /// The common queue.
    fixtures: Mutex<Ready<'a>>,
    /// By the entrant's id.
    troubled: Mutex<BTreeMap<i64, Unplayed>>,
}

pub(super) struct Finished {
    id: i64,
    /// None for a match of a chain, which was stored at once so that the next could begin.
    unstored: Option<(ResultRow, Vec<Input>)>,
}

impl<'a> Runner<'a> {
    pub fn new(
        competition: Competition<'a>,
        tournament: &Tournament,
        pace: Pace,
        advising: &'a Advising,
    ) -> Result<Runner<'a>> {
        Ok(Runner {
            competition,
            pace,
            advising,
            turns: Turns::new(advising.threads(pace)),
            tournament: Arc::new(Mutex::new(Arc::new(tournament.clone()))),
            fixtures: Mutex::new(Ready::of(competition, tournament, PAGE)?),
            troubled: Mutex::default(),
        })
    }

    pub fn tournament(&self) -> Arc<Tournament> {
        lock(&self.tournament).clone()
    }

    /// Goes on with the tournament as it has been amended. Matches in progress are not disturbed.
    pub fn follow(&self, tournament: Tournament) -> Result<()> {
        let mut fixtures = lock(&self.fixtures);
        *fixtures = Ready::of(self.competition, &tournament, PAGE)?;
        *lock(&self.tournament) = Arc::new(tournament);
        self.turns.change(|shares| shares.rewind());
        Ok(())
    }

    /// None if no match was played to its end.
    pub fn take(&self, turn: Turn) -> Result<Option<Finished>> {
        let row = match turn.fixture {
            Some(id) => self.unplayed(id)?,
            None => self.next_quick()?,
        };
        let Some(row) = row.filter(|row| self.turns.change(|shares| shares.begun.insert(row.id))) else {
            return Ok(None);
        };
        let finished = self.play(&row, turn)?;
        if finished.is_none() {
            self.turns.change(|shares| shares.begun.remove(&row.id));
        }
        Ok(finished)
    }

    pub fn store(&self, finished: Vec<Finished>) -> Result<()> {
        let ids = Vec::from_iter(finished.iter().map(|one| one.id));
        let (results, inputs): (Vec<_>, Vec<_>) = finished.into_iter().filter_map(|one| one.unstored).unzip();
        self.competition.league.store.write(|db| {
            for (result, inputs) in results.iter().zip(inputs).filter(|(_, inputs)| !inputs.is_empty()) {
                db.set_inputs(result.match_id, &json(&inputs))?;
            }
            self.competition.add_results(db, &self.tournament(), &results)
        })?;
        self.turns.change(|shares| ids.iter().for_each(|id| _ = shares.begun.remove(id)));
        Ok(())
    }

    pub fn take_troubled(&self) -> impl Iterator<Item = Unplayed> + use<> {
        std::mem::take(&mut *lock(&self.troubled)).into_values()
    }

    /// Reads on to a match between quick teams, and puts those that it passes in their own queues.
    fn next_quick(&self) -> Result<Option<MatchRow>> {
        let mut fixtures = lock(&self.fixtures);
        for _ in 0..PAGE {
            let Some(row) = fixtures.next().transpose()? else {
                self.turns.change(|shares| shares.has_common = false);
                break;
            };
            match lane(&self.competition.league.timings, [row.fixture.left_id, row.fixture.right_id]) {
                Some(lane) => self.turns.change(|shares| shares.push(lane, row.id)),
                None => return Ok(Some(row)),
            }
        }
        Ok(None)
    }

    fn unplayed(&self, id: i64) -> Result<Option<MatchRow>> {
        self.competition.league.store.read(|db| match db.match_by_id(id)? {
            Some((row, None)) if row.memories.is_some() => ready(db, row).map(Some),
            Some((row, None)) => Ok(Some(row)),
            _ => Ok(None),
        })
    }

    fn play(&self, row: &MatchRow, turn: Turn) -> Result<Option<Finished>> {
        let (league, tournament) = (self.competition.league, self.tournament());
        let entrants = [row.fixture.left_id, row.fixture.right_id];
        // An entrant that was added since the tournament was read is left to whoever added it.
        if entrants.iter().any(|id| lock(&self.troubled).contains_key(id)) || tournament.sides(&row.fixture).is_err() {
            return Ok(None);
        }
        let Some(playable) = self.load(&tournament, row)? else { return Ok(None) };
        let stopwatch = Arc::new(Stopwatch {
            turn,
            fixture: row.id,
            entrants,
            beats: Default::default(),
            timings: league.timings.clone(),
            tournament: self.tournament.clone(),
            may_wait: !self.advising.is_remote(),
            is_given_up: false.into(),
        });
        let timed = stopwatch.clone();
        let pulse = Arc::new(move |side| timed.beat(side));
        let options = PlayOptions { patience: self.pace.patience, pulse: Some(pulse), ..PlayOptions::default() };
        let played = self.advising.play(league, &playable, false, options)?;
        let learnt = |played: &Played| tournament.settings.remember.then(|| played.learnt()).transpose();
        match played.and_then(|played| Ok((learnt(&played)?, played))) {
            // Even at the whistle, where it would change no result: its fixture is in a queue again.
            _ if stopwatch.is_given_up.load(Relaxed) => Ok(None),
            Ok((learnt, Played { outcome, inputs, .. })) => {
                league.timings.add_match(entrants);
                let Some(learnt) = learnt else {
                    return Ok(Some(Finished {
                        id: row.id,
                        unstored: Some((result_row(row.id, outcome, None), inputs)),
                    }));
                };
                // While this thread has its core, since the run ends when none has one and nothing is ready.
                let next = self
                    .competition
                    .add_link(&tournament, Link { row: row.clone(), outcome, inputs, learnt, worker: None })?;
                let mut fixtures = lock(&self.fixtures);
                fixtures.extend(next);
                self.turns.change(|shares| shares.has_common = true);
                Ok(Some(Finished { id: row.id, unstored: None }))
            }
            Err(Trouble { side: Some(side), reason }) => {
                let unplayed = Unplayed { team: playable.names[side].clone(), match_id: row.id, reason };
                lock(&self.troubled).insert(entrants[side], unplayed);
                Ok(None)
            }
            Err(trouble) => Err(league.matches().unplayed(&playable, trouble)),
        }
    }

    /// None if one of the teams cannot be loaded, which must not stop the others.
    fn load(&self, tournament: &Tournament, row: &MatchRow) -> Result<Option<Playable>> {
        let league = self.competition.league;
        let error = match league.matches().fixture(tournament, row) {
            Err(error @ (Error::Damaged(_) | Error::Refused(_) | Error::Host(_))) => error,
            playable => return playable.map(Some),
        };
        let game = league.registry().game_for(&tournament.settings.rules)?;
        let mut sides = tournament.sides(&row.fixture)?.into_iter();
        let Some(entrant) = sides.find(|entrant| league.load(game, entrant.spec.component).is_err()) else {
            return Err(error);
        };
        let unplayed = Unplayed { team: entrant.name.clone(), match_id: row.id, reason: error.to_string() };
        lock(&self.troubled).insert(entrant.id, unplayed);
        Ok(None)
    }
}

/// The queue of the slower team, unless both are quick.
fn lane(timings: &Timings, entrants: [i64; 2]) -> Option<Lane> {
    let slow =
        entrants.map(|entrant| (entrant, timings.of(entrant))).into_iter().filter(|(_, one)| one.needs_a_queue());
    let lanes = slow.map(|(entrant, timing)| Lane { entrant: Some(entrant), seconds: timing.seconds_a_match() });
    lanes.max_by(|a, b| a.seconds.total_cmp(&b.seconds))
}
