//! Teams' memories, the order in which a pairing's matches hand them on, and searches of parameters.

use sqlx::{query, query_as, query_scalar};

use crate::error::Result;
use crate::matches::MatchRow;
use crate::store::Db;

impl Db<'_> {
    pub fn keep_memory(&mut self, hash: &str, bytes: &[u8]) -> Result<()> {
        let insert = query("INSERT INTO memories (hash, bytes) VALUES (?, ?) ON CONFLICT DO NOTHING");
        self.run(async |db| insert.bind(hash).bind(bytes).execute(db).await.map(drop))
    }

    pub fn memory(&mut self, hash: &str) -> Result<Option<Vec<u8>>> {
        let select = query_scalar("SELECT bytes FROM memories WHERE hash = ?");
        self.run(async |db| select.bind(hash).fetch_optional(db).await)
    }

    pub fn set_memories(&mut self, match_id: i64, memories: &str) -> Result<()> {
        let update = query("UPDATE matches SET memories = ? WHERE id = ?");
        self.run(async |db| update.bind(memories).bind(match_id).execute(db).await.map(drop))
    }

    /// The first unplayed match of each pairing that counts, in order of id.
    pub fn first_of_pairings(&mut self, tournament: i64) -> Result<Vec<MatchRow>> {
        let select = query_as(
            "SELECT * FROM matches WHERE id IN (
                 SELECT min(m.id) FROM matches m
                 JOIN entrants l ON l.id = m.left_id AND l.status = 'active'
                 JOIN entrants r ON r.id = m.right_id AND r.status = 'active'
                 WHERE m.tournament_id = ? AND NOT EXISTS (SELECT 1 FROM results WHERE match_id = m.id)
                 GROUP BY min(left_id, right_id), max(left_id, right_id)
             ) ORDER BY id",
        );
        self.run(async |db| select.bind(tournament).fetch_all(db).await)
    }

    /// The id of the match before this one between the same entrants, in a tournament that remembers.
    pub fn previous_in_pairing(&mut self, row: &MatchRow) -> Result<Option<i64>> {
        let select = query_scalar(
            "SELECT id FROM matches WHERE memories IS NOT NULL AND min(left_id, right_id) = min(?1, ?2)
             AND max(left_id, right_id) = max(?1, ?2) AND id < ?3 ORDER BY id DESC LIMIT 1",
        );
        let select = select.bind(row.fixture.left_id).bind(row.fixture.right_id).bind(row.id);
        self.run(async |db| select.fetch_optional(db).await)
    }

    /// Likewise, the next that is unplayed, if they both still count.
    pub fn next_in_pairing(&mut self, row: &MatchRow) -> Result<Option<MatchRow>> {
        let select = query_as(
            "SELECT * FROM matches m WHERE memories IS NOT NULL AND min(left_id, right_id) = min(?1, ?2)
             AND max(left_id, right_id) = max(?1, ?2) AND id > ?3
             AND NOT EXISTS (SELECT 1 FROM results WHERE match_id = m.id)
             AND NOT EXISTS (SELECT 1 FROM entrants WHERE id IN (?1, ?2) AND status != 'active') ORDER BY id LIMIT 1",
        );
        let select = select.bind(row.fixture.left_id).bind(row.fixture.right_id).bind(row.id);
        self.run(async |db| select.fetch_optional(db).await)
    }

    /// The first that is stored stands: a second search's can only be the same.
    pub fn add_generation(&mut self, tuning: &str, number: u32, search: &str) -> Result<()> {
        let insert = query("INSERT INTO generations (tuning, number, search) VALUES (?, ?, ?) ON CONFLICT DO NOTHING");
        self.run(async |db| insert.bind(tuning).bind(number).bind(search).execute(db).await.map(drop))
    }

    pub fn remove_generations_after(&mut self, tuning: &str, last: u32) -> Result<()> {
        let delete = query("DELETE FROM generations WHERE tuning = ? AND number > ?");
        self.run(async |db| delete.bind(tuning).bind(last).execute(db).await.map(drop))
    }

    /// In order, up to and including `last`.
    pub fn generations(&mut self, tuning: &str, last: u32) -> Result<Vec<String>> {
        let select = query_scalar("SELECT search FROM generations WHERE tuning = ? AND number <= ? ORDER BY number");
        self.run(async |db| select.bind(tuning).bind(last).fetch_all(db).await)
    }
}
