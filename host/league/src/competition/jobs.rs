//! A tournament's matches as work that another machine can do.

use serde::{Deserialize, Serialize};
use touchline_match::Outcome;
use touchline_sandbox::MatchSpec;
use touchline_store::MatchRow;

use super::Competition;
use super::tournament::Tournament;
use crate::error::Result;
use crate::error::refusal::Refusal;
use crate::extensions::settings::has_own_advisor;
use crate::matches::result::result_row;

const PAGE: u32 = 512;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub id: i64,
    pub spec: MatchSpec,
    pub meter: String,
    /// For messages alone.
    pub teams: [String; 2],
}

impl<'a> Competition<'a> {
    /// The matches that can be played now, read a page at a time. A runner asks within [`Self::run_stages`].
    pub fn jobs(&self, tournament: &'a Tournament) -> Result<impl Iterator<Item = Result<Job>> + use<'a>> {
        self.check_playable(tournament)?;
        if tournament.settings.advisor.is_some() || tournament.active().any(|entrant| has_own_advisor(&entrant.spec)) {
            return Err(Refusal::AdvisedElsewhere { tournament: tournament.name.clone() }.into());
        }
        let job = |row: MatchRow| {
            // An entrant that was added since this run began is left to the command that added it.
            let teams = tournament.sides(&row.fixture).ok()?.map(|entrant| entrant.name.clone());
            Some(tournament.spec(&row).map(|spec| Job { id: row.id, spec, meter: tournament.meter.clone(), teams }))
        };
        Ok(self.unplayed(tournament.id, PAGE).filter_map(move |row| row.map_or_else(|error| Some(Err(error)), job)))
    }

    /// Stores the outcomes of the tournament's jobs, by their ids. A match's first result stands.
    pub fn store_outcomes(&self, tournament: &Tournament, outcomes: Vec<(i64, Outcome)>) -> Result<()> {
        let rows = Vec::from_iter(outcomes.into_iter().map(|(id, outcome)| result_row(id, outcome)));
        self.league.store.write(|db| self.add_results(db, tournament, &rows))
    }
}
