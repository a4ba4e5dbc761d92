//! The ticks of a match as they arrive, and the viewer's place among them.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use touchline_match::scene::{Backdrop, Scene};
use touchline_match::{Outcome, Side};
use touchline_sandbox::Frame;

/// How far the viewer can go back: more than a whole standard match.
const KEPT: usize = 20_000;

/// What the thread that plays the match sends.
pub enum Update {
    Tick(Tick),
    End(Box<Outcome>),
}

/// One tick, kept for drawing.
pub struct Tick {
    pub number: u32,
    pub score: [u32; 2],
    /// With the teams' drawings under it.
    pub scene: Scene,
    /// Only the first has it.
    backdrop: Option<Backdrop>,
}

pub struct Timeline {
    updates: Receiver<Update>,
    ticks: VecDeque<Tick>,
    at: usize,
    backdrop: Option<Backdrop>,
    outcome: Option<Outcome>,
    /// The tick of the goal that was last gone to.
    sought: Option<u32>,
}

impl Tick {
    pub fn new(Frame { state, shown, .. }: Frame<'_>, is_first: bool) -> Tick {
        let mut scene = state.scene();
        scene.shapes.splice(..0, shown.iter().flat_map(|team| team.drawings.iter().cloned()));
        Tick { number: state.tick(), score: state.score(), scene, backdrop: is_first.then(|| state.backdrop()) }
    }
}

impl Timeline {
    pub fn new(updates: Receiver<Update>) -> Timeline {
        Timeline { updates, ticks: VecDeque::new(), at: 0, backdrop: None, outcome: None, sought: None }
    }

    pub fn now(&self) -> Option<&Tick> {
        self.ticks.get(self.at)
    }

    pub fn backdrop(&self) -> Option<&Backdrop> {
        self.backdrop.as_ref()
    }

    /// The result, once the viewer has got to the end.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref().filter(|_| self.at + 1 >= self.ticks.len())
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Who scores on this tick, if anyone.
    pub fn scorer(&self) -> Option<Side> {
        let (now, next) = (self.now()?.score, self.ticks.get(self.at + 1)?.score);
        Side::BOTH.into_iter().find(|&side| next[side] > now[side])
    }

    /// Takes in the tick after this one, which says whether this one has a goal.
    pub fn fill(&mut self) {
        self.take_until(2, Duration::ZERO);
    }

    /// Moves as far as there are ticks to move through.
    pub fn shift(&mut self, ticks: isize) {
        self.take_until(ticks.max(0).unsigned_abs() + 2, Duration::ZERO);
        self.at = self.at.saturating_add_signed(ticks).min(self.ticks.len().saturating_sub(1));
    }

    /// Goes to `lead` ticks before the next goal that it has not just gone to, or before the end.
    /// It gives up early on a team so slow that the screen would seem frozen.
    pub fn seek_goal(&mut self, lead: isize) {
        let (mut moved, sought) = (0, self.sought);
        let is_passed = |now: Option<&Tick>, moved| moved <= lead && now.map(|tick| tick.number) <= sought;
        while self.take_until(2, Duration::from_millis(200))
            && (self.scorer().is_none() || is_passed(self.now(), moved))
        {
            self.at += 1;
            moved += 1;
        }
        self.sought = self.now().map(|tick| tick.number);
        self.shift(-lead.min(moved));
    }

    /// Whether there are now `wanted` ticks from this one on.
    fn take_until(&mut self, wanted: usize, patience: Duration) -> bool {
        while self.ticks.len() < self.at + wanted {
            match self.updates.recv_timeout(patience) {
                Ok(Update::Tick(mut tick)) => {
                    self.backdrop = tick.backdrop.take().or(self.backdrop.take());
                    self.ticks.push_back(tick);
                }
                Ok(Update::End(outcome)) => self.outcome = Some(*outcome),
                Err(_) => return false,
            }
            if self.at > KEPT {
                self.ticks.pop_front();
                self.at -= 1;
            }
        }
        true
    }
}
