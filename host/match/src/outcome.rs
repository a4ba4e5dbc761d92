//! How a match ended, in terms common to every game.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::digest::Digest;
use crate::side::Side;
use crate::stats::Stats;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Outcome {
    /// After a forfeit or a drill this is the awarded score; `goals` still lists what was scored.
    pub score: [u32; 2],
    pub ticks: u32,
    pub digest: Digest,
    pub goals: Vec<Goal>,
    pub faults: Vec<Fault>,
    pub stats: [Stats; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Goal {
    pub tick: u32,
    /// The team that the goal counts for.
    pub team: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

/// An offence that forfeited a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Fault {
    pub team: Side,
    pub tick: u32,
    #[serde(flatten)]
    pub offence: Offence,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Offence {
    pub kind: FaultKind,
    pub message: String,
    /// Function names, innermost first.
    pub backtrace: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum FaultKind {
    Fuel,
    Memory,
    Stack,
    /// The team gave up with a message of its own: a panic, an exception, an assertion.
    Panic,
    /// WebAssembly stopped it, for instance at an access out of bounds.
    Trap,
    /// It broke the contract with the host, for instance with a reply of the wrong size.
    Contract,
}

/// Why a team gave no answer.
#[derive(Clone, Debug)]
pub enum Stoppage {
    /// The team's own doing, which forfeits the match.
    Offence(Box<Offence>),
    /// The host's doing or the machine's, which leaves the match unplayed.
    Trouble(String),
}

/// What left a match unplayed.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{reason}")]
pub struct Trouble {
    /// The team that was running at the time, if one was.
    pub side: Option<Side>,
    pub reason: String,
}

impl Outcome {
    pub fn forfeited(&self) -> [bool; 2] {
        Side::BOTH.map(|side| self.faults.iter().any(|fault| fault.team == side))
    }

    pub fn verdicts(&self) -> [Verdict; 2] {
        Verdict::of(self.score, self.forfeited())
    }
}

impl Fault {
    /// The fault that a stoppage is, unless it was the host's trouble.
    pub(crate) fn new(team: Side, tick: u32, stoppage: Stoppage) -> Result<Fault, Trouble> {
        match stoppage {
            Stoppage::Offence(offence) => Ok(Fault { team, tick, offence: *offence }),
            Stoppage::Trouble(reason) => Err(Trouble { side: Some(team), reason }),
        }
    }
}

impl Verdict {
    /// A team that forfeits loses, even when the other does too.
    pub fn of(score: [u32; 2], forfeited: [bool; 2]) -> [Verdict; 2] {
        Side::BOTH.map(|side| match score[side].cmp(&score[side.other()]) {
            _ if forfeited[side] => Verdict::Loss,
            Ordering::Greater => Verdict::Win,
            Ordering::Equal => Verdict::Draw,
            Ordering::Less => Verdict::Loss,
        })
    }
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
