//! What comes out of the sandbox.

use std::collections::BTreeSet;

use touchline_match::{Input, Outcome};

use crate::log::Log;

#[derive(Debug)]
pub struct Played {
    pub outcome: Outcome,
    pub reports: [TeamReport; 2],
    /// What the match's source gave. With these in its spec, it replays.
    pub inputs: Vec<Input>,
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
    pub peak_tick_fuel: u64,
    pub total_tick_fuel: u64,
    pub peak_memory: u64,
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
