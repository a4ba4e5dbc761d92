use sqlx::{query, query_as, query_scalar};

use crate::error::Result;
use crate::rows::from_row;
use crate::store::{Db, Millis};

#[derive(Clone, Debug, Default)]
pub struct ParticipantRow {
    pub id: i64,
    pub name: String,
    pub reference: Option<String>,
    pub key: String,
    pub organiser: bool,
    pub token_hash: Option<String>,
    pub token_used: bool,
    pub added_at: Millis,
    /// Their own, if it has been extended.
    pub deadline: Option<Millis>,
    pub removed_at: Option<Millis>,
}
from_row!(ParticipantRow {
    id,
    name,
    reference,
    key,
    organiser,
    token_hash,
    token_used,
    added_at,
    deadline,
    removed_at
});

#[derive(Clone, Debug)]
pub struct OwnedTeam {
    pub id: i64,
    pub name: String,
    pub owner_id: i64,
}
from_row!(OwnedTeam { id, name, owner_id });

impl Db<'_> {
    /// In the order in which they were added, without those who were removed.
    pub fn participants(&mut self) -> Result<Vec<ParticipantRow>> {
        let select = query_as("SELECT * FROM participants WHERE removed_at IS NULL ORDER BY id");
        self.run(async |db| select.fetch_all(db).await)
    }

    /// None once they have been removed.
    pub fn participant(&mut self, id: i64) -> Result<Option<ParticipantRow>> {
        let select = query_as("SELECT * FROM participants WHERE id = ? AND removed_at IS NULL");
        self.run(async |db| select.bind(id).fetch_optional(db).await)
    }

    pub fn participant_with_token(&mut self, hash: &str) -> Result<Option<ParticipantRow>> {
        let select = query_as("SELECT * FROM participants WHERE token_hash = ?");
        self.run(async |db| select.bind(hash).fetch_optional(db).await)
    }

    /// Gives the new id, whatever the row's is.
    pub fn add_participant(&mut self, row: &ParticipantRow) -> Result<i64> {
        let insert = query_scalar(
            "INSERT INTO participants (name, reference, key, organiser, token_hash, token_used, added_at)
             VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
        );
        let insert = insert.bind(&row.name).bind(&row.reference).bind(&row.key).bind(row.organiser);
        self.run(async |db| insert.bind(&row.token_hash).bind(row.token_used).bind(row.added_at).fetch_one(db).await)
    }

    pub fn update_participant(&mut self, row: &ParticipantRow) -> Result<()> {
        let update = query(
            "UPDATE participants
             SET name = ?, reference = ?, key = ?, token_hash = ?, token_used = ?, deadline = ?, removed_at = ?
             WHERE id = ?",
        );
        let update = update.bind(&row.name).bind(&row.reference).bind(&row.key).bind(&row.token_hash);
        let update = update.bind(row.token_used).bind(row.deadline).bind(row.removed_at).bind(row.id);
        self.run(async |db| update.execute(db).await.map(drop))
    }

    pub fn set_owner(&mut self, team_key: &str, participant: i64) -> Result<()> {
        let update = query("UPDATE teams SET owner_id = ? WHERE key = ?").bind(participant).bind(team_key);
        self.run(async |db| update.execute(db).await.map(drop))
    }

    /// One participant's or everybody's, retired ones too, in order of name.
    pub fn owned_teams(&mut self, owner: Option<i64>) -> Result<Vec<OwnedTeam>> {
        let select = query_as("SELECT id, name, owner_id FROM teams WHERE owner_id BETWEEN ? AND ? ORDER BY key");
        self.run(async |db| select.bind(owner.unwrap_or(0)).bind(owner.unwrap_or(i64::MAX)).fetch_all(db).await)
    }

    /// The bytes of every version of their teams, and of their uploads that wait. What they share counts once.
    pub fn space_used(&mut self, participant: i64) -> Result<u64> {
        let select = query_scalar(
            "WITH own AS (SELECT component FROM versions JOIN teams ON id = team_id WHERE owner_id = ?1)
             SELECT (SELECT coalesce(sum(length(bytes)), 0) FROM components
                     WHERE hash IN own OR hash IN (SELECT starts_with FROM components WHERE hash IN own))
                  + (SELECT coalesce(sum(length(bytes)), 0) FROM uploads JOIN attempts ON id = attempt_id
                     WHERE participant_id = ?1)",
        );
        self.run(async |db| select.bind(participant).fetch_one(db).await)
    }

    /// When each of those arrived, if it was after `since`; oldest first.
    pub fn version_times(&mut self, participant: i64, since: Millis) -> Result<Vec<Millis>> {
        let select = query_scalar(
            "SELECT submitted_at FROM versions JOIN teams ON id = team_id WHERE owner_id = ?1 AND submitted_at > ?2
             UNION ALL
             SELECT arrived_at FROM uploads JOIN attempts ON id = attempt_id
             WHERE participant_id = ?1 AND arrived_at > ?2
             ORDER BY 1",
        );
        self.run(async |db| select.bind(participant).bind(since).fetch_all(db).await)
    }
}
