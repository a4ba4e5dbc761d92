//! A new match that belongs to no tournament.

use touchline_match::Seed;
use touchline_sandbox::{Component, Plugin};

use super::Matches;
use super::playable::Playable;
use super::record::Labels;
use crate::choices::Choices;
use crate::error::Result;
use crate::error::refusal::Refusal;
use crate::roster::found::FoundTeam;
use crate::roster::modes;
use crate::settings::Settings;
use crate::team_choice::TeamChoice;

/// Who plays with people, and against them.
#[derive(Clone, Debug, Default)]
pub struct LineUp {
    /// By default, that of the teams.
    pub game: Option<String>,
    /// With none, a second person.
    pub opponent: Option<TeamChoice>,
    /// Plays the first person's other players, in a game that has any. By default, a bundled team.
    pub teammates: Option<TeamChoice>,
}

/// A team that is being written, and is on no roster.
#[derive(Clone, Copy)]
pub struct Unsubmitted<'a> {
    pub name: &'a str,
    pub component: &'a Component,
}

#[derive(Clone, Copy)]
pub enum Opponent<'a> {
    Named(&'a TeamChoice),
    Unsubmitted(Unsubmitted<'a>),
}

impl Matches<'_> {
    /// A match with such a team at the left.
    pub fn trying(
        &self,
        team: Unsubmitted<'_>,
        opponent: Opponent<'_>,
        choices: &Choices,
        seed: Seed,
    ) -> Result<Playable> {
        let league = self.league;
        let held = |Unsubmitted { name, component }| -> Result<FoundTeam> {
            let said = league.sandbox.describe(&*league.compile(name, component)?).unwrap_or_default();
            let mut team = FoundTeam::held(name.into(), component);
            team.modes = modes::declared(team.game, &said);
            Ok(team)
        };
        let opponent = match opponent {
            Opponent::Named(team) => league.roster().find(std::slice::from_ref(team), None)?.remove(0),
            Opponent::Unsubmitted(team) => held(team)?,
        };
        let teams = [held(team)?, opponent];
        if teams[0].game != teams[1].game {
            let (games, teams) = (teams.each_ref().map(|team| team.game.name()), teams.map(|team| team.name));
            return Err(Refusal::CannotMeet { teams, games }.into());
        }
        self.set_up([&teams[0], &teams[1]], &choices.suiting(&teams)?.new_settings(league, teams[0].game)?, seed)
    }

    /// Finds the teams and compiles them. Nothing is stored.
    pub fn between(&self, teams: &[TeamChoice; 2], choices: &Choices, seed: Seed) -> Result<Playable> {
        let teams = self.league.roster().find(teams, None)?;
        self.set_up([&teams[0], &teams[1]], &choices.suiting(&teams)?.new_settings(self.league, teams[0].game)?, seed)
    }

    /// A match in which a person has the left side, and perhaps another the right. Each takes over from a team.
    pub fn for_people(&self, line_up: &LineUp, choices: &Choices, seed: Seed) -> Result<Playable> {
        let (league, game) = (self.league, self.game_for_people(line_up)?);
        let playable =
            Vec::from_iter(league.registry().games().iter().filter(|one| one.controls.is_some()).map(Plugin::name));
        let controls = game.controls.ok_or(Refusal::NotForPeople { game: game.name(), playable })?;
        if line_up.teammates.is_some() && !controls.has_teammates {
            return Err(Refusal::NoTeammates { game: game.name() }.into());
        }
        let usual = game.bundled.iter().find(|team| team.name == controls.team).unwrap_or(game.sparring_partner);
        let find = |team: Option<&TeamChoice>| match team {
            Some(team) => league.roster().find(std::slice::from_ref(team), None)?.remove(0).with_bytes_held(league),
            None => Ok(FoundTeam::bundled(game, usual)),
        };
        let mut teams = [find(line_up.teammates.as_ref())?, find(line_up.opponent.as_ref())?];
        let people: &[&str] = if line_up.opponent.is_some() { &["Person"] } else { &["Person 1", "Person 2"] };
        for (team, &person) in teams.iter_mut().zip(people) {
            team.name = if controls.has_teammates { format!("{person} with {}", team.name) } else { person.into() };
            team.version = None;
        }
        self.set_up([&teams[0], &teams[1]], &choices.suiting(&teams)?.new_settings(league, game)?, seed)
    }

    /// That of its teams, which must agree with the one that it names.
    pub fn game_for_people(&self, LineUp { game, opponent, teammates }: &LineUp) -> Result<&'static Plugin> {
        let (registry, teams) = (self.league.registry(), Vec::from_iter(teammates.iter().chain(opponent).cloned()));
        let asked = game.as_deref().map(|game| registry.game(game)).transpose()?;
        match (self.league.roster().find(&teams, None)?.pop(), asked) {
            (Some(team), Some(asked)) if team.game != asked => {
                Err(Refusal::NotTheGameAsked { game: asked.name().into(), team: team.name, plays: team.game.name() }
                    .into())
            }
            (team, asked) => Ok(team.map(|team| team.game).or(asked).unwrap_or(registry.first())),
        }
    }

    pub(crate) fn set_up(&self, teams: [&FoundTeam; 2], settings: &Settings, seed: Seed) -> Result<Playable> {
        let labels = Labels {
            names: teams.map(|team| team.name.clone()),
            versions: teams.map(|team| team.version),
            ids: teams.map(FoundTeam::team_id),
        };
        let loaded = [teams[0].load(self.league)?, teams[1].load(self.league)?];
        let mut playable =
            Playable::new(None, settings.spec(seed, 0, teams.map(|team| team.spec.clone())), labels, loaded);
        playable.found = teams.map(FoundTeam::clone).into();
        playable.positions = settings.from.as_slice().into();
        Ok(playable)
    }
}
