//! When a match asks for advice, and what it tells the advisor. Who answers is not its business.

use std::collections::VecDeque;
use std::num::NonZero;

use touchline_match::{AnyMatch, Input, Luck, Rules, Side, Source, Stream, Trouble};
use touchline_sandbox::MatchSpec;

use super::game::Football;
use super::pitch::SQUAD;
use super::snapshot::{Snapshot, SnapshotHistory};
use super::view::View;

/// One player is advised this often, the teams taking turns, unless the organiser says otherwise.
pub const ADVICE_TICKS: NonZero<u32> = NonZero::new(300).unwrap();
/// Advice reaches the team this long after it was asked for.
const ADVICE_DELAY: u32 = 120;

/// All that a match tells an advisor. None of it is text, so no team can put words in a prompt as it plays.
#[derive(Clone, Debug)]
pub struct Briefing {
    pub side: Side,
    pub player: usize,
    pub view: View,
    /// Newest first, and at least one.
    pub snapshots: Vec<Snapshot>,
}

/// Whoever answers an [`AdviceSource`].
pub trait Advisor {
    fn advises(&self, side: Side) -> bool;
    /// Starts on an answer, and returns at once.
    fn ask(&mut self, briefing: Briefing);
    /// The answer to the oldest open question, which is due, as an input for this tick. Only for a live
    /// match may it say "not yet"; otherwise it waits.
    fn collect(&mut self, tick: u32) -> Result<Option<Input>, Trouble>;
}

/// Puts a match's questions to an advisor, and gives the answers as they fall due.
pub struct AdviceSource<'a> {
    advisor: &'a mut dyn Advisor,
    /// Which player is advised. The draws are made whether or not anybody asks, so one team's opting
    /// in changes nothing for the other.
    draws: Stream,
    first: Side,
    every: NonZero<u32>,
    snapshots: [SnapshotHistory; 2],
    /// The ticks on which the answers to open questions are due.
    due: VecDeque<u32>,
}

/// The most requests that one team can make in a match.
pub fn most_requests(rules: &Rules, every: NonZero<u32>) -> u32 {
    (rules.ticks.saturating_sub(ADVICE_DELAY + 1) / every).div_ceil(2)
}

impl<'a> AdviceSource<'a> {
    pub fn new(spec: &MatchSpec, every: NonZero<u32>, advisor: &'a mut dyn Advisor) -> AdviceSource<'a> {
        let luck = Luck::new(spec.seed);
        AdviceSource {
            advisor,
            every,
            draws: luck.shared("advice").0,
            first: luck.first("advice turn"),
            snapshots: Side::BOTH.map(|side| SnapshotHistory::new(luck, side)),
            due: VecDeque::new(),
        }
    }

    fn ask(&mut self, tick: u32, views: &[View; 2]) {
        let side = if (tick / self.every) % 2 == 1 { self.first } else { self.first.other() };
        let (player, view) = (self.draws.below(SQUAD as u32) as usize, views[side]);
        let (snapshots, due) = (self.snapshots[side].of(player), tick.saturating_add(ADVICE_DELAY));
        if self.advisor.advises(side) && !snapshots.is_empty() && due < view.tick_limit {
            self.advisor.ask(Briefing { side, player, view, snapshots: snapshots.to_vec() });
            self.due.push_back(due);
        }
    }
}

impl Source for AdviceSource<'_> {
    fn inputs(&mut self, state: &dyn AnyMatch) -> Result<Vec<Input>, Trouble> {
        let (tick, mut inputs) = (state.tick(), Vec::new());
        let Some(views) = state.of::<Football>().map(|state| state.game().views()) else { return Ok(inputs) };
        self.snapshots.iter_mut().zip(views).for_each(|(snapshots, view)| snapshots.see(view));
        while self.due.front().is_some_and(|&due| due <= tick)
            && let Some(input) = self.advisor.collect(tick)?
        {
            self.due.pop_front();
            inputs.push(input);
        }
        if tick > 0 && tick.is_multiple_of(self.every.get()) {
            self.ask(tick, views);
        }
        Ok(inputs)
    }
}
