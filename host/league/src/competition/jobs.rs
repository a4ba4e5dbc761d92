//! A tournament's matches as [`Work`].

use std::collections::HashMap;

use touchline_sandbox::{Component, ComponentHash};
use touchline_store::{MatchRow, ResultRow};

use super::Competition;
use super::chains::Link;
use super::ready::Ready;
use super::tournament::Tournament;
use crate::error::Result;
use crate::error::refusal::Refusal;
use crate::extensions::settings::has_own_advisor;
use crate::matches::result::result_row;
use crate::work::{Done, Job, Work};

const PAGE: u32 = 512;

struct Jobs<'a> {
    competition: Competition<'a>,
    tournament: &'a Tournament,
    ready: Ready<'a>,
    /// The matches of chains that have been given out.
    heads: HashMap<i64, MatchRow>,
}

impl<'a> Competition<'a> {
    /// A runner asks within [`Self::run_stages`].
    pub fn jobs(&self, tournament: &'a Tournament) -> Result<impl Work + use<'a>> {
        self.check_playable(tournament)?;
        if tournament.settings.advisor.is_some() || tournament.active().any(|entrant| has_own_advisor(&entrant.spec)) {
            return Err(Refusal::AdvisedElsewhere { tournament: tournament.name.clone() }.into());
        }
        Ok(Jobs { competition: *self, tournament, ready: Ready::of(*self, tournament, PAGE)?, heads: HashMap::new() })
    }
}

impl Iterator for Jobs<'_> {
    type Item = Result<Job>;

    fn next(&mut self) -> Option<Result<Job>> {
        let (tournament, remembers) = (self.tournament, self.tournament.settings.remember);
        // An entrant that was added since this run began is left to the command that added it.
        let row = self.ready.find(|row| row.as_ref().map_or(true, |row| tournament.sides(&row.fixture).is_ok()))?;
        Some(row.and_then(|row| {
            let teams = tournament.sides(&row.fixture)?.map(|entrant| entrant.name.clone());
            let job =
                Job { id: row.id, spec: tournament.spec(&row)?, meter: tournament.meter.clone(), teams, remembers };
            self.heads.extend(remembers.then_some((row.id, row)));
            Ok(job)
        }))
    }
}

impl Work for Jobs<'_> {
    fn name(&self) -> String {
        format!("{}-{}", self.tournament.created_at.as_millisecond(), self.tournament.seed)
    }

    fn components(&self) -> Vec<ComponentHash> {
        self.tournament.active().map(|entrant| entrant.spec.component).collect()
    }

    fn component(&self, hash: ComponentHash) -> Result<Component> {
        self.competition.league.stored_component(hash)
    }

    fn ready(&self) -> usize {
        self.ready.left()
    }

    fn finish(&mut self, done: Vec<Done>) -> Result<()> {
        let Jobs { competition, tournament, .. } = *self;
        if !tournament.settings.remember {
            let rows = Vec::from_iter(
                done.into_iter()
                    .map(|Done { id, outcome, worker, .. }| ResultRow { worker, ..result_row(id, outcome, None) }),
            );
            return competition.league.store.write(|db| competition.add_results(db, tournament, &rows));
        }
        for Done { id, outcome, learnt, worker } in done {
            let Some(row) = self.heads.remove(&id) else { continue };
            self.ready
                .extend(competition.add_link(tournament, Link { row, outcome, inputs: Vec::new(), learnt, worker })?);
        }
        Ok(())
    }

    fn retract(&mut self, worker: &str, id: i64) -> Result<u32> {
        self.competition.retract(self.tournament, worker, id)
    }

    fn has_caught(&self, worker: &str) -> bool {
        self.tournament.has_caught(worker)
    }
}
