//! What comes out of the sandbox.

use std::collections::BTreeSet;

use touchline_match::{Input, Outcome, Side, Stoppage, Trouble};

use crate::log::Log;
use crate::memory::{Memories, Memory};

#[derive(Debug)]
pub struct Played {
    pub outcome: Outcome,
    pub reports: [TeamReport; 2],
    /// What the match's source gave. With these in its spec, it replays.
    pub inputs: Vec<Input>,
}

impl Played {
    /// The memories that have changed, for a next match. It fails if the machine kept a team from saving, since on
    /// another day it would have.
    pub fn learnt(&self) -> Result<Memories, Trouble> {
        let [left, right] = Side::BOTH.map(|side| match &self.reports[side].stoppage {
            Some(Stoppage::Trouble(reason)) => Err(Trouble { side: Some(side), reason: reason.clone() }),
            _ => Ok(self.reports[side].memory.clone()),
        });
        Ok([left?, right?])
    }
}

/// What a team printed and used during a match.
#[derive(Debug, Default)]
pub struct TeamReport {
    pub log: Log,
    /// The parameters that it was given and never asked for.
    pub unread_parameters: BTreeSet<String>,
    pub has_read_fuel: bool,
    pub start_up_fuel: u64,
    pub peak_hook_fuel: u64,
    pub end_fuel: u64,
    pub peak_tick_fuel: u64,
    pub total_tick_fuel: u64,
    pub peak_memory: u64,
    /// What stopped it, if anything did. After the final whistle that is no forfeit.
    pub stoppage: Option<Stoppage>,
    /// Its memory at the end, if it changed that and was not stopped.
    pub memory: Option<Memory>,
}

/// What a team says about itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Description {
    pub name: String,
    pub author: String,
    pub wants_advice: bool,
    /// Those of its game that it plays; none means all.
    pub modes: Vec<&'static str>,
}
