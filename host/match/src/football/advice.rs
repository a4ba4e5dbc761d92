//! When a match asks for advice, and what it tells the advisor. Who answers is not its business.

use serde::{Deserialize, Serialize};

use super::pitch::SQUAD;
use super::{Commands, Input, Snapshot, Strategy, View};
use crate::{Luck, Rules, Side, Stats, Stream, Trouble};

/// One player is advised this often, the teams taking turns.
pub const ADVICE_TICKS: u32 = 300;
/// Advice reaches the team this long after it was asked for.
pub const ADVICE_DELAY: u32 = 120;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub player: u8,
    pub strategy: Strategy,
    pub reasoning: String,
}

/// All that an advisor is told. None of it is text, so no team can put words in a prompt.
#[derive(Clone, Debug)]
pub struct Briefing {
    pub side: Side,
    pub player: usize,
    pub view: View,
    /// Newest first, and at least one.
    pub snapshots: Vec<Snapshot>,
}

/// The source of a match's advice while it is first played. A replay has it among its inputs instead.
pub trait Advisor {
    fn advises(&self, side: Side) -> bool;
    /// Starts on an answer, and returns at once.
    fn ask(&mut self, briefing: Briefing);
    /// The answer to the oldest open question, which is due, as an input for this tick. Only for a live
    /// match may it say "not yet"; otherwise it waits.
    fn collect(&mut self, tick: u32) -> Result<Option<Input>, Trouble>;
}

/// Whose turn it is to be advised. The draws are made whether or not anybody asks, so one team's
/// opting in changes nothing for the other.
pub(super) struct Rota {
    stream: Stream,
    first: Side,
}

/// The most requests that one team can make in a match.
pub fn most_requests(rules: &Rules) -> u32 {
    (rules.ticks.saturating_sub(ADVICE_DELAY + 1) / ADVICE_TICKS).div_ceil(2)
}

impl Rota {
    pub fn new(luck: Luck) -> Rota {
        Rota { stream: luck.ball("advice").0, first: luck.first("advice turn") }
    }

    /// Call it once for each tick that is a multiple of [`ADVICE_TICKS`], from the first after 0.
    pub fn draw(&mut self, tick: u32) -> (Side, usize) {
        let side = if (tick / ADVICE_TICKS) % 2 == 1 { self.first } else { self.first.other() };
        (side, self.stream.below(SQUAD as u32) as usize)
    }
}

impl Advice {
    /// A team has followed advice if it reports that strategy on the tick that the advice arrives.
    pub(super) fn count(&self, commands: &Commands, stats: &mut Stats) {
        stats.advice_given += 1;
        stats.advice_followed += u32::from(commands[usize::from(self.player)].strategy() == Some(self.strategy));
    }
}
