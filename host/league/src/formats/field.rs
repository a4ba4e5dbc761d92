//! What a format is told, and what it answers.

use std::ops::RangeInclusive;

use touchline_match::Seed;
use touchline_store::Role;

/// A tournament as its format sees it.
#[derive(Clone, Debug)]
pub struct Field {
    /// In order of name. An entrant is known by its place here.
    pub entrants: Vec<Competitor>,
    /// A multiple of `lap`.
    pub rounds: u32,
    /// How many rounds it takes to start once from each position; 1 if there are none.
    pub lap: u32,
    pub seed: Seed,
    /// Who meets, on a ladder that has chosen that itself.
    pub challenges: Option<Vec<[usize; 2]>>,
}

#[derive(Clone, Debug)]
pub struct Competitor {
    pub name: String,
    /// Its name, with case and Unicode form folded away.
    pub key: String,
    pub role: Role,
    /// Its rank in the table that gave the seeding.
    pub seeded: Option<u32>,
    /// The last round that had been paired when it was disqualified.
    pub left_in: Option<u32>,
}

/// A played match. Arrays are the left's, then the right's.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub id: i64,
    pub round: u32,
    pub entrants: [usize; 2],
    /// After a forfeit, those awarded.
    pub goals: [u32; 2],
    pub forfeited: [bool; 2],
}

/// In each of these rounds, each meeting plays a pair of matches: one seed, with the ends swapped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub rounds: RangeInclusive<u32>,
    pub meetings: Vec<[usize; 2]>,
    pub seeds: Seeds,
}

/// What a pair's seed depends on, besides the tournament's seed and the round. It is never anybody else,
/// so a late entrant changes no other match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seeds {
    /// The two names, so that a replacement plays the same matches again.
    ByName,
    /// Their versions too, so that none can be fitted to the matches that the one before it played.
    ByVersion,
}

impl Field {
    /// The entrants, best first. Those of one rank draw lots, and so do those that have none, after the rest.
    pub fn seeding(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.entrants.len());
        order.sort_by_cached_key(|&at| seeding_order(self.seed, self.entrants[at].seeded, &self.entrants[at].key));
        order
    }

    /// Whether it was disqualified by the time that this round was paired, or while it was the latest.
    pub fn has_left_by(&self, entrant: usize, round: u32) -> bool {
        self.entrants[entrant].left_in.is_some_and(|last| last <= round)
    }
}

/// The least comes first.
pub(crate) fn seeding_order(seed: Seed, seeded: Option<u32>, key: &str) -> (u32, u64) {
    (seeded.unwrap_or(u32::MAX), seed.derive(&[b"lot", key.as_bytes()]).into())
}

impl Stage {
    pub fn matches(&self) -> u64 {
        2 * self.meetings.len() as u64 * self.rounds.size_hint().0 as u64
    }
}
