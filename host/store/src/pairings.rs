use std::collections::HashMap;
use std::str::FromStr;

use futures_util::TryStreamExt;
use sqlx::query_as;

use crate::error::Result;
use crate::rows::from_row;
use crate::store::Db;

/// The totals of two entrants' matches against each other. Arrays of two are in the order of `ids`.
#[derive(Clone, Copy, Debug)]
pub struct PairingRow {
    /// The lower first.
    pub ids: [i64; 2],
    pub fixtures: u32,
    pub played: u32,
    pub drawn: u32,
    pub won: [u32; 2],
    pub goals: [u64; 2],
    pub forfeits: [u32; 2],
    /// The pairs of matches from which the first took 0 to 4 half-points.
    pub pairs: [u32; 5],
}

/// Which of a tournament's entrants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Among {
    Active,
    All,
}

/// Of the matches that count.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub played: u32,
    pub total: u32,
}
from_row!(Progress { played, total });

impl Db<'_> {
    pub fn progress(&mut self, tournament: i64) -> Result<Progress> {
        let select = query_as(
            "SELECT coalesce(sum(played), 0) AS played, coalesce(sum(fixtures), 0) AS total
             FROM entrants a CROSS JOIN pairings ON first_id = a.id
             WHERE a.tournament_id = ?1 AND a.status = 'active'
               AND second_id NOT IN (SELECT id FROM entrants WHERE tournament_id = ?1 AND status != 'active')",
        );
        self.run(async |db| select.bind(tournament).fetch_one(db).await)
    }

    /// How many fixtures each two entrants have, by their ids with the lower first.
    pub fn fixture_counts(&mut self, tournament: i64, among: Among) -> Result<HashMap<[i64; 2], u32>> {
        let select = query_as(
            "SELECT first_id, second_id, fixtures
             FROM entrants a CROSS JOIN pairings ON first_id = a.id CROSS JOIN entrants b ON b.id = second_id
             WHERE a.tournament_id = ?1 AND (?2 OR a.status = 'active') AND (?2 OR b.status = 'active')",
        );
        self.run(async |db| {
            let rows = select.bind(tournament).bind(among == Among::All).fetch(db);
            rows.map_ok(|(first, second, fixtures)| ([first, second], fixtures)).try_collect().await
        })
    }

    /// Shows `visit` every pairing that has fixtures.
    pub fn for_each_pairing(&mut self, tournament: i64, among: Among, mut visit: impl FnMut(PairingRow)) -> Result<()> {
        // A row costs far more to fetch than to read, so each holds all of one entrant's pairings.
        let select = query_as(
            "SELECT id, (
                 SELECT group_concat(concat_ws(',', second_id, fixtures, played, drawn, first_won, second_won,
                                               first_goals, second_goals, first_forfeits, second_forfeits,
                                               pairs_0, pairs_1, pairs_2, pairs_3, pairs_4), ';')
                 FROM pairings WHERE first_id = a.id AND (?2 OR second_id NOT IN (
                     SELECT id FROM entrants WHERE tournament_id = ?1 AND status != 'active'
                 ))
             ) FROM entrants a WHERE tournament_id = ?1 AND (?2 OR status = 'active')",
        );
        let unreadable = || sqlx::Error::Decode("a total of a pairing is out of range".into());
        self.run(async |db| {
            let mut rows = select.bind(tournament).bind(among == Among::All).fetch(db);
            while let Some::<(i64, Option<String>)>((first, all)) = rows.try_next().await? {
                for numbers in all.iter().flat_map(|all| all.split(';')) {
                    visit(pairing(first, numbers).ok_or_else(unreadable)?);
                }
            }
            Ok(())
        })
    }
}

fn pairing(first: i64, numbers: &str) -> Option<PairingRow> {
    fn next<'a, T: FromStr>(numbers: &mut impl Iterator<Item = &'a str>) -> Option<T> {
        numbers.next()?.parse().ok()
    }
    // With a character for its pattern, `split` would set up a search for each number.
    let all = &mut numbers.split([',']);
    Some(PairingRow {
        ids: [first, next(all)?],
        fixtures: next(all)?,
        played: next(all)?,
        drawn: next(all)?,
        won: [next(all)?, next(all)?],
        goals: [next(all)?, next(all)?],
        forfeits: [next(all)?, next(all)?],
        pairs: [next(all)?, next(all)?, next(all)?, next(all)?, next(all)?],
    })
}
