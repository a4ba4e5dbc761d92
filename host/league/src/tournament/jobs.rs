//! A tournament's matches as work that another machine can do.

use serde::{Deserialize, Serialize};
use touchline_match::Outcome;
use touchline_sandbox::MatchSpec;

use super::Tournament;
use crate::record::result_row;
use crate::{Error, League, Result};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub id: i64,
    pub spec: MatchSpec,
    pub meter: String,
    /// For messages alone.
    pub teams: [String; 2],
}

impl League {
    /// The unplayed matches, read a page at a time.
    pub fn jobs<'a>(&'a self, tournament: &'a Tournament) -> Result<impl Iterator<Item = Result<Job>> + 'a> {
        tournament.check_meter()?;
        if tournament.settings.advisor.is_some() || tournament.active().any(|entry| entry.is_advised()) {
            return Err(Error::Refused(format!(
                "{} has an advisor, and advised matches are only played locally",
                tournament.name
            )));
        }
        let job = |row: touchline_store::MatchRow| {
            // An entrant that was added since this run began is left to the command that added it.
            let teams = tournament.sides(&row.fixture).ok()?.map(|entry| entry.name.clone());
            Some(tournament.spec(&row).map(|spec| Job { id: row.id, spec, meter: tournament.meter.clone(), teams }))
        };
        Ok(self.unplayed_rows(tournament, 512).filter_map(move |row| row.map_or_else(|error| Some(Err(error)), job)))
    }

    /// Stores the outcomes of jobs, by their ids. A match's first result stands.
    pub fn store_outcomes(&self, outcomes: Vec<(i64, Outcome)>) -> Result<()> {
        let rows = Vec::from_iter(outcomes.into_iter().map(|(id, outcome)| result_row(id, outcome)));
        Ok(self.store.write(|db| db.add_results(&rows))?)
    }
}
