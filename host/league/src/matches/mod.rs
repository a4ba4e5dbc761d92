//! One match at a time: setting it up, playing it, and reading it back.

pub(crate) mod continued;
mod friendlies;
mod play;
pub(crate) mod playable;
pub(crate) mod record;
pub(crate) mod result;
pub(crate) mod setup;
pub(crate) mod stored;

use crate::league::League;

#[derive(Clone, Copy)]
pub struct Matches<'a> {
    league: &'a League,
}

impl League {
    pub fn matches(&self) -> Matches<'_> {
        Matches { league: self }
    }
}
