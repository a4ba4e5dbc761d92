use sqlx::{query, query_scalar};

use crate::error::Result;
use crate::store::Db;

impl Db<'_> {
    pub fn keep_component(&mut self, hash: &str, bytes: &[u8]) -> Result<()> {
        let insert = query("INSERT INTO components (hash, bytes) VALUES (?, ?) ON CONFLICT DO NOTHING");
        self.run(async |db| insert.bind(hash).bind(bytes).execute(db).await.map(drop))
    }

    pub fn component_hashes(&mut self) -> Result<Vec<String>> {
        self.run(async |db| query_scalar("SELECT hash FROM components").fetch_all(db).await)
    }

    pub fn component(&mut self, hash: &str) -> Result<Option<Vec<u8>>> {
        let select = query_scalar("SELECT bytes FROM components WHERE hash = ?");
        self.run(async |db| select.bind(hash).fetch_optional(db).await)
    }
}
