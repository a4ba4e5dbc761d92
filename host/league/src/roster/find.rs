//! Finding the teams that somebody named.

use std::collections::HashMap;
use std::path::Path;

use jiff::Timestamp;
use touchline_match::Options;
use touchline_sandbox::{Plugin, TeamSpec};
use touchline_store::Db;

use super::Roster;
use super::found::FoundTeam;
use super::modes;
use super::teams::version_row;
use crate::error::Result;
use crate::error::missing::{Missing, closest};
use crate::error::refusal::Refusal;
use crate::name::{Name, key};
use crate::team_choice::TeamChoice;

impl Roster<'_> {
    /// The game that they all play.
    pub fn game_of(&self, teams: &[TeamChoice]) -> Result<&'static Plugin> {
        Ok(self.find(teams, None)?.first().map_or(self.league.registry().first(), |team| team.game))
    }

    /// Finds each team, with the roster as it stood at `as_of`. They must all play one game. Teams
    /// that share a name are told apart where their versions or files allow.
    pub(crate) fn find(&self, teams: &[TeamChoice], as_of: Option<Timestamp>) -> Result<Vec<FoundTeam>> {
        let mut found = teams.iter().map(|team| self.find_one(team, as_of)).collect::<Result<Vec<_>>>()?;
        if let Some([a, b]) = found.windows(2).find(|two| two[0].game != two[1].game) {
            let (teams, games) = ([a, b].map(|team| team.name.clone()), [a, b].map(|team| team.game.name()));
            return Err(Refusal::CannotMeet { teams, games }.into());
        }
        tell_apart(&mut found);
        Ok(found)
    }

    /// Whether it could be a submitted team, even one whose first upload is not yet checked.
    pub(crate) fn may_have(&self, team: &TeamChoice) -> bool {
        !team.is_file() && self.keeper_of(&key(&team.source)).is_none()
    }

    /// A bundled team with any parameters, even if a submitted one has its name; and what it does.
    pub(crate) fn rung(&self, typed: &str) -> Result<(FoundTeam, &'static str)> {
        let choice: TeamChoice = typed.parse()?;
        let (game, team) = self.bundled(&choice.source).ok_or(Missing::Team { name: typed.into(), closest: None })?;
        let mut found = FoundTeam::bundled(game, team).renamed(typed);
        found.spec.parameters = choice.parameters;
        Ok((found, team.about))
    }

    /// The teams that are not retired, of one game. With none given, they must all play the same.
    pub(crate) fn playing(
        &self,
        db: &mut Db<'_>,
        game: Option<&str>,
        as_of: Option<Timestamp>,
    ) -> Result<Vec<FoundTeam>> {
        let mut roster = db.roster(as_of.map(Timestamp::as_millisecond))?;
        roster.retain(|row| row.active && game.is_none_or(|game| game == row.version.game));
        if let Some([a, b]) = roster.windows(2).find(|two| two[0].version.game != two[1].version.game) {
            return Err(Refusal::MixedRoster { games: [a, b].map(|row| row.version.game.clone()) }.into());
        }
        roster.iter().map(|row| FoundTeam::submitted(self.league.registry(), &row.version)).collect()
    }

    fn find_one(&self, choice: &TeamChoice, as_of: Option<Timestamp>) -> Result<FoundTeam> {
        let mut team = if choice.is_file() { self.in_file(&choice.source)? } else { self.by_name(choice, as_of)? };
        team.spec.parameters = choice.parameters.clone();
        team.spec.options = team_options(&team, &choice.options)?;
        if let Some(alias) = &choice.alias {
            return Ok(team.renamed(alias.as_str()));
        }
        for name in [&mut team.name].into_iter().chain(&mut team.other_names) {
            name.push_str(&choice.suffix());
        }
        Ok(team)
    }

    fn by_name(&self, choice: &TeamChoice, as_of: Option<Timestamp>) -> Result<FoundTeam> {
        let (name, key, registry) = (choice.source.clone(), key(&choice.source), self.league.registry());
        let read = |db: &mut Db<'_>| -> Result<_> {
            Ok((db.versions(&key)?, db.roster(as_of.map(Timestamp::as_millisecond))?))
        };
        let (versions, roster) = self.league.store.read_if_any(read)?;

        if let Some(wanted) = choice.version.filter(|_| !versions.is_empty()) {
            let mut team = FoundTeam::submitted(registry, &version_row(&name, versions, wanted)?)?;
            team.is_exact = true;
            return Ok(team);
        }
        if let Some(row) = roster.iter().find(|row| row.version.key == key) {
            return FoundTeam::submitted(registry, &row.version);
        }
        match (self.bundled(&key), choice.version) {
            (Some((game, team)), None) => return Ok(FoundTeam::bundled(game, team)),
            (Some(_), Some(_)) => return Err(Missing::BundledVersion { name }.into()),
            (None, _) => {}
        }
        if let Some(time) = as_of.filter(|_| !versions.is_empty()) {
            return Err(Missing::TeamAsOf { name, time }.into());
        }
        if choice.may_be_file && (Path::new(&name).exists() || name.contains(std::path::is_separator)) {
            return self.in_file(&name);
        }
        let submitted = roster.iter().map(|row| row.version.name.as_str());
        let closest = closest(&name, submitted.chain(registry.bundled().map(|(_, team)| team.name)));
        Err(Missing::Team { name, closest }.into())
    }

    /// A file goes by the name that its team declares. One that cannot say still plays, and forfeits.
    fn in_file(&self, path: &str) -> Result<FoundTeam> {
        let (league, file) = (self.league, Path::new(path));
        let component = league.read_component(file)?;
        let loaded = league.compile(path, &component)?;
        let said = league.sandbox.describe(&loaded).unwrap_or_default();
        league.check_interrupt()?;

        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let names =
            [said.name.clone(), stem.into(), file.with_extension("").display().to_string(), component.hash().short()];
        let mut names = names.into_iter().filter_map(|name| Some(Name::new(&name).ok()?.to_string()));
        let mut team = FoundTeam::in_file(names.next().unwrap_or_default(), file.into(), &component);
        (team.other_names, team.modes) = (names.collect(), modes::declared(team.game, &said));
        Ok(team)
    }
}

/// The options as they are to be stored. A refusal names the one that the team's game lacks.
fn team_options(team: &FoundTeam, asked: &Options) -> Result<Options> {
    team.game.team_options(asked).map_err(|error| {
        let alone = |name: &String| Options([(name.clone(), asked.0[name].clone())].into_iter().collect());
        match asked.0.keys().find(|name| team.game.team_options(&alone(name)).is_err()).cloned() {
            Some(option) => Refusal::TeamOption { team: team.name.clone(), game: team.game.name(), option }.into(),
            None => error.into(),
        }
    })
}

/// Moves teams on to their other names for as long as different ones share a name.
fn tell_apart(teams: &mut [FoundTeam]) {
    loop {
        let mut bearers: HashMap<String, Vec<TeamSpec>> = HashMap::new();
        for team in teams.iter() {
            bearers.entry(team.key()).or_default().push(team.spec.clone());
        }
        let mut renamed = false;
        for team in teams.iter_mut().filter(|team| !team.other_names.is_empty()) {
            if bearers[&team.key()].iter().any(|other| *other != team.spec) {
                team.name = team.other_names.remove(0);
                renamed = true;
            }
        }
        if !renamed {
            return;
        }
    }
}
