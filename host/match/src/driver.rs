//! The one match loop.

use std::borrow::Borrow;

use crate::game::{Acting, Game};
use crate::input::Input;
use crate::outcome::{Fault, Outcome, Stoppage, Trouble};
use crate::referee::Event;
use crate::side::Side;
use crate::source::Source;
use crate::state::Match;

/// Whatever answers for a team. `tick` is how many have been played.
pub trait Controller<G: Game> {
    fn notify(&mut self, tick: u32, view: &G::View, event: &Event<G::Event>) -> Result<(), Stoppage>;
    fn play(&mut self, tick: u32, view: &G::View) -> Result<G::Command, Stoppage>;
}

/// Where a match's inputs come from.
#[derive(Default)]
pub struct Outside<'a, 's> {
    /// Those of its spec, in order of tick.
    pub recorded: &'a [Input],
    pub source: Option<&'s mut dyn Source>,
}

/// Plays a match to its end, and gives its outcome with the inputs that the source gave. `spectator` is
/// shown each tick after the teams have answered, and before it is played, and then [the end](Game::SHOWS_THE_END).
pub fn play<G: Game, C: Controller<G> + ?Sized>(
    mut state: Match<G>,
    mut teams: [&mut C; 2],
    Outside { mut recorded, mut source }: Outside<'_, '_>,
    mut spectator: impl FnMut(&Match<G>, [&C; 2]),
) -> Result<(Outcome, Vec<Input>), Trouble> {
    let (mut faults, mut received) = (Vec::new(), Vec::new());
    while !state.referee.is_over() {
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
        if state.referee.news.iter().any(|news| !news.is_empty()) {
            tell_both(&mut state, &mut teams, &mut faults)?;
        }
        ask(&mut state, &mut teams, &mut faults)?;
        if !faults.is_empty() {
            break;
        }
        state.steer();
        spectator(&state, [teams[0], teams[1]]);
        state.step();
    }
    if G::SHOWS_THE_END && faults.is_empty() {
        spectator(&state, [teams[0], teams[1]]);
    }
    Ok((finish(state, teams, faults), received))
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
    faults: &mut Vec<Fault>,
) -> Result<(), Trouble> {
    for side in Side::BOTH {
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
    faults: &mut Vec<Fault>,
) -> Result<(), Trouble> {
    match state.acting() {
        Acting::Only(side) if faults.is_empty() => ask_one(state, side, teams[side], faults),
        Acting::Only(_) => Ok(()),
        Acting::Both => Side::BOTH.into_iter().try_for_each(|side| {
            let has_failed = faults.iter().any(|fault| fault.team == side);
            if has_failed { Ok(()) } else { ask_one(state, side, teams[side], faults) }
        }),
    }
}

#[inline(always)]
fn ask_one<G: Game, C: Controller<G> + ?Sized>(
    state: &mut Match<G>,
    side: Side,
    team: &mut C,
    faults: &mut Vec<Fault>,
) -> Result<(), Trouble> {
    let answer = team.play(state.referee.tick, state.observe(side).borrow());
    match answer {
        Ok(command) => state.commands[side] = command,
        Err(stoppage) => faults.push(Fault::new(side, state.referee.tick, stoppage)?),
    }
    Ok(())
}

fn finish<G: Game, C: Controller<G> + ?Sized>(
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
