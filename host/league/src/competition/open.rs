//! Creating a tournament, or finding that the one asked for exists.

use jiff::Timestamp;
use touchline_match::{Division, Seed};
use touchline_sandbox::{Plugin, meter};
use touchline_store::{Role, TournamentRow};

use super::Competition;
use super::entrant::{Arrival, enter};
use super::fixtures::{check_rounds, check_size};
use super::plan::Plan;
use super::resume::check_same;
use super::seeding::Qualifier;
use super::tournament::{Tournament, in_words, lap};
use crate::error::Result;
use crate::error::difference::Difference;
use crate::error::refusal::{Refusal, Shortage};
use crate::extensions::settings::{check_team_advisor, pin_advisor};
use crate::formats::Format;
use crate::formats::field::{Competitor, Field};
use crate::formats::standard::{CHOOSABLE_FORMATS, GAUNTLET, LADDER};
use crate::name::Name;
use crate::random::random_seed;
use crate::roster::found::FoundTeam;
use crate::settings::Settings;
use crate::stored::{json, now};

#[derive(Debug)]
pub struct Opened {
    pub tournament: Tournament,
    pub is_new: bool,
    /// What has changed on the roster since the tournament pinned its teams.
    pub notes: Vec<Difference>,
}

impl Competition<'_> {
    pub fn open(&self, name: &str, plan: &Plan) -> Result<Opened> {
        let (league, name) = (self.league, Name::new(name)?);
        if let Some(time) = plan.as_of.filter(|time| *time > Timestamp::now()) {
            return Err(Refusal::FutureRoster { time }.into());
        }
        if let Some(tournament) = league.store.read(|db| Tournament::existing(db, &name))? {
            check_may_exist(plan, &tournament)?;
            let Division { game, mode } = tournament.settings.rules.division();
            let teams = self.teams(plan, Some(game), mode, plan.as_of.or(tournament.roster_as_of))?;
            return self.resume(tournament, plan, &teams);
        }

        league.store.read_if_any(|db| self.check_not_a_ladders(db, &name))?;
        let (format, qualifier) = (self.format_for(&name, plan)?, self.qualifier(plan)?);
        if plan.teams.is_empty() || plan.teams.iter().chain(&plan.against).any(|team| league.roster().may_have(team)) {
            league.people().check_arrived_by(plan.as_of)?;
        }
        let seed = plan.seed.map_or_else(random_seed, Ok)?;
        let teams = match &qualifier {
            Some(qualifier) => self.qualified(plan, qualifier, seed)?,
            None => self.teams(plan, plan.game.as_deref(), plan.choices.mode.as_deref(), plan.as_of)?,
        };
        let filled = Plan { rounds: plan.rounds.or(Some(format.usual_rounds(teams.len()))), ..plan.clone() };
        check_teams(&name, &teams, &filled, format, seed)?;
        let settings = self.settings(plan, qualifier.as_ref(), &teams)?;
        for (team, _) in &teams {
            check_team_advisor(settings.advisor.as_ref(), &team.spec)?;
            team.load(league)?;
        }
        let seeding = qualifier.as_ref().map(|qualifier| json(&qualifier.seeding()));
        // Another process may have made it meanwhile.
        league.store.write(|db| match Tournament::existing(db, &name)? {
            Some(tournament) => check_may_exist(plan, &tournament).and_then(|()| self.resume(tournament, plan, &teams)),
            None => {
                let id = db.add_tournament(&TournamentRow { seeding, ..new_row(&name, &filled, &settings, seed) })?;
                for (team, role) in &teams {
                    let seeded = qualifier.as_ref().and_then(|qualifier| qualifier.rank_of(team));
                    enter(league, db, id, team, *role, Arrival::AtFirst { seeded })?;
                }
                Ok(Opened { tournament: self.schedule(db, id)?, is_new: true, notes: Vec::new() })
            }
        })
    }

    fn format_for(&self, name: &Name, plan: &Plan) -> Result<&'static dyn Format> {
        let (format, words) = (self.league.format(plan.format())?, in_words(plan.format()));
        let refusal = match format.name() {
            own if own == LADDER.name || own == GAUNTLET.name && plan.against.is_empty() => {
                Refusal::UnchoosableFormat { format: words, choosable: CHOOSABLE_FORMATS.into() }
            }
            own if own != GAUNTLET.name && !plan.against.is_empty() => Refusal::NoPool { format: words },
            _ if plan.hidden && !format.is_knockout() => {
                Refusal::NotAKnockout { tournament: name.to_string(), format: words }
            }
            _ => return plan.rounds.map_or(Ok(()), |rounds| check_rounds(format, rounds)).map(|()| format),
        };
        Err(refusal.into())
    }

    fn settings(&self, plan: &Plan, qualifier: Option<&Qualifier>, teams: &[(FoundTeam, Role)]) -> Result<Settings> {
        let (game, mut choices) = (teams[0].0.game, plan.choices.clone());
        if let Some(qualifier) = qualifier {
            choices = choices.or(qualifier.choices());
        }
        if plan.as_announced || teams.iter().any(|(team, _)| team.team_id().is_some()) {
            choices = choices.or(self.announced_choices(game)?);
        }
        let settings = choices.suiting(teams.iter().map(|(team, _)| team))?.new_settings(self.league, game)?;
        let advisor = plan.advisor.as_ref().map(pin_advisor).transpose()?;
        Ok(Settings { advisor, remember: plan.remember, ..settings })
    }

    fn resume(&self, tournament: Tournament, plan: &Plan, teams: &[(FoundTeam, Role)]) -> Result<Opened> {
        let game = self.league.registry().game_for(&tournament.settings.rules)?;
        let notes = check_same(game, &tournament, plan, teams)?;
        Ok(Opened { tournament, is_new: false, notes })
    }

    /// In order of name: the order of entry decides nothing, not even ids. `game` and `mode` pick among the roster's.
    fn teams(
        &self,
        plan: &Plan,
        game: Option<&str>,
        mode: Option<&str>,
        as_of: Option<Timestamp>,
    ) -> Result<Vec<(FoundTeam, Role)>> {
        let league = self.league;
        let game = game.map(|game| league.registry().game(game)).transpose()?;
        let mut named = league.roster().find(&[plan.teams.as_slice(), &plan.against].concat(), as_of)?;
        let pool = named.split_off(plan.teams.len());
        if plan.teams.is_empty() {
            let game = game.or(pool.first().map(|team| team.game)).map(Plugin::name);
            named = league.store.read(|db| league.roster().playing(db, game, as_of))?;
            let announced =
                named.first().map(|team| self.announced_choices(team.game)).transpose()?.unwrap_or_default();
            let mode = mode.or(announced.mode.as_deref());
            named.retain(|team| team.plays(mode) && pool.iter().all(|other| other.key() != team.key()));
        }
        Ok(with_roles(named, pool))
    }

    /// As [`Self::teams`], but only the best. With none named they are the qualifier's own, in the versions that they
    /// had there or at the plan's time.
    fn qualified(&self, plan: &Plan, qualifier: &Qualifier, seed: Seed) -> Result<Vec<(FoundTeam, Role)>> {
        let Division { game, mode } = qualifier.source.settings.rules.division();
        let found = self.teams(plan, Some(game), plan.choices.mode.as_deref().or(mode), plan.as_of)?;
        let (pool, found): (Vec<_>, Vec<_>) = found.into_iter().partition(|(_, role)| *role == Role::Pool);
        let mut teams = Vec::from_iter(found.into_iter().map(|(team, _)| team));
        if plan.teams.is_empty() {
            teams = if plan.as_of.is_some() { teams } else { self.teams_of(qualifier)? };
            teams.retain(|team| qualifier.rank_of(team).is_some() && pool.iter().all(|one| one.0.key() != team.key()));
        }
        Ok(with_roles(qualifier.best_of(teams, seed)?, pool.into_iter().map(|(team, _)| team).collect()))
    }
}

