//! Who meets whom on a ladder that chooses opponents.

use sqlx::{query, query_as};

use crate::error::Result;
use crate::store::Db;

impl Db<'_> {
    /// Each is the challenger's id, then its opponent's.
    pub fn add_challenges(&mut self, challenges: &[[i64; 2]]) -> Result<()> {
        self.run(async |db| {
            for [challenger, opponent] in challenges {
                query("INSERT INTO challenges VALUES (?, ?)").bind(challenger).bind(opponent).execute(&mut *db).await?;
            }
            Ok(())
        })
    }

    /// Those between entrants that count.
    pub fn challenges(&mut self, tournament: i64) -> Result<Vec<[i64; 2]>> {
        let select = query_as(
            "SELECT challenger_id, opponent_id
             FROM entrants a CROSS JOIN challenges ON challenger_id = a.id CROSS JOIN entrants b ON b.id = opponent_id
             WHERE a.tournament_id = ? AND a.status = 'active' AND b.status = 'active' ORDER BY 1, 2",
        );
        let rows: Vec<(i64, i64)> = self.run(async |db| select.bind(tournament).fetch_all(db).await)?;
        Ok(rows.into_iter().map(Into::into).collect())
    }
}
