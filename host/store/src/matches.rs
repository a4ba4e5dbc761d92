use futures_util::TryStreamExt;
use sqlx::{QueryBuilder, query_as, query_scalar};

use crate::error::Result;
use crate::rows::from_row;
use crate::store::{Db, Millis};

/// Who plays whom. Entrants are given by id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fixture {
    pub round: u32,
    pub left_id: i64,
    pub right_id: i64,
    pub seed: i64,
}
from_row!(Fixture { round, left_id, right_id, seed });

#[derive(Clone, Debug)]
pub struct MatchRow {
    pub id: i64,
    pub tournament_id: i64,
    pub fixture: Fixture,
    pub inputs: String,
    /// Only a tournament that remembers has any.
    pub memories: Option<String>,
}
from_row!(MatchRow { id, tournament_id, inputs, memories }..fixture);

#[derive(Clone, Debug)]
pub struct ResultRow {
    pub match_id: i64,
    pub left_goals: u32,
    pub right_goals: u32,
    pub left_forfeit: bool,
    pub right_forfeit: bool,
    pub ticks: u32,
    pub digest: String,
    pub meter: String,
    pub played_at: Millis,
    pub details: String,
    /// None if the runner played it itself.
    pub worker: Option<String>,
}
from_row!(ResultRow {
    match_id,
    left_goals,
    right_goals,
    left_forfeit,
    right_forfeit,
    ticks,
    digest,
    meter,
    played_at,
    details,
    worker
});

/// As much of a played match as a table needs.
#[derive(Clone, Copy, Debug)]
pub struct ScoreRow {
    pub id: i64,
    pub round: u32,
    pub left_id: i64,
    pub right_id: i64,
    pub seed: i64,
    pub left_goals: u32,
    pub right_goals: u32,
    pub left_forfeit: bool,
    pub right_forfeit: bool,
}
from_row!(ScoreRow { id, round, left_id, right_id, seed, left_goals, right_goals, left_forfeit, right_forfeit });

/// Some of a tournament's played matches, whether or not they count.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// Only those in which each of these entrants plays.
    pub with: Vec<i64>,
    /// And, unless there are none, any of these.
    pub with_any: Vec<i64>,
    pub newest_first: bool,
    /// The id that the page before ended on.
    pub after: Option<i64>,
    /// The greatest id that is wanted.
    pub up_to: i64,
    pub limit: u32,
}

struct Played {
    fixture: MatchRow,
    result: ResultRow,
}
from_row!(Played {} ..fixture ..result);

/// Well within SQLite's limit on the parameters of one statement.
const ROWS_PER_INSERT: usize = 1000;

