use sqlx::{query, query_as, query_scalar};

use crate::error::Result;
use crate::rows::from_row;
use crate::store::{Db, Millis};

#[derive(Clone, Debug)]
pub struct ParticipantRow {
    pub id: i64,
    pub name: String,
    pub reference: Option<String>,
    pub key: String,
    pub organiser: bool,
    pub token_hash: Option<String>,
    pub added_at: Millis,
}
from_row!(ParticipantRow { id, name, reference, key, organiser, token_hash, added_at });

#[derive(Clone, Debug)]
pub struct AttemptRow {
    pub receipt: String,
    pub participant_id: i64,
    pub team: String,
    pub arrived_at: Millis,
    pub sha256: Option<String>,
    pub version: Option<u32>,
    pub reason: Option<String>,
    pub steps: String,
}
from_row!(AttemptRow { receipt, participant_id, team, arrived_at, sha256, version, reason, steps });

impl Db<'_> {
    /// In the order in which they were added.
    pub fn participants(&mut self) -> Result<Vec<ParticipantRow>> {
        self.run(async |db| query_as("SELECT * FROM participants ORDER BY id").fetch_all(db).await)
    }

    pub fn participant_with_token(&mut self, hash: &str) -> Result<Option<ParticipantRow>> {
        let select = query_as("SELECT * FROM participants WHERE token_hash = ?");
        self.run(async |db| select.bind(hash).fetch_optional(db).await)
    }

    /// Gives the new id, whatever the row's is.
    pub fn add_participant(&mut self, row: &ParticipantRow) -> Result<i64> {
        let insert = query_scalar(
            "INSERT INTO participants (name, reference, key, organiser, token_hash, added_at)
             VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
        );
        let insert = insert.bind(&row.name).bind(&row.reference).bind(&row.key).bind(row.organiser);
        self.run(async |db| insert.bind(&row.token_hash).bind(row.added_at).fetch_one(db).await)
    }

    pub fn set_token(&mut self, participant: i64, hash: Option<&str>) -> Result<()> {
        let update = query("UPDATE participants SET token_hash = ? WHERE id = ?").bind(hash).bind(participant);
        self.run(async |db| update.execute(db).await.map(drop))
    }

    pub fn set_owner(&mut self, team_key: &str, participant: i64) -> Result<()> {
        let update = query("UPDATE teams SET owner_id = ? WHERE key = ?").bind(participant).bind(team_key);
        self.run(async |db| update.execute(db).await.map(drop))
    }

    /// One participant's or everybody's, newest first.
    pub fn attempts(&mut self, participant: Option<i64>, limit: u32) -> Result<Vec<AttemptRow>> {
        let select =
            query_as("SELECT * FROM attempts WHERE ?1 IS NULL OR participant_id = ?1 ORDER BY id DESC LIMIT ?2");
        self.run(async |db| select.bind(participant).bind(limit).fetch_all(db).await)
    }

    pub fn count_attempts(&mut self, participant: i64) -> Result<u32> {
        let select = query_scalar("SELECT count(*) FROM attempts WHERE participant_id = ?");
        self.run(async |db| select.bind(participant).fetch_one(db).await)
    }

    pub fn add_attempt(&mut self, row: &AttemptRow) -> Result<()> {
        let insert = query(
            "INSERT INTO attempts (receipt, participant_id, team, arrived_at, sha256, version, reason, steps)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        );
        let insert = insert.bind(&row.receipt).bind(row.participant_id).bind(&row.team).bind(row.arrived_at);
        let insert = insert.bind(&row.sha256).bind(row.version).bind(&row.reason).bind(&row.steps);
        self.run(async |db| insert.execute(db).await.map(drop))
    }
}
