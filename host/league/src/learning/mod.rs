//! Making a team stronger by playing it: training its memory, and tuning its parameters.

pub(crate) mod range;
mod search;
pub(crate) mod train;
mod trial;
pub(crate) mod tune;

use touchline_match::Seed;

use crate::choices::Choices;
use crate::error::Result;
use crate::league::League;
use crate::matches::playable::Playable;
use crate::roster::found::FoundTeam;
use crate::team_choice::TeamChoice;

#[derive(Clone, Copy)]
pub struct Learning<'a> {
    league: &'a League,
}

/// Who is to get better, and by playing what.
#[derive(Clone, Debug)]
pub struct Practice {
    pub team: TeamChoice,
    /// With none, itself.
    pub against: Vec<TeamChoice>,
    pub choices: Choices,
    pub matches: u32,
    /// By default a random one.
    pub seed: Option<Seed>,
}

impl League {
    pub fn learning(&self) -> Learning<'_> {
        Learning { league: self }
    }
}

impl Learning<'_> {
    /// The team and then its opponents, and a match with the team at the left against each.
    fn set_up(&self, practice: &Practice, seed: Seed) -> Result<(Vec<FoundTeam>, Vec<Playable>)> {
        let (league, named) = (self.league, [std::slice::from_ref(&practice.team), &practice.against].concat());
        // Its author may build it again meanwhile.
        let teams = league.roster().find(&named, None)?.into_iter().map(|team| team.with_bytes_held(league));
        let teams = teams.collect::<Result<Vec<_>>>()?;
        let settings = practice.choices.suiting(&teams)?.new_settings(league, teams[0].game)?;
        let opponents = teams.iter().zip(0_u32..).skip(usize::from(teams.len() > 1));
        let against = |(opponent, number): (_, u32)| {
            league.matches().set_up(
                [&teams[0], opponent],
                &settings,
                seed.derive(&[b"practice", &number.to_le_bytes()]),
            )
        };
        let matches = opponents.map(against).collect::<Result<_>>()?;
        Ok((teams, matches))
    }
}
