//! The one match loop.

use std::borrow::Borrow;

use crate::game::{Acting, Game};
use crate::input::Input;
use crate::outcome::{Fault, Outcome, Stoppage, Trouble};
use crate::referee::Event;
use crate::side::Side;
use crate::source::Source;
use crate::standing::{Repeat, Standing};
use crate::state::Match;

/// Whatever answers for a team. `tick` is how many have been played.
pub trait Controller<G: Game> {
    fn notify(&mut self, tick: u32, view: &G::View, event: &Event<G::Event>) -> Result<(), Stoppage>;
    fn play(&mut self, tick: u32, view: &G::View) -> Result<G::Command, Stoppage>;

    /// Asked after each `play`.
    fn repeat(&self) -> Repeat {
        Repeat::default()
    }

    /// In place of `play`, on a tick for which the team's command stands. There is a view at least on
    /// [some ticks](Game::SEEN_EVERY).
    fn rest(&mut self, _: Option<&G::View>) {}
}

/// It is shown each tick after the teams have answered, and before it is played, and then [the end](Game::SHOWS_THE_END).
pub type Spectator<'a, G, C> = &'a mut dyn FnMut(&Match<G>, [&C; 2]);

/// Where a match's inputs come from.
#[derive(Default)]
pub struct Outside<'a, 's> {
    /// Those of its spec, in order of tick.
    pub recorded: &'a [Input],
    pub source: Option<&'s mut dyn Source>,
}

/// Plays a match to its end, and gives its outcome with the inputs that the source gave.
pub fn play<G: Game, C: Controller<G> + ?Sized>(
    mut state: Match<G>,
    mut teams: [&mut C; 2],
    Outside { mut recorded, mut source }: Outside<'_, '_>,
    mut spectator: Option<Spectator<'_, G, C>>,
) -> Result<(Outcome, Vec<Input>), Trouble> {
    let (mut faults, mut received) = (Vec::new(), Vec::new());
    let mut standing = [Standing::none(); 2];
    let is_watched = spectator.is_some() || source.is_some() || !recorded.is_empty();
    while !state.referee.is_over() {
        if !is_watched && needs_no_views(&state, &standing) {
            rest_both(&mut state, &mut teams, &mut standing);
            continue;
        }
        state.game.update_views();
        while let [input, later @ ..] = recorded
            && input.tick <= state.referee.tick
        {
            receive(&mut state, input)?;
            recorded = later;
        }
        if let Some(source) = &mut source {
            for input in source.inputs(&state)? {
                receive(&mut state, &input)?;
                received.push(input);
            }
        }
        consult(&mut state, &mut teams, &mut standing, &mut faults)?;
        if !faults.is_empty() {
            break;
        }
        state.steer();
        if let Some(spectator) = &mut spectator {
            spectator(&state, [teams[0], teams[1]]);
        }
        state.advance();
    }
    state.game.update_views();
    if let Some(spectator) = spectator.filter(|_| G::SHOWS_THE_END && faults.is_empty()) {
        spectator(&state, [teams[0], teams[1]]);
    }
    Ok((finish(state, teams, faults), received))
}

/// Tells the teams any news, and takes their commands.
#[inline(always)]
pub(crate) fn consult<G: Game, C: Controller<G> + ?Sized>(
    state: &mut Match<G>,
    teams: &mut [&mut C; 2],
    standing: &mut [Standing<G::Command>; 2],
    faults: &mut Vec<Fault>,
) -> Result<(), Trouble> {
    if state.referee.has_news() {
        tell_both(state, teams, standing, faults)?;
    }
    ask(state, teams, standing, faults)
}

/// Working views out is much of a tick, and is spared if both teams' commands stand.
#[inline(always)]
fn needs_no_views<G: Game>(Match { referee, .. }: &Match<G>, standing: &[Standing<G::Command>; 2]) -> bool {
    standing.iter().all(|one| one.repeat.goes_on(referee.was_touched))
        && !referee.has_news()
        && !referee.tick.is_multiple_of(G::SEEN_EVERY)
}