impl Db<'_> {
    /// Each has these `memories` until it is played.
    pub fn add_fixtures(
        &mut self,
        tournament: i64,
        fixtures: impl Iterator<Item = Fixture>,
        memories: Option<&str>,
    ) -> Result<()> {
        let mut fixtures = fixtures.peekable();
        while fixtures.peek().is_some() {
            let mut insert =
                QueryBuilder::new("INSERT INTO matches (tournament_id, round, left_id, right_id, seed, memories) ");
            insert.push_values(fixtures.by_ref().take(ROWS_PER_INSERT), |mut row, fixture| {
                row.push_bind(tournament).push_bind(fixture.round);
                row.push_bind(fixture.left_id).push_bind(fixture.right_id).push_bind(fixture.seed).push_bind(memories);
            });
            self.run(async |db| insert.build().execute(db).await)?;
        }
        Ok(())
    }

    /// The id of its latest fixture, or 0.
    pub fn last_match(&mut self, tournament: i64) -> Result<i64> {
        let select = query_scalar("SELECT coalesce(max(id), 0) FROM matches WHERE tournament_id = ?");
        self.run(async |db| select.bind(tournament).fetch_one(db).await)
    }

    /// The last round that has a fixture, or 0.
    pub fn last_round(&mut self, tournament: i64) -> Result<u32> {
        let select = query_scalar("SELECT coalesce(max(round), 0) FROM matches WHERE tournament_id = ?");
        self.run(async |db| select.bind(tournament).fetch_one(db).await)
    }

    /// Whether there is such a match, in a tournament whose results are not hidden.
    pub fn is_match_public(&mut self, id: i64) -> Result<bool> {
        let select = query_scalar(
            "SELECT count(*) > 0 FROM matches m JOIN tournaments t ON t.id = tournament_id
             WHERE m.id = ? AND revealed IS NULL",
        );
        self.run(async |db| select.bind(id).fetch_one(db).await)
    }

    /// Shows `visit` every fixture, played or not.
    pub fn for_each_fixture(&mut self, tournament: i64, mut visit: impl FnMut(Fixture)) -> Result<()> {
        let select = query_as("SELECT round, left_id, right_id, seed FROM matches WHERE tournament_id = ?");
        self.run(async |db| {
            let mut rows = select.bind(tournament).fetch(db);
            while let Some(row) = rows.try_next().await? {
                visit(row);
            }
            Ok(())
        })
    }

    /// The next unplayed matches that count, in order of id.
    pub fn unplayed(&mut self, tournament: i64, after: i64, limit: u32) -> Result<Vec<MatchRow>> {
        let select = query_as(
            "SELECT m.* FROM matches m
             JOIN entrants l ON l.id = m.left_id AND l.status = 'active'
             JOIN entrants r ON r.id = m.right_id AND r.status = 'active'
             WHERE m.tournament_id = ? AND m.id > ? AND NOT EXISTS (SELECT 1 FROM results WHERE match_id = m.id)
             ORDER BY m.id LIMIT ?",
        );
        self.run(async |db| select.bind(tournament).bind(after).bind(limit).fetch_all(db).await)
    }

    pub fn played(&mut self, tournament: i64, selection: &Selection) -> Result<Vec<(MatchRow, ResultRow)>> {
        let mut select =
            QueryBuilder::new("SELECT * FROM matches m CROSS JOIN results ON match_id = m.id WHERE tournament_id = ");
        select.push_bind(tournament);
        for &entrant in &selection.with {
            select.push(" AND ").push_bind(entrant).push(" IN (left_id, right_id)");
        }
        if !selection.with_any.is_empty() {
            let ids = Vec::from_iter(selection.with_any.iter().map(i64::to_string)).join(",");
            select.push(format_args!(" AND (left_id IN ({ids}) OR right_id IN ({ids}))"));
        }
        match selection.newest_first {
            true => {
                let below = selection.after.unwrap_or(i64::MAX).min(selection.up_to + 1);
                select.push(" AND m.id < ").push_bind(below).push(" ORDER BY m.id DESC")
            }
            false => {
                select.push(" AND m.id > ").push_bind(selection.after.unwrap_or(0));
                select.push(" AND m.id <= ").push_bind(selection.up_to).push(" ORDER BY m.id")
            }
        };
        select.push(" LIMIT ").push_bind(selection.limit);
        let rows: Vec<Played> = self.run(async |db| select.build_query_as().fetch_all(db).await)?;
        Ok(rows.into_iter().map(|row| (row.fixture, row.result)).collect())
    }

    pub fn match_by_id(&mut self, id: i64) -> Result<Option<(MatchRow, Option<ResultRow>)>> {
        self.run(async |db| {
            let fixture = query_as("SELECT * FROM matches WHERE id = ?").bind(id).fetch_optional(&mut *db).await?;
            let result = query_as("SELECT * FROM results WHERE match_id = ?").bind(id).fetch_optional(db).await?;
            Ok(fixture.map(|fixture| (fixture, result)))
        })
    }

    /// Shows `visit` every played match, whether or not it counts.
    pub fn for_each_score(&mut self, tournament: i64, mut visit: impl FnMut(ScoreRow)) -> Result<()> {
        let select = query_as(
            "SELECT id, round, left_id, right_id, seed, left_goals, right_goals, left_forfeit, right_forfeit
             FROM matches m JOIN results x ON x.match_id = m.id WHERE m.tournament_id = ? ORDER BY m.id",
        );
        self.run(async |db| {
            let mut rows = select.bind(tournament).fetch(db);
            while let Some(row) = rows.try_next().await? {
                visit(row);
            }
            Ok(())
        })
    }

    /// The first result stands: a second runner's can only be the same.
    pub fn add_results(&mut self, rows: &[ResultRow]) -> Result<()> {
        for rows in rows.chunks(ROWS_PER_INSERT) {
            let mut insert = QueryBuilder::new(
                "INSERT INTO results (match_id, left_goals, right_goals, left_forfeit, right_forfeit, ticks, digest,
                                      meter, played_at, details, worker) ",
            );
            insert.push_values(rows, |mut values, row| {
                values.push_bind(row.match_id).push_bind(row.left_goals).push_bind(row.right_goals);
                values.push_bind(row.left_forfeit).push_bind(row.right_forfeit).push_bind(row.ticks);
                values.push_bind(&row.digest).push_bind(&row.meter).push_bind(row.played_at).push_bind(&row.details);
                values.push_bind(&row.worker);
            });
            insert.push(" ON CONFLICT DO NOTHING");
            // Each number of rows makes another statement, so none is kept prepared.
            self.run(async |db| insert.build().persistent(false).execute(db).await)?;
        }
        Ok(())
    }
}
