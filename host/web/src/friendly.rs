//! Setting up a match that a participant has asked for.

use touchline_league::{Choices, Playable, TeamChoice, random_seed};

use crate::app::App;
use crate::failure::Result;

/// It is played as was announced for its game, but for a mode or a version of the rules that is given.
pub fn set_up(app: &App, teams: [&str; 2], mode: Option<String>, rules: Option<u32>) -> Result<Playable> {
    let (league, teams) = (&app.league, teams.map(TeamChoice::named));
    let game = league.roster().game_of(&teams)?;
    let announced = league.competition().announced_choices(game)?;
    let choices = Choices { mode, rules, ..Choices::default() }.or(announced);
    Ok(league.matches().between(&teams, &choices, random_seed()?)?)
}
