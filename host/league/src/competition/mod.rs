//! Tournaments and ladders: creating, amending and playing them.

pub(crate) mod amend;
pub(crate) mod announced;
pub(crate) mod bracket;
pub(crate) mod chains;
mod challenges;
pub(crate) mod entrant;
pub(crate) mod fixtures;
pub(crate) mod health;
pub(crate) mod jobs;
mod ladder;
pub(crate) mod open;
pub(crate) mod plan;
mod ready;
mod resume;
mod retract;
mod run;
mod runner;
mod running;
pub(crate) mod schedule;
mod seeding;
mod shares;
pub(crate) mod stages;
mod stopwatch;
pub(crate) mod summary;
pub(crate) mod tournament;
mod turns;

use crate::league::League;

#[derive(Clone, Copy)]
pub struct Competition<'a> {
    league: &'a League,
}

impl League {
    pub fn competition(&self) -> Competition<'_> {
        Competition { league: self }
    }
}
