//! Creating a tournament, or finding that the one asked for exists.

use jiff::Timestamp;
use touchline_match::{Division, Seed};
use touchline_sandbox::{Plugin, meter};
use touchline_store::{Role, TournamentRow};

use super::Competition;
use super::entrant::enter;
use super::fixtures::check_size;
use super::plan::Plan;
use super::resume::check_same;
use super::tournament::Tournament;
use crate::error::Result;
use crate::error::difference::Difference;
use crate::error::refusal::{Refusal, Shortage};
use crate::extensions::settings::{check_team_advisor, pin_advisor};
use crate::formats::Field;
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
        if plan.teams.is_empty() || plan.teams.iter().chain(&plan.against).any(|team| league.roster().may_have(team)) {
            league.people().check_arrived_by(plan.as_of)?;
        }
        let (teams, seed) = (
            self.teams(plan, plan.game.as_deref(), plan.choices.mode.as_deref(), plan.as_of)?,
            plan.seed.map_or_else(random_seed, Ok)?,
        );
        self.check_teams(&name, &teams, plan, seed)?;
        let settings = self.settings(plan, &teams)?;
        let advisor = plan.advisor.as_ref().map(pin_advisor).transpose()?;
        let settings = Settings { advisor, remember: plan.remember, ..settings };
        for (team, _) in &teams {
            check_team_advisor(settings.advisor.as_ref(), &team.spec)?;
            team.load(league)?;
        }
        // Another process may have made it meanwhile.
        league.store.write(|db| match Tournament::existing(db, &name)? {
            Some(tournament) => check_may_exist(plan, &tournament).and_then(|()| self.resume(tournament, plan, &teams)),
            None => {
                let id = db.add_tournament(&new_row(&name, plan, &settings, seed))?;
                teams.iter().try_for_each(|(team, role)| enter(league, db, id, team, *role, false))?;
                Ok(Opened { tournament: self.schedule(db, id)?, is_new: true, notes: Vec::new() })
            }
        })
    }

    fn settings(&self, plan: &Plan, teams: &[(FoundTeam, Role)]) -> Result<Settings> {
        let (game, mut choices) = (teams[0].0.game, plan.choices.clone());
        if plan.as_announced || teams.iter().any(|(team, _)| team.team_id().is_some()) {
            choices = choices.or(self.announced_choices(game)?);
        }
        choices.suiting(teams.iter().map(|(team, _)| team))?.new_settings(self.league, game)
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
        let role = if pool.is_empty() { Role::League } else { Role::Challenger };
        let pool = pool.into_iter().map(|team| (team, Role::Pool));
        let mut teams = Vec::from_iter(named.into_iter().map(|team| (team, role)).chain(pool));
        teams.sort_by_cached_key(|(team, _)| team.key());
        Ok(teams)
    }

    fn check_teams(&self, name: &Name, teams: &[(FoundTeam, Role)], plan: &Plan, seed: Seed) -> Result<()> {
        if let Some([(twice, _), _]) = teams.windows(2).find(|two| two[0].0.key() == two[1].0.key()) {
            return Err(Refusal::EnteredTwice { team: twice.name.clone() }.into());
        }
        let field = Field { roles: teams.iter().map(|(_, role)| *role).collect(), rounds: plan.rounds(), seed };
        let stages = self.league.format(plan.format())?.stages(&field, &[]);
        if stages.iter().all(|stage| stage.meetings.is_empty()) {
            let found = match teams {
                _ if !plan.against.is_empty() => Shortage::NoChallenger,
                [] => Shortage::EmptyRoster,
                [(only, _), ..] if plan.teams.is_empty() => Shortage::OnlyOnRoster(only.name.clone()),
                [(only, _), ..] => Shortage::OnlyNamed(only.name.clone()),
            };
            return Err(Refusal::TooFewTeams { tournament: name.to_string(), found }.into());
        }
        let game = plan.game.as_deref().unwrap_or(teams[0].0.game.name());
        if let Some((other, _)) = teams.iter().find(|(team, _)| team.game.name() != game) {
            let (team, plays) = (other.name.clone(), other.game.name());
            return Err(Refusal::NotTheGameAsked { game: game.into(), team, plays }.into());
        }
        check_size(&stages)
    }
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
    }
}
