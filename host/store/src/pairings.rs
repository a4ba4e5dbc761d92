use std::collections::HashMap;

use futures_util::TryStreamExt;
use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_as};

use crate::error::Result;
use crate::rows::from_row;
use crate::store::Db;

/// The totals of two entrants' matches against each other. Arrays of two are in the order of `ids`.
#[derive(Clone, Copy, Debug)]
pub struct PairingRow {
    /// The lower first.
    pub ids: [i64; 2],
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
             FROM entrants a CROSS JOIN pairings ON first_id = a.id CROSS JOIN entrants b ON b.id = second_id
             WHERE a.tournament_id = ? AND a.status = 'active' AND b.status = 'active'",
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
        let select = query(
            "SELECT first_id, second_id, played, drawn, first_won, second_won, first_goals, second_goals,
                    first_forfeits, second_forfeits, pairs_0, pairs_1, pairs_2, pairs_3, pairs_4
             FROM entrants a CROSS JOIN pairings ON first_id = a.id CROSS JOIN entrants b ON b.id = second_id
             WHERE a.tournament_id = ?1 AND (?2 OR a.status = 'active') AND (?2 OR b.status = 'active')",
        );
        self.run(async |db| {
            let mut rows = select.bind(tournament).bind(among == Among::All).fetch(db);
            while let Some(row) = rows.try_next().await? {
                visit(pairing(&row)?);
            }
            Ok(())
        })
    }
}

fn pairing(row: &SqliteRow) -> sqlx::Result<PairingRow> {
    Ok(PairingRow {
        ids: [row.try_get(0)?, row.try_get(1)?],
        played: row.try_get(2)?,
        drawn: row.try_get(3)?,
        won: [row.try_get(4)?, row.try_get(5)?],
        goals: [row.try_get(6)?, row.try_get(7)?],
        forfeits: [row.try_get(8)?, row.try_get(9)?],
        pairs: [row.try_get(10)?, row.try_get(11)?, row.try_get(12)?, row.try_get(13)?, row.try_get(14)?],
    })
}