/// Nobody has steered, so the match still has the commands.
#[inline(always)]
fn rest_both<G: Game, C: Controller<G> + ?Sized>(
    state: &mut Match<G>,
    teams: &mut [&mut C; 2],
    standing: &mut [Standing<G::Command>; 2],
) {
    let acting = state.acting();
    for side in Side::BOTH.into_iter().filter(|&side| acting.includes(side)) {
        standing[side].repeat.ticks -= 1;
        teams[side].rest(None);
    }
    state.advance();
}

#[cold]
fn receive<G: Game>(state: &mut Match<G>, input: &Input) -> Result<(), Trouble> {
    let unreadable = |error| format!("the input on tick {} is not one of {}: {error}", input.tick, G::ABOUT.name);
    state.receive(input).map_err(|error| Trouble { side: None, reason: unreadable(error) })
}

/// Both are told even if the first fails, so that going first decides nothing.
#[cold]
fn tell_both<G: Game, C: Controller<G> + ?Sized>(
    state: &mut Match<G>,
    teams: &mut [&mut C; 2],
    standing: &mut [Standing<G::Command>; 2],
    faults: &mut Vec<Fault>,
) -> Result<(), Trouble> {
    for side in Side::BOTH {
        if !state.referee.news[side].is_empty() {
            standing[side].repeat = Repeat::default();
        }
        if let Err(stoppage) = tell(state, side, teams[side]) {
            faults.push(Fault::new(side, state.referee.tick, stoppage)?);
        }
    }
    Ok(())
}

fn tell<G: Game, C: Controller<G> + ?Sized>(state: &mut Match<G>, side: Side, team: &mut C) -> Result<(), Stoppage> {
    let news = std::mem::take(&mut state.referee.news[side]);
    news.iter().try_for_each(|event| team.notify(state.referee.tick, state.observe(side).borrow(), event))
}

/// Where both act, each is asked even if the other has failed. A turn is not taken once anybody has.
#[inline(always)]
fn ask<G: Game, C: Controller<G> + ?Sized>(
    state: &mut Match<G>,
    teams: &mut [&mut C; 2],
    standing: &mut [Standing<G::Command>; 2],
    faults: &mut Vec<Fault>,
) -> Result<(), Trouble> {
    match state.acting() {
        Acting::Only(side) if faults.is_empty() => ask_one(state, side, teams[side], &mut standing[side], faults),
        Acting::Only(_) => Ok(()),
        Acting::Both => Side::BOTH.into_iter().try_for_each(|side| {
            let has_failed = faults.iter().any(|fault| fault.team == side);
            if has_failed { Ok(()) } else { ask_one(state, side, teams[side], &mut standing[side], faults) }
        }),
    }
}

#[inline(always)]
fn ask_one<G: Game, C: Controller<G> + ?Sized>(
    state: &mut Match<G>,
    side: Side,
    team: &mut C,
    standing: &mut Standing<G::Command>,
    faults: &mut Vec<Fault>,
) -> Result<(), Trouble> {
    if standing.repeat.goes_on(state.referee.was_touched) {
        team.rest(Some(state.observe(side).borrow()));
        standing.repeat.ticks -= 1;
        state.commands[side] = standing.command;
        return Ok(());
    }
    let answer = team.play(state.referee.tick, state.observe(side).borrow());
    match answer {
        Ok(command) => state.commands[side] = command,
        Err(stoppage) => faults.push(Fault::new(side, state.referee.tick, stoppage)?),
    }
    standing.repeat = team.repeat();
    if standing.repeat.ticks > 0 {
        standing.command = state.commands[side];
    }
    Ok(())
}

pub(crate) fn finish<G: Game, C: Controller<G> + ?Sized>(
    mut state: Match<G>,
    mut teams: [&mut C; 2],
    mut faults: Vec<Fault>,
) -> Outcome {
    faults.sort_by_key(|fault| fault.team as u8);
    let outcome = state.end(faults);
    for side in Side::BOTH.into_iter().filter(|&side| !outcome.forfeited()[side]) {
        state.referee.tell(side, Event::MatchEnd);
        // The whistle has gone: nothing that a team does now changes the result.
        let _ = tell(&mut state, side, teams[side]);
    }
    outcome
}
