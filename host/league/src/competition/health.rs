//! Who is slow, and who forfeits.

use std::cmp::Reverse;

use serde::Serialize;
use utoipa::ToSchema;

use super::Competition;
use super::entrant::Entrant;
use super::tournament::Tournament;
use crate::error::Result;

/// A team is slow if its matches take this many seconds, and this many times as long as is usual.
const SLOW_SECONDS: f64 = 1.0;
const SLOW_RATIO: f64 = 10.0;

/// How an entrant is getting on.
#[derive(Debug, Serialize, ToSchema)]
pub struct Health {
    pub team: String,
    #[schema(required)]
    pub version: Option<u32>,
    pub played: u32,
    pub forfeits: u32,
    /// How long it thinks. It is null until this process has begun one of its matches.
    #[schema(required)]
    pub seconds_a_match: Option<f64>,
    pub slow: bool,
}

impl Competition<'_> {
    /// The ranked entrants: the slow ones first, then those that forfeit.
    pub fn health(&self, name: &str) -> Result<Vec<Health>> {
        let board = self.league.statistics().leaderboard(Some(name))?;
        let slow = self.slow_teams(&board.tournament);
        let seconds = |team: &str| self.seconds_a_match(board.tournament.active().find(|one| one.name == team)?);
        let mut all = Vec::from_iter(board.rows.iter().map(|row| Health {
            team: row.team.clone(),
            version: row.version,
            played: row.tally.played,
            forfeits: row.tally.forfeits,
            seconds_a_match: seconds(&row.team),
            slow: slow.contains(&row.team),
        }));
        all.sort_by_key(|one| Reverse((one.slow, one.forfeits)));
        Ok(all)
    }

    /// As far as this process has seen.
    pub fn slow_teams(&self, tournament: &Tournament) -> Vec<String> {
        let mut times = Vec::from_iter(tournament.active().map(|one| (self.seconds_a_match(one).unwrap_or(0.0), one)));
        times.sort_by(|a, b| b.0.total_cmp(&a.0));
        let least = SLOW_SECONDS.max(times.get(times.len() / 2).map_or(0.0, |(usual, _)| SLOW_RATIO * usual));
        times.into_iter().take_while(|(seconds, _)| *seconds >= least).map(|(_, one)| one.name.clone()).collect()
    }

    fn seconds_a_match(&self, entrant: &Entrant) -> Option<f64> {
        let timing = self.league.timings.of(entrant.id);
        Some(timing.seconds_a_match()).filter(|&seconds| seconds > 0.0 || timing.matches > 0)
    }
}
