//! Standings from the database: from the totals that it keeps, or added up afresh.

use std::collections::HashMap;

use touchline_store::{Among, Db, ScoreRow};

use super::standings::{Counting, Pairing, Standings};
use crate::error::Result;

/// Each entrant's number, by its id.
pub(crate) type Numbers = HashMap<i64, usize>;

pub(crate) fn totals(db: &mut Db<'_>, tournament: i64, among: Among, ids: &[i64]) -> Result<Standings> {
    // Hashing would be a good part of the time that half a million pairings take.
    let mut numbers = Vec::from_iter(ids.iter().copied().zip(0..));
    numbers.sort_unstable();
    let number = |id| numbers.binary_search_by_key(&id, |one| one.0).ok().map(|at| numbers[at].1);
    let mut pairings = Vec::new();
    db.for_each_pairing(tournament, among, |row| {
        if let [Some(first), Some(second)] = row.ids.map(number) {
            pairings.push(Pairing::stored([first, second], &row));
        }
    })?;
    Ok(Standings::new(ids.len(), pairings))
}

/// Adds the matches between entrants that have `numbers`.
pub(super) fn count(
    db: &mut Db<'_>,
    tournament: i64,
    numbers: &Numbers,
    counting: &mut Counting,
    mut is_new: impl FnMut([usize; 2], i64) -> bool,
) -> Result<()> {
    Ok(db.for_each_score(tournament, |row: ScoreRow| {
        if let (Some(&left), Some(&right)) = (numbers.get(&row.left_id), numbers.get(&row.right_id))
            && is_new([left, right], row.seed)
        {
            let (score, forfeited) = ([row.left_goals, row.right_goals], [row.left_forfeit, row.right_forfeit]);
            counting.add([left, right], row.seed, score, forfeited);
        }
    })?)
}

/// Whether the totals that tables are made from are what the fixtures and results add up to. `ids` are those of all
/// the entrants: the ones that do not count matter too, since a version can come back to a ladder.
pub(crate) fn are_true(db: &mut Db<'_>, tournament: i64, ids: &[i64]) -> Result<bool> {
    let (mut counting, mut fixtures) = (Counting::default(), HashMap::new());
    count(db, tournament, &ids.iter().copied().zip(0..).collect(), &mut counting, |_, _| true)?;
    db.for_each_fixture(tournament, |one| {
        *fixtures.entry([one.left_id.min(one.right_id), one.left_id.max(one.right_id)]).or_default() += 1;
    })?;
    Ok(counting.among(ids.len()) == totals(db, tournament, Among::All, ids)?
        && fixtures == db.fixture_counts(tournament, Among::All)?)
}