fn with_roles(ranked: Vec<FoundTeam>, pool: Vec<FoundTeam>) -> Vec<(FoundTeam, Role)> {
    let role = if pool.is_empty() { Role::League } else { Role::Challenger };
    let pool = pool.into_iter().map(|team| (team, Role::Pool));
    let mut teams = Vec::from_iter(ranked.into_iter().map(|team| (team, role)).chain(pool));
    teams.sort_by_cached_key(|(team, _)| team.key());
    teams
}

fn check_teams(name: &Name, teams: &[(FoundTeam, Role)], plan: &Plan, format: &dyn Format, seed: Seed) -> Result<()> {
    if let Some([(twice, _), _]) = teams.windows(2).find(|two| two[0].0.key() == two[1].0.key()) {
        return Err(Refusal::EnteredTwice { team: twice.name.clone() }.into());
    }
    let competitor = |(team, role): &(FoundTeam, Role)| Competitor {
        name: team.name.clone(),
        key: team.key(),
        role: *role,
        seeded: None,
        left_in: None,
    };
    let (entrants, lap) = (teams.iter().map(competitor).collect(), lap(&plan.choices.from));
    let matches = format.planned_matches(&Field { entrants, rounds: plan.rounds(), lap, seed, challenges: None });
    if matches == 0 {
        let found = match (teams, &plan.seeding) {
            _ if !plan.against.is_empty() => Shortage::NoChallenger,
            (_, Some(source)) => Shortage::FewQualify(source.clone()),
            ([], _) => Shortage::EmptyRoster,
            ([(only, _), ..], _) if plan.teams.is_empty() => Shortage::OnlyOnRoster(only.name.clone()),
            ([(only, _), ..], _) => Shortage::OnlyNamed(only.name.clone()),
        };
        return Err(Refusal::TooFewTeams { tournament: name.to_string(), found }.into());
    }
    let game = plan.game.as_deref().unwrap_or(teams[0].0.game.name());
    if let Some((other, _)) = teams.iter().find(|(team, _)| team.game.name() != game) {
        let (team, plays) = (other.name.clone(), other.game.name());
        return Err(Refusal::NotTheGameAsked { game: game.into(), team, plays }.into());
    }
    check_size(matches)
}

fn check_may_exist(plan: &Plan, existing: &Tournament) -> Result<()> {
    if plan.must_be_new { Err(Refusal::Exists { tournament: existing.name.clone() }.into()) } else { Ok(()) }
}

pub(super) fn new_row(name: &Name, plan: &Plan, settings: &Settings, seed: Seed) -> TournamentRow {
    TournamentRow {
        id: 0,
        name: name.to_string(),
        key: name.key(),
        settings: json(settings),
        seed: u64::from(seed).cast_signed(),
        first_rounds: plan.rounds(),
        rounds: plan.rounds(),
        meter: meter(),
        roster_as_of: plan.as_of.map(|time| time.as_millisecond()),
        created_at: now(),
        ladder: false,
        format: plan.format().into(),
        archived: false,
        seeding: None,
        revealed: plan.hidden.then_some(0),
        places_above: None,
    }
}
