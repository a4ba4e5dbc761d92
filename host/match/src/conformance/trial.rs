//! A match of random play.

use crate::any::{AnyGame, AnyMatch};
use crate::luck::{Luck, Stream};
use crate::options::Options;
use crate::rules::Rules;
use crate::side::Side;

/// A promise that a game broke, and where.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Failure(pub String);

/// Each end draws its commands from its own luck, so mirrored luck swaps the teams too.
pub struct Trial {
    pub state: Box<dyn AnyMatch>,
    chance: [Stream; 2],
}

impl Trial {
    pub fn start(game: &AnyGame, rules: &Rules, luck: Luck) -> Result<Trial, Failure> {
        let none = Options::default();
        let state = game.start(rules, luck, &none, [&none; 2]);
        let state = state.map_err(|error| Failure(format!("it does not start with no options: {error}")))?;
        Ok(Trial { state, chance: Side::BOTH.map(|side| luck.team(side)) })
    }

    /// The same teams, going on from another copy of the state.
    pub fn with(&self, state: Box<dyn AnyMatch>) -> Trial {
        Trial { state, chance: self.chance.clone() }
    }

    pub fn step(&mut self) {
        self.step_with(|state, side, chance| state.command_at_random(side, chance));
    }

    /// `command` answers for each team that acts.
    pub fn step_with(&mut self, mut command: impl FnMut(&mut dyn AnyMatch, Side, &mut Stream)) {
        let acting = self.state.acting();
        for side in Side::BOTH.into_iter().filter(|&side| acting.includes(side)) {
            command(&mut *self.state, side, &mut self.chance[side]);
        }
        self.state.step();
    }
}
