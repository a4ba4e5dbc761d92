//! Tournaments and ladders: creating, amending and playing them.

pub(crate) mod amend;
pub(crate) mod entrant;
pub(crate) mod fixtures;
pub(crate) mod jobs;
pub(crate) mod ladder;
pub(crate) mod open;
pub(crate) mod plan;
mod resume;
mod run;
mod running;
pub(crate) mod stages;
pub(crate) mod tournament;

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
