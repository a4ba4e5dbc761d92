//! A coach's orders, from being given to being taken.

use std::collections::VecDeque;

use serde::Serialize;
use touchline_match::{AnyMatch, Options};
use utoipa::ToSchema;

/// More would be stale by the time that somebody was free.
const MOST_QUEUED: usize = 3;
const MOST_TAKEN: usize = 1000;
/// Of those that are no longer queued.
const REMEMBERED: usize = 4;

/// What a game makes of orders. They are for its left team.
#[derive(Clone, Copy)]
pub struct Coaching {
    /// Makes an input of an order's number.
    pub read: fn(u8) -> Result<Options, String>,
    /// Whether one that was given now would be obeyed.
    pub can_obey: fn(&dyn AnyMatch) -> bool,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
pub struct GivenOrder {
    /// From 1, through the match.
    number: usize,
    /// A sector.
    order: u8,
    fate: Fate,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = OrderFate)]
enum Fate {
    /// It waits for the match to go on, or for a player to be free.
    Queued,
    Taken,
    /// Too many were queued, or the match has had as many as it may.
    Refused,
    /// A goal or the end of the match came first.
    Dropped,
}

/// Oldest first.
#[derive(Default)]
pub struct OrderBook {
    latest: VecDeque<GivenOrder>,
    taken: usize,
}

impl OrderBook {
    pub fn give(&mut self, order: u8) {
        let queued = self.queued().count();
        let fate = if queued < MOST_QUEUED && self.taken + queued < MOST_TAKEN { Fate::Queued } else { Fate::Refused };
        let number = self.latest.back().map_or(1, |last| last.number + 1);
        if self.latest.len() - queued >= REMEMBERED {
            self.latest.iter().position(|one| one.fate != Fate::Queued).and_then(|oldest| self.latest.remove(oldest));
        }
        self.latest.push_back(GivenOrder { number, order, fate });
    }

    pub fn take(&mut self) -> Option<u8> {
        let next = self.queued().next()?;
        next.fate = Fate::Taken;
        let order = next.order;
        self.taken += 1;
        Some(order)
    }

    pub fn drop_queued(&mut self) {
        self.queued().for_each(|one| one.fate = Fate::Dropped);
    }

    pub fn latest(&self) -> Vec<GivenOrder> {
        self.latest.iter().copied().collect()
    }

    fn queued(&mut self) -> impl Iterator<Item = &mut GivenOrder> {
        self.latest.iter_mut().filter(|one| one.fate == Fate::Queued)
    }
}
