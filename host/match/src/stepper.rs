//! The driver's tick, for a caller that has the loop: a learner, who acts between one tick and the next.

use crate::driver::{Controller, consult, finish};
use crate::game::Game;
use crate::outcome::{Fault, Outcome, Trouble};
use crate::standing::Standing;
use crate::state::Match;

/// With the same teams, it comes to the same outcome as [`play`](crate::play).
pub struct Stepper<G: Game> {
    state: Match<G>,
    standing: [Standing<G::Command>; 2],
    faults: Vec<Fault>,
    has_asked: bool,
}

impl<G: Game> Stepper<G> {
    pub fn new(state: Match<G>) -> Stepper<G> {
        Stepper { state, standing: [Standing::none(); 2], faults: Vec::new(), has_asked: false }
    }

    pub fn state(&self) -> &Match<G> {
        &self.state
    }

    pub fn is_over(&self) -> bool {
        self.state.referee.is_over() || !self.faults.is_empty()
    }

    /// Asks the teams for the next tick's commands, if that has not been done.
    #[inline]
    pub fn ask<C: Controller<G> + ?Sized>(&mut self, mut teams: [&mut C; 2]) -> Result<(), Trouble> {
        if std::mem::replace(&mut self.has_asked, true) || self.is_over() {
            return Ok(());
        }
        consult(&mut self.state, &mut teams, &mut self.standing, &mut self.faults)
    }

    /// Plays a tick, unless a team forfeits instead. `overrule` may change the commands that the teams gave.
    #[inline]
    pub fn step<C: Controller<G> + ?Sized>(
        &mut self,
        teams: [&mut C; 2],
        overrule: impl FnOnce(&mut Match<G>),
    ) -> Result<(), Trouble> {
        self.ask(teams)?;
        self.has_asked = false;
        if self.faults.is_empty() {
            overrule(&mut self.state);
            self.state.step();
        }
        Ok(())
    }

    /// Blows the final whistle.
    pub fn finish<C: Controller<G> + ?Sized>(&self, teams: [&mut C; 2]) -> Outcome {
        finish(self.state.clone(), teams, self.faults.clone())
    }
}
