use sqlx::{query, query_as, query_scalar};

use crate::error::Result;
use crate::rows::from_row;
use crate::store::{Db, Millis};

#[derive(Clone, Debug)]
pub struct FriendlyRow {
    pub id: i64,
    /// None for a guest.
    pub participant_id: Option<i64>,
    pub spec: String,
    pub teams: String,
    pub outcome: String,
    pub meter: String,
    pub played_at: Millis,
}
from_row!(FriendlyRow { id, participant_id, spec, teams, outcome, meter, played_at });

impl Db<'_> {
    /// Gives the new id, whatever the row's is.
    pub fn add_friendly(&mut self, row: &FriendlyRow) -> Result<i64> {
        let insert = query_scalar(
            "INSERT INTO friendlies (participant_id, spec, teams, outcome, meter, played_at)
             VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
        );
        let insert = insert.bind(row.participant_id).bind(&row.spec).bind(&row.teams).bind(&row.outcome);
        self.run(async |db| insert.bind(&row.meter).bind(row.played_at).fetch_one(db).await)
    }

    pub fn friendly(&mut self, id: i64) -> Result<Option<FriendlyRow>> {
        self.run(async |db| query_as("SELECT * FROM friendlies WHERE id = ?").bind(id).fetch_optional(db).await)
    }

    /// Oldest first.
    pub fn friendly_ids(&mut self) -> Result<Vec<i64>> {
        self.run(async |db| query_scalar("SELECT id FROM friendlies ORDER BY id").fetch_all(db).await)
    }

    pub fn drop_guests_friendlies(&mut self, but_latest: u32) -> Result<()> {
        let delete = query(
            "DELETE FROM friendlies WHERE id IN
             (SELECT id FROM friendlies WHERE participant_id IS NULL ORDER BY id DESC LIMIT -1 OFFSET ?)",
        );
        self.run(async |db| delete.bind(but_latest).execute(db).await.map(drop))
    }

    /// Newest first.
    pub fn friendlies(&mut self, participant: i64, limit: u32) -> Result<Vec<FriendlyRow>> {
        let select = query_as("SELECT * FROM friendlies WHERE participant_id = ? ORDER BY id DESC LIMIT ?");
        self.run(async |db| select.bind(participant).bind(limit).fetch_all(db).await)
    }
}
