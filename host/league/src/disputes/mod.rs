//! Showing that what is stored is what the teams really did.

mod amendments;
pub(crate) mod audit;
pub(crate) mod findings;
mod records;
mod schedule;
mod verify;

use crate::league::League;

#[derive(Clone, Copy)]
pub struct Disputes<'a> {
    league: &'a League,
}

impl League {
    pub fn disputes(&self) -> Disputes<'_> {
        Disputes { league: self }
    }
}
