//! The ticks of a match as they arrive, and the viewer's place among them.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use touchline_match::{Outcome, Side};
use touchline_sandbox::Frame;

use super::{classic, football};

/// How far the viewer can go back: more than a whole standard match.
const KEPT: usize = 20_000;

/// What the thread that plays the match sends.
pub enum Cut {
    Tick(Still),
    End(Box<Outcome>),
}

/// One tick, kept for drawing.
pub struct Still {
    pub tick: u32,
    pub score: [u32; 2],
    pub scene: Scene,
}

pub enum Scene {
    Football(Box<football::Scene>),
    Classic(classic::Scene),
}

pub struct Reel {
    cuts: Receiver<Cut>,
    stills: VecDeque<Still>,
    at: usize,
    outcome: Option<Outcome>,
}

impl From<Frame<'_>> for Still {
    fn from(frame: Frame<'_>) -> Still {
        match frame {
            Frame::Football(frame) => {
                let view = &frame.moment.views[Side::Left];
                Still { tick: view.tick, score: view.score, scene: Scene::Football(Box::new(frame.into())) }
            }
            Frame::Classic(frame) => {
                Still { tick: frame.moment.tick, score: frame.moment.score, scene: Scene::Classic(frame.into()) }
            }
        }
    }
}

impl Reel {
    pub fn new(cuts: Receiver<Cut>) -> Reel {
        Reel { cuts, stills: VecDeque::new(), at: 0, outcome: None }
    }

    pub fn still(&self) -> Option<&Still> {
        self.stills.get(self.at)
    }

    /// The result, once the viewer has got to the end.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref().filter(|_| self.at + 1 >= self.stills.len())
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Who scores on this tick, if anyone.
    pub fn scorer(&self) -> Option<Side> {
        let (now, next) = (self.still()?.score, self.stills.get(self.at + 1)?.score);
        Side::BOTH.into_iter().find(|&side| next[side] > now[side])
    }

    /// Takes in the tick after this one, which says whether this one has a goal.
    pub fn fill(&mut self) {
        self.take_until(2, Duration::ZERO);
    }

    /// Moves as far as there are ticks to move through.
    pub fn shift(&mut self, ticks: isize) {
        self.take_until(ticks.max(0).unsigned_abs() + 2, Duration::ZERO);
        self.at = self.at.saturating_add_signed(ticks).min(self.stills.len().saturating_sub(1));
    }

    /// Goes to `lead` ticks before the first goal that is more than that ahead, or before the end.
    /// It gives up early on a team so slow that the screen would seem frozen.
    pub fn seek_goal(&mut self, lead: isize) {
        let mut moved = 0;
        while self.take_until(2, Duration::from_millis(200)) && (moved <= lead || self.scorer().is_none()) {
            self.at += 1;
            moved += 1;
        }
        self.shift(-lead.min(moved));
    }

    /// Whether there are now `wanted` ticks from this one on.
    fn take_until(&mut self, wanted: usize, patience: Duration) -> bool {
        while self.stills.len() < self.at + wanted {
            match self.cuts.recv_timeout(patience) {
                Ok(Cut::Tick(still)) => self.stills.push_back(still),
                Ok(Cut::End(outcome)) => self.outcome = Some(*outcome),
                Err(_) => return false,
            }
            if self.at > KEPT {
                self.stills.pop_front();
                self.at -= 1;
            }
        }
        true
    }
}
