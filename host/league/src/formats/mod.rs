//! A format answers one question: given the results so far, which matches can be played now?
//!
//! It knows nothing of databases or sandboxes. The competition writes the fixtures that it calls for,
//! the runners play what is written, and `verify` asks it again.

pub(crate) mod standard;

use std::ops::RangeInclusive;

use touchline_match::Seed;
use touchline_store::Role;

pub trait Format: Sync {
    /// What a tournament stores, and so never changes.
    fn name(&self) -> &'static str;

    /// Every stage that can be played now, after all those that have been. More results may add stages and
    /// must change none, and may add one only when the earlier ones are wholly played.
    fn stages(&self, field: &Field, results: &[Score]) -> Vec<Stage>;

    /// One that says no is given none, which spares reading a million of them.
    fn reads_results(&self) -> bool;
}

/// A tournament as its format sees it.
#[derive(Clone, Debug)]
pub struct Field {
    /// Of the entrants that count, in order of name. An entrant is known by its place here.
    pub roles: Vec<Role>,
    pub rounds: u32,
    pub seed: Seed,
}

/// A played match between two entrants that count. Arrays are the left's, then the right's.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub round: u32,
    pub entrants: [usize; 2],
    /// After a forfeit, those awarded.
    pub goals: [u32; 2],
    pub forfeited: [bool; 2],
}

/// In each of these rounds, each meeting plays a pair of matches: one seed, with the ends swapped.
#[derive(Clone, Debug)]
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

impl Stage {
    pub fn matches(&self) -> u64 {
        2 * self.meetings.len() as u64 * self.rounds.size_hint().0 as u64
    }
}
