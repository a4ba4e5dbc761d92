//! Setting up a match that a participant has asked for.

use touchline_league::{Choices, Playable, TeamChoice, random_seed};

use crate::app::App;
use crate::failure::Result;

/// It is played as its game's ladder is, but for a mode or a version of the rules that is given.
pub fn set_up(app: &App, teams: [&str; 2], mode: Option<String>, rules: Option<u32>) -> Result<Playable> {
    let (league, teams) = (&app.league, teams.map(TeamChoice::named));
    let game = league.roster().game_of(&teams)?;
    let ladder = league.competition().ladder_choices(&app.options.ladders, game.name())?;
    let choices = Choices { mode: mode.or(ladder.mode), rules: rules.or(ladder.rules), ..ladder };
    Ok(league.matches().between(&teams, &choices, random_seed()?)?)
}
