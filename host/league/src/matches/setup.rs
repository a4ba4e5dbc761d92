//! A new match that belongs to no tournament.

use touchline_match::Seed;

use super::Matches;
use super::playable::Playable;
use super::record::Labels;
use crate::choices::Choices;
use crate::error::Result;
use crate::roster::found::FoundTeam;
use crate::settings::Settings;
use crate::team_choice::TeamChoice;

impl Matches<'_> {
    /// Finds the teams and compiles them. Nothing is stored.
    pub fn between(&self, teams: &[TeamChoice; 2], choices: &Choices, seed: Seed) -> Result<Playable> {
        let teams = self.league.roster().find(teams, None)?;
        self.set_up([&teams[0], &teams[1]], &choices.new_settings(self.league, teams[0].game)?, seed)
    }

    pub(crate) fn set_up(&self, teams: [&FoundTeam; 2], settings: &Settings, seed: Seed) -> Result<Playable> {
        let labels = Labels {
            names: teams.map(|team| team.name.clone()),
            versions: teams.map(|team| team.version),
            ids: teams.map(FoundTeam::team_id),
        };
        let loaded = [teams[0].load(self.league)?, teams[1].load(self.league)?];
        Ok(Playable::new(None, settings.spec(seed, teams.map(|team| team.spec.clone())), labels, loaded))
    }
}
