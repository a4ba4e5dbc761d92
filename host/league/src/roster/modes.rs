//! Which mode teams meet in.

use touchline_sandbox::{Description, Plugin};

use super::found::FoundTeam;
use crate::choices::Choices;
use crate::error::Result;
use crate::error::refusal::Refusal;

/// Those that a team plays, given what it says. Only a game that has no modes leaves it with none.
pub(crate) fn declared(game: &Plugin, said: &Description) -> Vec<String> {
    (if said.modes.is_empty() { game.about.modes } else { &said.modes }).iter().map(|&mode| mode.into()).collect()
}

impl FoundTeam {
    /// True of a mode that its game lacks too, since the game has the better words for that.
    pub fn plays(&self, mode: Option<&str>) -> bool {
        mode.is_none_or(|mode| !self.game.about.modes.contains(&mode) || self.modes.iter().any(|own| own == mode))
    }

    pub fn check_plays(&self, mode: Option<&str>) -> Result<()> {
        let refusal =
            |mode: &str| Refusal::NotItsMode { team: self.name.clone(), mode: mode.into(), plays: self.modes.clone() };
        mode.filter(|_| !self.plays(mode)).map_or(Ok(()), |mode| Err(refusal(mode).into()))
    }
}

impl Choices {
    /// With a mode that all the teams play: the one that was asked for, or else their game's first that will do.
    pub(crate) fn suiting<'a>(&self, teams: impl IntoIterator<Item = &'a FoundTeam>) -> Result<Choices> {
        let mut common: Option<Vec<String>> = None;
        for team in teams {
            team.check_plays(self.mode.as_deref())?;
            let others = common.take().unwrap_or_else(|| team.modes.clone());
            let shared = Vec::from_iter(others.iter().filter(|mode| team.plays(Some(mode))).cloned());
            if shared.is_empty() && !others.is_empty() && self.mode.is_none() {
                return Err(Refusal::NoCommonMode { team: team.name.clone(), plays: team.modes.clone(), others }.into());
            }
            common = Some(shared);
        }
        Ok(Choices { mode: self.mode.clone().or(common.into_iter().flatten().next()), ..self.clone() })
    }
}
