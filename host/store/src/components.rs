use sqlx::{query, query_as, query_scalar};

use crate::error::Result;
use crate::store::Db;

impl Db<'_> {
    /// `bytes` are those after the component that it `starts_with`, which must have been kept whole.
    pub fn keep_component(&mut self, hash: &str, starts_with: Option<&str>, bytes: &[u8]) -> Result<()> {
        let insert = query("INSERT INTO components (hash, starts_with, bytes) VALUES (?, ?, ?) ON CONFLICT DO NOTHING");
        self.run(async |db| insert.bind(hash).bind(starts_with).bind(bytes).execute(db).await.map(drop))
    }

    pub fn component_hashes(&mut self) -> Result<Vec<String>> {
        self.run(async |db| query_scalar("SELECT hash FROM components").fetch_all(db).await)
    }

    pub fn component(&mut self, hash: &str) -> Result<Option<Vec<u8>>> {
        let select = query_as(
            "SELECT start.bytes, own.bytes FROM components own LEFT JOIN components start ON start.hash = own.starts_with
             WHERE own.hash = ?",
        );
        let parts: Option<(Option<Vec<u8>>, Vec<u8>)> =
            self.run(async |db| select.bind(hash).fetch_optional(db).await)?;
        Ok(parts.map(|(start, own)| [start.unwrap_or_default(), own].concat()))
    }
}
