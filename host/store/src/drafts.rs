use sqlx::{query, query_as, query_scalar};

use crate::error::Result;
use crate::rows::from_row;
use crate::store::{Db, Millis};

/// A revision of a draft, without its files.
#[derive(Clone, Debug)]
pub struct DraftRow {
    pub participant_id: i64,
    pub key: String,
    pub revision: i64,
    pub name: String,
    pub game: String,
    pub bytes: i64,
    pub note: Option<String>,
    pub saved_at: Millis,
}
from_row!(DraftRow { participant_id, key, revision, name, game, bytes, note, saved_at });

impl Db<'_> {
    /// Every revision of each of their drafts, or of one; the newest first.
    pub fn drafts(&mut self, participant: i64, key: Option<&str>) -> Result<Vec<DraftRow>> {
        let select = query_as(
            "SELECT participant_id, key, revision, name, game, octet_length(files) AS bytes, note, saved_at FROM drafts
             WHERE participant_id = ?1 AND (?2 IS NULL OR key = ?2) ORDER BY key, revision DESC",
        );
        self.run(async |db| select.bind(participant).bind(key).fetch_all(db).await)
    }

    pub fn draft_files(&mut self, row: &DraftRow) -> Result<String> {
        let select = query_scalar("SELECT files FROM drafts WHERE participant_id = ? AND key = ? AND revision = ?");
        self.run(async |db| select.bind(row.participant_id).bind(&row.key).bind(row.revision).fetch_one(db).await)
    }

    pub fn add_draft(&mut self, row: &DraftRow, files: &str) -> Result<()> {
        let insert = query("INSERT INTO drafts VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
        let insert = insert.bind(row.participant_id).bind(&row.key).bind(row.revision).bind(&row.name).bind(&row.game);
        self.run(async |db| insert.bind(files).bind(&row.note).bind(row.saved_at).execute(db).await.map(drop))
    }

    pub fn note_draft(&mut self, row: &DraftRow, note: &str) -> Result<()> {
        let update = query("UPDATE drafts SET note = ? WHERE participant_id = ? AND key = ? AND revision = ?");
        let update = update.bind(note).bind(row.participant_id).bind(&row.key).bind(row.revision);
        self.run(async |db| update.execute(db).await.map(drop))
    }

    pub fn drop_draft(&mut self, row: &DraftRow) -> Result<()> {
        let delete = query("DELETE FROM drafts WHERE participant_id = ? AND key = ? AND revision = ?");
        self.run(async |db| {
            delete.bind(row.participant_id).bind(&row.key).bind(row.revision).execute(db).await.map(drop)
        })
    }
}
