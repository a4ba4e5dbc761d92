//! Taking back what a worker said, once it has been caught wrong.

use super::Competition;
use super::schedule::Schedule;
use super::summary::Summary;
use super::tournament::Tournament;
use crate::error::Result;

impl Competition<'_> {
    /// Gives how many results went. Rounds that were paired from one of them go too, and are paired again in time.
    pub(super) fn retract(&self, tournament: &Tournament, worker: &str, match_id: i64) -> Result<u32> {
        let (id, format) = (tournament.id, self.league.format(&tournament.format)?);
        self.league.store.write(|db| {
            let before = Tournament::with_id(db, id)?;
            db.remove_results_of_worker(id, worker)?;
            if format.reads_results() {
                let stages = Schedule::of(db, &before, format)?.stages;
                db.remove_rounds_after(id, stages.last().map_or(0, |stage| *stage.rounds.end()))?;
            }
            // Amendments are public, so this gives no score away.
            before.put_on_record(db, Summary::Caught { worker }, Some(&format!("it misreported match {match_id}")))?;
            Ok(before.played.saturating_sub(self.schedule(db, id)?.played))
        })
    }
}

impl Tournament {
    pub(super) fn has_caught(&self, worker: &str) -> bool {
        let caught = Summary::Caught { worker };
        self.amendments.iter().any(|one| one.kind == caught.kind() && one.summary == caught.to_string())
    }
}
