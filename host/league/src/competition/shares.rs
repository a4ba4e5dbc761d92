//! Whose match is played next.
//!
//! The matches of quick teams are in one queue, and each other team has its own. A queue's share of the cores is in
//! inverse proportion to the time that its matches take, so a slow team has all the cores that are free, and next to
//! none that are wanted. The bookkeeping is start-time fair queueing (Goyal, Vin and Cheng, SIGCOMM 1996).

use std::collections::{BTreeMap, HashSet, VecDeque};

use crate::timings::{LONG, seconds};

/// What a match of quick teams is taken to cost, in seconds.
const QUICK: f64 = 0.025;

/// The queue of the entrant with this id, whose matches take this many seconds; or the common one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Lane {
    pub entrant: Option<i64>,
    pub seconds: f64,
}

#[derive(Debug, PartialEq)]
pub(super) enum Next {
    /// The common queue's next, which is in the database.
    Common,
    Start(Lane, i64),
    Resume(i64),
}

/// What a match in progress is to do.
#[derive(Debug, PartialEq)]
pub(super) enum Verdict {
    PlayOn,
    /// It keeps its thread and its memory, and gives up its core.
    Wait,
    /// Too many are waiting, so it will begin again.
    GiveUp,
}

#[derive(Default)]
struct Queue {
    fixtures: VecDeque<i64>,
    waiting: VecDeque<i64>,
    seconds: f64,
    /// The time that it has had, weighted by `seconds`.
    used: f64,
}

pub(super) struct Shares {
    /// Whether the database may have more for the common queue.
    pub has_common: bool,
    /// The matches that have begun, and are not yet stored.
    pub begun: HashSet<i64>,
    queues: BTreeMap<Option<i64>, Queue>,
    /// No queue counts as having used less, so that none can save up while it is empty.
    clock: f64,
    waiting: usize,
    most_waiting: usize,
}

impl Shares {
    pub fn new(most_waiting: usize) -> Shares {
        let queues = [(None, Queue::default())].into();
        Shares { has_common: true, begun: HashSet::new(), queues, clock: 0.0, waiting: 0, most_waiting }
    }

    pub fn push(&mut self, lane: Lane, fixture: i64) {
        self.queue(lane).fixtures.push_back(fixture);
    }

    /// Forgets what has not begun, which the common queue will find again.
    pub fn rewind(&mut self) {
        self.queues.values_mut().for_each(|queue| queue.fixtures.clear());
        self.queues.retain(|entrant, queue| entrant.is_none() || !queue.waiting.is_empty());
        self.has_common = true;
    }

    pub fn charge(&mut self, lane: Lane, seconds: f64) {
        let (clock, queue) = (self.clock, self.queue(lane));
        queue.used = queue.used.max(clock) + seconds * lane.seconds.max(QUICK);
    }

    pub fn has_work(&self) -> bool {
        self.neediest().is_some()
    }

    /// What a free core is to do.
    pub fn next(&mut self) -> Option<Next> {
        let (&entrant, used) = self.neediest().map(|(entrant, queue)| (entrant, queue.used))?;
        self.clock = self.clock.max(used);
        let queue = self.queues.get_mut(&entrant)?;
        if let Some(fixture) = queue.waiting.pop_front() {
            self.waiting -= 1;
            return Some(Next::Resume(fixture));
        }
        let lane = Lane { entrant, seconds: queue.seconds };
        Some(queue.fixtures.pop_front().map_or(Next::Common, |fixture| Next::Start(lane, fixture)))
    }

    /// The same, only if that is to resume a match.
    pub fn resume(&mut self) -> Option<i64> {
        self.neediest().filter(|(_, queue)| !queue.waiting.is_empty())?;
        if let Next::Resume(fixture) = self.next()? { Some(fixture) } else { None }
    }

    /// For a long match, when no core is free.
    pub fn offer(&mut self, lane: Lane, fixture: i64) -> Verdict {
        let used = self.queue(lane).used;
        let Some((_, other)) = self.neediest().filter(|(_, other)| other.used.max(self.clock) < used) else {
            self.clock = self.clock.max(used);
            return Verdict::PlayOn;
        };
        if self.waiting >= self.most_waiting && other.waiting.is_empty() {
            self.begun.remove(&fixture);
            self.queue(lane).fixtures.push_front(fixture);
            return Verdict::GiveUp;
        }
        self.queue(lane).waiting.push_back(fixture);
        self.waiting += 1;
        Verdict::Wait
    }

    fn neediest(&self) -> Option<(&Option<i64>, &Queue)> {
        let is_ready = |(entrant, queue): &(&Option<i64>, &Queue)| match entrant {
            None => self.has_common,
            Some(_) if !queue.waiting.is_empty() => true,
            // A long match that could not wait would only be given up.
            Some(_) => {
                !queue.fixtures.is_empty() && (self.waiting < self.most_waiting || queue.seconds < seconds(LONG))
            }
        };
        self.queues.iter().filter(is_ready).min_by(|(_, a), (_, b)| a.used.total_cmp(&b.used))
    }

    fn queue(&mut self, lane: Lane) -> &mut Queue {
        let queue = self.queues.entry(lane.entrant).or_default();
        queue.seconds = lane.seconds;
        queue
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lane(entrant: i64, seconds: f64) -> Lane {
        Lane { entrant: Some(entrant), seconds }
    }

    #[test]
    fn shares_are_in_inverse_proportion_to_what_matches_take() {
        let (mut shares, mut turns) = (Shares::new(4), [0; 3]);
        (0..2000).for_each(|fixture| shares.push([lane(1, 0.1), lane(2, 2.5)][fixture as usize % 2], fixture));
        for _ in 0..1260 {
            let lane = match shares.next().unwrap() {
                Next::Start(lane, _) => lane,
                _ => Lane::default(),
            };
            shares.charge(lane, 0.125);
            turns[lane.entrant.unwrap_or(0) as usize] += 1;
        }
        assert_eq!(turns, [1000, 250, 10]);
    }

    #[test]
    fn a_long_match_has_a_core_that_nobody_wants_and_waits_when_somebody_does() {
        let (mut shares, slow) = (Shares::new(4), lane(1, 10.0));
        shares.has_common = false;
        shares.charge(slow, 60.0);
        assert_eq!(shares.offer(slow, 7), Verdict::PlayOn);

        shares.rewind();
        shares.charge(slow, 0.1);
        assert_eq!(shares.offer(slow, 7), Verdict::Wait);
        assert_eq!(shares.next(), Some(Next::Common));
        shares.has_common = false;
        assert_eq!([shares.next(), shares.next()], [Some(Next::Resume(7)), None]);
    }

    #[test]
    fn when_too_many_wait_a_match_begins_again_after_them() {
        let (mut shares, first, second) = (Shares::new(1), lane(1, 10.0), lane(2, 5.0));
        [first, second].into_iter().for_each(|lane| shares.charge(lane, 0.1));
        assert_eq!([shares.offer(first, 7), shares.offer(second, 8)], [Verdict::Wait, Verdict::GiveUp]);
        shares.has_common = false;
        assert_eq!([shares.next(), shares.next()], [Some(Next::Resume(7)), Some(Next::Start(second, 8))]);
    }
}
