use sqlx::{query, query_scalar};

use crate::error::Result;
use crate::store::Db;

impl Db<'_> {
    pub fn preference(&mut self, name: &str) -> Result<Option<String>> {
        let select = query_scalar("SELECT value FROM preferences WHERE name = ?");
        self.run(async |db| select.bind(name).fetch_optional(db).await)
    }

    /// None removes it.
    pub fn set_preference(&mut self, name: &str, value: Option<&str>) -> Result<()> {
        let change = match value {
            Some(value) => query("INSERT INTO preferences VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2")
                .bind(name)
                .bind(value),
            None => query("DELETE FROM preferences WHERE name = ?").bind(name),
        };
        self.run(async |db| change.execute(db).await.map(drop))
    }
}
