//! A stored tournament as its format sees it, and the fixtures that the format calls for.

use std::collections::HashMap;

use touchline_match::Seed;
use touchline_store::{Db, Fixture, Status};

use super::entrant::Entrant;
use super::tournament::Tournament;
use crate::error::Result;
use crate::formats::Format;
use crate::formats::field::{Competitor, Field, Score, Seeds, Stage};

/// What a format is asked about.
pub(super) struct Question<'a> {
    /// In the order in which the format knows them.
    pub entrants: Vec<&'a Entrant>,
    pub field: Field,
    pub results: Vec<Score>,
}

/// All that a tournament's format calls for, given its results so far.
pub(crate) struct Schedule<'a> {
    seed: Seed,
    entrants: Vec<&'a Entrant>,
    pub(super) stages: Vec<Stage>,
}

impl<'a> Question<'a> {
    pub fn of(db: &mut Db<'_>, tournament: &'a Tournament, format: &dyn Format) -> Result<Question<'a>> {
        // Others' pairings followed from the results of one that has left.
        let is_known = |entrant: &&Entrant| entrant.status == Status::Active || entrant.left_in.is_some();
        let entrants = Vec::from_iter(tournament.entrants.iter().filter(is_known));
        let places: HashMap<i64, usize> = entrants.iter().map(|entrant| entrant.id).zip(0..).collect();
        let both = |[a, b]: [i64; 2]| Some([*places.get(&a)?, *places.get(&b)?]);

        let mut challenges = None;
        if tournament.places_above.is_some() {
            let all = db.challenges(tournament.id)?.into_iter().filter_map(both);
            challenges.insert(Vec::from_iter(all.map(|[a, b]| [a.min(b), a.max(b)]))).sort_unstable();
        }
        let mut results = Vec::new();
        if format.reads_results() {
            db.for_each_score(tournament.id, |row| {
                let (goals, forfeited) = ([row.left_goals, row.right_goals], [row.left_forfeit, row.right_forfeit]);
                let score = |entrants| Score { id: row.id, round: row.round, entrants, goals, forfeited };
                results.extend(both([row.left_id, row.right_id]).map(score));
            })?;
        }
        let competitor = |&&Entrant { ref name, ref key, role, seeded, left_in, .. }: &&Entrant| Competitor {
            name: name.clone(),
            key: key.clone(),
            role,
            seeded,
            left_in,
        };
        let (rounds, lap, seed) = (tournament.rounds, tournament.lap(), tournament.seed);
        let field = Field { entrants: entrants.iter().map(competitor).collect(), rounds, lap, seed, challenges };
        Ok(Question { entrants, field, results })
    }
}

impl<'a> Schedule<'a> {
    pub fn of(db: &mut Db<'_>, tournament: &'a Tournament, format: &dyn Format) -> Result<Schedule<'a>> {
        let Question { entrants, field, results } = Question::of(db, tournament, format)?;
        Ok(Schedule { seed: tournament.seed, stages: format.stages(&field, &results), entrants })
    }

    /// Those between entrants that count.
    pub fn fixtures(&self) -> impl Iterator<Item = Fixture> {
        self.beyond(HashMap::new())
    }

    /// Leaves out as many of each two entrants' first fixtures as `written` has for their ids.
    pub(super) fn beyond(&self, mut written: HashMap<[i64; 2], u32>) -> impl Iterator<Item = Fixture> {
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
                _ => (a.status == Status::Active && b.status == Status::Active).then(|| self.pair(seeds, round, a, b)),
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
