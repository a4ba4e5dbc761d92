//! Taking back the results of a worker that cannot be believed, and what rests on them.

use sqlx::query;

use crate::error::Result;
use crate::store::Db;

impl Db<'_> {
    /// Where teams remember, the later matches of the same pairing go too.
    pub fn remove_results_of_worker(&mut self, tournament: i64, worker: &str) -> Result<()> {
        let delete = query(
            "WITH theirs AS (
                 SELECT id, min(left_id, right_id) AS low, max(left_id, right_id) AS high
                 FROM matches JOIN results ON match_id = id WHERE tournament_id = ? AND worker = ?
             )
             DELETE FROM results WHERE match_id IN (
                 SELECT id FROM theirs UNION
                 SELECT later.id FROM theirs CROSS JOIN matches later
                 WHERE memories IS NOT NULL AND min(left_id, right_id) = low AND max(left_id, right_id) = high
                   AND later.id > theirs.id
             )",
        );
        self.run(async |db| delete.bind(tournament).bind(worker).execute(db).await.map(drop))
    }

    /// Removes their fixtures and results. Whoever was disqualified in one of them has then left in `last`.
    pub fn remove_rounds_after(&mut self, tournament: i64, last: u32) -> Result<()> {
        let statements = [
            "DELETE FROM results WHERE match_id IN (SELECT id FROM matches WHERE tournament_id = ?1 AND round > ?2)",
            "DELETE FROM matches WHERE tournament_id = ?1 AND round > ?2",
            "UPDATE entrants SET left_in = ?2 WHERE tournament_id = ?1 AND left_in > ?2",
        ];
        self.run(async |db| {
            for statement in statements {
                query(statement).bind(tournament).bind(last).execute(&mut *db).await?;
            }
            Ok(())
        })
    }
}
