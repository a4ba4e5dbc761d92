//! From what a format calls for to fixtures in the database.

use std::collections::HashMap;

use touchline_match::Seed;
use touchline_store::{Among, Db, Fixture, MatchRow, ResultRow};

use super::Competition;
use super::entrant::Entrant;
use super::tournament::Tournament;
use crate::error::Result;
use crate::error::refusal::Refusal;
use crate::formats::{Field, Format, Score, Seeds, Stage};
use crate::memories::Hashes;
use crate::stored::{json, paged};

/// Enough for 1,000 teams over ten rounds.
const MOST_MATCHES: u64 = 10_000_000;

/// All that a tournament's format calls for, given its results so far.
pub(crate) struct Schedule<'a> {
    seed: Seed,
    /// In the order in which the format knows them.
    entrants: Vec<&'a Entrant>,
    stages: Vec<Stage>,
}

impl<'a> Competition<'a> {
    /// Writes the fixtures that the format calls for and that are not yet written, and gives the tournament
    /// as it then is. Nothing else writes a fixture.
    pub(super) fn schedule(&self, db: &mut Db<'_>, id: i64) -> Result<Tournament> {
        let tournament = Tournament::with_id(db, id)?;
        let schedule = Schedule::of(db, &tournament, self.league.format(&tournament.format)?)?;
        check_size(&schedule.stages)?;
        let written = db.fixture_counts(id, Among::Active)?;
        let memories = tournament.settings.remember.then(|| json(&Hashes::default()));
        db.add_fixtures(id, schedule.beyond(written), memories.as_deref())?;
        Tournament::with_id(db, id)
    }

    /// Stores results, and with the last of a stage the fixtures of the next. That is one transaction, so a
    /// tournament never looks over when it is not.
    pub(super) fn add_results(&self, db: &mut Db<'_>, tournament: &Tournament, results: &[ResultRow]) -> Result<()> {
        db.add_results(results)?;
        let Some(last) = results.last() else { return Ok(()) };
        // Looking beyond these results first is quick, and nearly always finds a match.
        if self.league.format(&tournament.format)?.reads_results()
            && db.unplayed(tournament.id, last.match_id, 1)?.is_empty()
            && db.unplayed(tournament.id, 0, 1)?.is_empty()
        {
            self.schedule(db, tournament.id)?;
        }
        Ok(())
    }

    /// The matches that can be played now, read `page` at a time.
    pub(crate) fn unplayed(&self, id: i64, page: u32) -> impl Iterator<Item = Result<MatchRow>> + Send + use<'a> {
        let store = &self.league.store;
        paged(|row: &MatchRow| row.id, move |after| Ok(store.read(|db| db.unplayed(id, after, page))?))
    }
}

impl<'a> Schedule<'a> {
    pub fn of(db: &mut Db<'_>, tournament: &'a Tournament, format: &dyn Format) -> Result<Schedule<'a>> {
        let entrants = Vec::from_iter(tournament.active());
        let roles = entrants.iter().map(|entrant| entrant.role).collect();
        let field = Field { roles, rounds: tournament.rounds, seed: tournament.seed };
        let results = if format.reads_results() { scores(db, tournament.id, &entrants)? } else { Vec::new() };
        Ok(Schedule { seed: tournament.seed, stages: format.stages(&field, &results), entrants })
    }

    pub fn fixtures(&self) -> impl Iterator<Item = Fixture> {
        self.beyond(HashMap::new())
    }

    /// Leaves out as many of each two entrants' first fixtures as `written` has for their ids.
    fn beyond(&self, mut written: HashMap<[i64; 2], u32>) -> impl Iterator<Item = Fixture> {
        let pairs = self.stages.iter().filter(|stage| stage.matches() > 0).flat_map(|stage| {
            let in_round = move |round| stage.meetings.iter().map(move |&meeting| (stage.seeds, round, meeting));
            stage.rounds.clone().flat_map(in_round)
        });
        let new = pairs.filter_map(move |(seeds, round, [a, b])| {
            let (a, b) = (self.entrants[a.min(b)], self.entrants[a.max(b)]);
            match written.get_mut(&[a.id.min(b.id), a.id.max(b.id)]) {
                Some(count @ 2..) => {
                    *count -= 2;
                    None
                }
                _ => Some(self.pair(seeds, round, a, b)),
            }
        });
        new.flatten()
    }

    fn pair(&self, seeds: Seeds, round: u32, a: &Entrant, b: &Entrant) -> [Fixture; 2] {
        let by_name = self.seed.derive(&[b"pair", &round.to_le_bytes(), a.key.as_bytes(), b.key.as_bytes()]);
        let seed = match seeds {
            Seeds::ByName => by_name,
            Seeds::ByVersion => by_name.derive(&[&a.id.to_le_bytes(), &b.id.to_le_bytes()]),
        };
        let seed = u64::from(seed).cast_signed();
        [(a, b), (b, a)].map(|(left, right)| Fixture { round, left_id: left.id, right_id: right.id, seed })
    }
}

pub(super) fn check_size(stages: &[Stage]) -> Result<()> {
    let matches = stages.iter().map(Stage::matches).sum();
    if matches > MOST_MATCHES {
        return Err(Refusal::TooManyMatches { matches, limit: MOST_MATCHES }.into());
    }
    Ok(())
}

fn scores(db: &mut Db<'_>, tournament: i64, entrants: &[&Entrant]) -> Result<Vec<Score>> {
    let places: HashMap<i64, usize> = entrants.iter().map(|entrant| entrant.id).zip(0..).collect();
    let mut scores = Vec::new();
    db.for_each_score(tournament, |row| {
        if let (Some(&left), Some(&right)) = (places.get(&row.left_id), places.get(&row.right_id)) {
            let (goals, forfeited) = ([row.left_goals, row.right_goals], [row.left_forfeit, row.right_forfeit]);
            scores.push(Score { round: row.round, entrants: [left, right], goals, forfeited });
        }
    })?;
    Ok(scores)
}
