//! The teams: submitting, checking, finding and retiring them.

pub(crate) mod check;
mod find;
pub(crate) mod found;
pub(crate) mod modes;
pub(crate) mod source;
pub(crate) mod submit;
pub(crate) mod teams;

use crate::league::League;

#[derive(Clone, Copy)]
pub struct Roster<'a> {
    league: &'a League,
}

impl League {
    pub fn roster(&self) -> Roster<'_> {
        Roster { league: self }
    }
}
