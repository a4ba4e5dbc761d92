//! One tournament's table as another's order of merit.

use std::collections::{HashMap, HashSet};

use touchline_match::Seed;
use touchline_sandbox::Plugin;
use touchline_store::{Db, Role};

use super::Competition;
use super::entrant::Entrant;
use super::plan::Plan;
use super::tournament::{Seeding, Tournament};
use crate::choices::Choices;
use crate::error::Result;
use crate::error::refusal::Refusal;
use crate::formats::field::seeding_order;
use crate::name::key;
use crate::roster::found::FoundTeam;

pub(super) struct Qualifier {
    pub source: Tournament,
    top: Option<u32>,
    /// By a team's key.
    ranks: HashMap<String, u32>,
}

impl Competition<'_> {
    /// None if the plan has no seeding.
    pub(super) fn qualifier(&self, plan: &Plan) -> Result<Option<Qualifier>> {
        let Some(name) = &plan.seeding else {
            return plan.top.map_or(Ok(None), |top| Err(Refusal::TopOfNothing { top }.into()));
        };
        let board = self.league.statistics().leaderboard(Some(name))?;
        let ranks = board.rows.iter().map(|row| (key(&row.team), row.rank as u32)).collect();
        let qualifier = Qualifier { source: board.tournament, top: plan.top, ranks };
        match &qualifier.source {
            source if source.is_hidden() => Err(qualifier.refusal("that would give away its hidden results")),
            source if source.played == 0 => Err(qualifier.refusal("none of its matches has been played")),
            source if !source.is_finished() && !source.ladder => Err(qualifier.refusal("it is unfinished")),
            _ => Ok(Some(qualifier)),
        }
    }

    /// Its ranked teams as they played there, but for those that have retired since.
    pub(super) fn teams_of(&self, qualifier: &Qualifier) -> Result<Vec<FoundTeam>> {
        let game = self.league.registry().game(&qualifier.source.settings.rules.game)?;
        self.league.store.read(|db| {
            let retired = db.roster(None)?.into_iter().filter(|row| !row.active);
            let retired = HashSet::<_>::from_iter(retired.map(|row| Some(row.version.team_id)));
            let ranked = qualifier.source.active().filter(|one| one.role != Role::Pool);
            ranked.filter(|one| !retired.contains(&one.team_id)).map(|one| self.as_entered(db, game, one)).collect()
        })
    }

    fn as_entered(&self, db: &mut Db<'_>, game: &'static Plugin, entrant: &Entrant) -> Result<FoundTeam> {
        let versions = db.versions_with(&entrant.spec.component.to_string())?;
        let is_it = |team_id, number| (Some(team_id), Some(number)) == (entrant.team_id, entrant.version);
        let mut team = match versions.iter().find(|row| is_it(row.team_id, row.number)) {
            Some(row) => FoundTeam::submitted(self.league.registry(), row)?.renamed(&entrant.name),
            None => FoundTeam::pinned(entrant.name.clone(), game, entrant.spec.component),
        };
        team.spec = entrant.spec.clone();
        Ok(team)
    }
}

impl Qualifier {
    pub fn rank_of(&self, team: &FoundTeam) -> Option<u32> {
        self.ranks.get(&team.key()).copied()
    }

    /// The best of the teams. Those that are level at the cut draw the lots that will also seed them.
    pub fn best_of(&self, mut teams: Vec<FoundTeam>, seed: Seed) -> Result<Vec<FoundTeam>> {
        let is_its_own =
            |team: &FoundTeam| team.game.name() == self.source.settings.rules.game && self.rank_of(team).is_some();
        if !teams.is_empty() && !teams.iter().any(is_its_own) {
            return Err(self.refusal("none of these teams is in its table"));
        }
        teams.sort_by_cached_key(|team| seeding_order(seed, self.rank_of(team), &team.key()));
        teams.truncate(self.top.map_or(usize::MAX, |top| top as usize));
        Ok(teams)
    }

    /// What its teams qualified under. Positions are left behind, since they would multiply the rounds.
    pub fn choices(&self) -> Choices {
        Choices { from: Vec::new(), ..self.source.settings.choices() }
    }

    pub fn seeding(&self) -> Seeding {
        Seeding { from: self.source.name.clone(), top: self.top }
    }

    fn refusal(&self, reason: &'static str) -> crate::error::Error {
        Refusal::NoSeeding { tournament: self.source.name.clone(), reason }.into()
    }
}
