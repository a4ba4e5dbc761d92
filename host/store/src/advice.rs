use sqlx::{query, query_as};

use crate::error::Result;
use crate::store::{Db, Millis};

#[derive(Clone, Debug)]
pub struct AdviceRow {
    pub tick: u32,
    pub answer: String,
    pub raw_reply: String,
    pub model: String,
    pub prompt_tokens: Option<u32>,
    pub completion_tokens: Option<u32>,
    pub dollars: Option<f64>,
    pub answered_at: Millis,
}

impl Db<'_> {
    /// Each answer that one match has had, with the tick on which it was asked for.
    pub fn answers(&mut self, scope: &str, match_key: i64) -> Result<Vec<(u32, String)>> {
        let select = query_as("SELECT tick, answer FROM advice WHERE scope = ? AND match_key = ?");
        self.run(async |db| select.bind(scope).bind(match_key).fetch_all(db).await)
    }

    /// The first answer to a question stands.
    pub fn add_advice(&mut self, scope: &str, match_key: i64, row: &AdviceRow) -> Result<()> {
        let insert = query("INSERT INTO advice VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING")
            .bind(scope)
            .bind(match_key)
            .bind(row.tick)
            .bind(&row.answer)
            .bind(&row.raw_reply)
            .bind(&row.model)
            .bind(row.prompt_tokens)
            .bind(row.completion_tokens)
            .bind(row.dollars)
            .bind(row.answered_at);
        self.run(async |db| insert.execute(db).await.map(drop))
    }

    /// Records what reached a match from outside, unless it has a result already.
    pub fn set_inputs(&mut self, match_id: i64, inputs: &str) -> Result<()> {
        let update = query(
            "UPDATE matches SET inputs = ?1 WHERE id = ?2 AND NOT EXISTS (SELECT 1 FROM results WHERE match_id = ?2)",
        );
        self.run(async |db| update.bind(inputs).bind(match_id).execute(db).await.map(drop))
    }
}
