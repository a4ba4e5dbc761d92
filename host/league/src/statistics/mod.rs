//! What results add up to: tables, ratings, comparisons and grades.

pub(crate) mod by_position;
pub(crate) mod compare;
mod curvature;
pub(crate) mod grades;
pub(crate) mod history;
pub(crate) mod leaderboard;
pub(crate) mod margins;
mod overall;
pub(crate) mod pairs;
pub(crate) mod rate;
pub(crate) mod ratings;
mod sample;
pub(crate) mod sprt;
pub(crate) mod standings;
pub(crate) mod totals;

use crate::league::League;

#[derive(Clone, Copy)]
pub struct Statistics<'a> {
    league: &'a League,
}

impl League {
    pub fn statistics(&self) -> Statistics<'_> {
        Statistics { league: self }
    }
}
