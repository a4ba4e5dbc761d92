//! Whether a plan asks for the tournament that has its name.

use touchline_sandbox::{Plugin, TeamSpec};
use touchline_store::Role;

use super::entrant::edition;
use super::plan::Plan;
use super::tournament::Tournament;
use crate::error::Result;
use crate::error::difference::Difference;
use crate::error::refusal::Refusal;
use crate::roster::found::FoundTeam;

/// What the plan names must be as pinned. What it leaves to the roster may have moved on, and is given back.
pub(super) fn check_same(
    game: &Plugin,
    tournament: &Tournament,
    plan: &Plan,
    teams: &[(FoundTeam, Role)],
) -> Result<Vec<Difference>> {
    let is_named = |role| !if role == Role::Pool { &plan.against } else { &plan.teams }.is_empty();
    let (mut differences, mut notes) = (plan.differences(game, tournament), Vec::new());
    let has_cut = tournament.seeding.as_ref().is_some_and(|seeding| seeding.top.is_some());
    for (team, role) in teams {
        match team_difference(tournament, team, is_named(*role).then_some(*role)) {
            Some(moved_on @ Difference::Edition { .. }) if !team.is_exact => notes.push(moved_on),
            Some(Difference::NotEntered { .. }) if has_cut => {}
            difference => differences.extend(difference),
        }
    }

    let was_there_at_first = |key| tournament.entrants.iter().any(|entrant| entrant.key == key && !entrant.late);
    for entrant in tournament.active().filter(|entrant| is_named(entrant.role)) {
        if was_there_at_first(entrant.key.as_str()) && teams.iter().all(|(team, _)| team.key() != entrant.key) {
            differences.push(Difference::AlsoEntered { team: entrant.name.clone() });
        }
    }
    if differences.is_empty() {
        return Ok(notes);
    }
    Err(Refusal::Differs { tournament: tournament.name.clone(), differences }.into())
}

/// `named_as` is none for a team that the plan takes from the roster.
fn team_difference(tournament: &Tournament, found: &FoundTeam, named_as: Option<Role>) -> Option<Difference> {
    let (team, key) = (found.name.clone(), found.key());
    let mut namesakes = tournament.entrants.iter().filter(|entrant| entrant.key == key);
    let Some(latest) = namesakes.clone().next_back() else { return named_as.map(|_| Difference::NotEntered { team }) };
    let is_in_pool = latest.role == Role::Pool;
    if named_as.is_some_and(|role| (role == Role::Pool) != is_in_pool) {
        return Some(Difference::Pool { team, is_in: is_in_pool });
    }
    if namesakes.any(|entrant| entrant.spec == found.spec) {
        return None;
    }
    if named_as.is_some() && latest.spec != (TeamSpec { component: latest.spec.component, ..found.spec.clone() }) {
        return Some(Difference::TeamOptions { team });
    }
    Some(Difference::Edition { team, has: latest.edition(), asked: edition(found.version, found.spec.component) })
}
