//! Setting up and playing a match that a participant has asked for.

use touchline_league::{Choices, Participant, Playable, TeamChoice, random_seed};
use touchline_sandbox::PlayOptions;

use crate::app::{App, State};
use crate::failure::Result;
use crate::public::matches::PublicMatch;
use crate::replay::cache::PATIENCE;
use crate::visitor::Visitor;

/// It is played as was announced for its game, but for a mode or a version of the rules that is given.
pub fn set_up(app: &App, teams: [&str; 2], mode: Option<String>, rules: Option<u32>) -> Result<Playable> {
    let (league, teams) = (&app.league, teams.map(TeamChoice::named));
    let game = league.roster().game_of(&teams)?;
    let announced = league.competition().announced_choices(game)?;
    let choices = Choices { mode, rules, ..Choices::default() }.or(announced);
    Ok(league.matches().between(&teams, &choices, random_seed()?)?)
}

/// For work that plays matches while a participant waits. It counts toward their limits.
pub async fn run<T: Send + 'static>(
    app: State,
    by: i64,
    work: impl FnOnce(&App) -> Result<T> + Send + 'static,
) -> Result<T> {
    app.count(by, "matches")?;
    let (held, ticket, app) = (app.friendlies.take(by)?, app.matches.admit()?, app.0);
    let holding = move || {
        let _held = held;
        work(&app)
    };
    ticket.run(holding).await
}

/// Plays it, and keeps it.
pub fn play(app: &App, by: Participant, playable: &Playable) -> Result<PublicMatch> {
    let matches = app.league.matches();
    let outcome = matches.play(playable, PlayOptions { patience: Some(PATIENCE), ..PlayOptions::default() })?.outcome;
    let number = matches.keep_friendly(Some(&by), playable, &outcome)?;
    Ok(PublicMatch::friendly(number, playable.record(outcome), &Visitor(Some(by))))
}
