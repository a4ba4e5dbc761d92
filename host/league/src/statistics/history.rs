//! One team's part in a tournament: how its versions compare, and whom it does worst against.

use touchline_store::{Among, Status};

use super::Statistics;
use super::leaderboard::Row;
use super::ratings::{AVERAGE, rate_quickly};
use super::standings::Tally;
use super::totals::totals;
use crate::competition::entrant::{Entrant, ids};
use crate::competition::tournament::Tournament;
use crate::error::Result;

const HARDEST: usize = 5;

#[derive(Debug)]
pub struct History {
    /// Those that have played, oldest first.
    pub versions: Vec<RatedVersion>,
    /// Those that have taken the largest share of the points from the version that counts, the worst first.
    pub hardest: Vec<Rival>,
}

/// All the versions of all the teams are rated together, so an old one is measured on today's scale.
#[derive(Debug)]
pub struct RatedVersion {
    pub version: u32,
    pub played: u32,
    pub rating: f64,
    pub rating_low: f64,
    pub rating_high: f64,
    /// Whether it is the one in the table.
    pub counts: bool,
}

#[derive(Debug)]
pub struct Rival {
    pub team: String,
    pub roster_name: Option<String>,
    pub version: Option<u32>,
    /// Against it.
    pub tally: Tally,
}

impl Statistics<'_> {
    /// Of a submitted team. `row` is its line in the table, if it has one: the two then agree on that version.
    pub fn history(&self, tournament: &Tournament, team_id: i64, row: Option<&Row>) -> Result<History> {
        let entrants = &tournament.entrants;
        let standings = self.league.store.read(|db| totals(db, tournament.id, Among::All, &ids(entrants)))?;
        let ratings = rate_quickly(entrants.len(), &standings.evidence());
        let own = Vec::from_iter((0..entrants.len()).filter(|&at| entrants[at].team_id == Some(team_id)));
        let active = Vec::from_iter((0..entrants.len()).filter(|&at| entrants[at].status == Status::Active));
        let current = own.iter().copied().find(|at| active.contains(at));

        let in_table = current.zip(row.filter(|row| row.tally.played > 0));
        let shift = match in_table {
            Some((at, row)) => row.rating - ratings[at].estimate,
            None => active.iter().map(|&at| AVERAGE - ratings[at].estimate).sum::<f64>() / active.len().max(1) as f64,
        };
        let rated = |at: usize| {
            let [rating, rating_low, rating_high] = match in_table {
                Some((own, row)) if own == at => [row.rating, row.rating_low, row.rating_high],
                _ => [ratings[at].estimate, ratings[at].low, ratings[at].high]
                    .map(|elo| ((elo + shift) * 10.0).round() / 10.0),
            };
            let (version, played) = (entrants[at].version?, standings.total(at).played);
            (played > 0).then_some(RatedVersion {
                version,
                played,
                rating,
                rating_low,
                rating_high,
                counts: current == Some(at),
            })
        };
        let mut versions = Vec::from_iter(own.into_iter().filter_map(rated));
        versions.sort_by_key(|one| one.version);

        let rival = |at: usize| {
            let tally = standings.between(current?, at).filter(|tally| tally.won < tally.played)?;
            let Entrant { name, roster_name, version, .. } = entrants[at].clone();
            Some(Rival { team: name, roster_name, version, tally })
        };
        let mut hardest = Vec::from_iter(active.into_iter().filter_map(rival));
        hardest.sort_by(|a, b| success(a.tally).partial_cmp(&success(b.tally)).expect("both have played"));
        hardest.truncate(HARDEST);
        Ok(History { versions, hardest })
    }
}

/// The points and the goal difference of an average match.
fn success(Tally { played, points, goals_for, goals_against, .. }: Tally) -> [f64; 2] {
    [points.into(), goals_for as f64 - goals_against as f64].map(|total| total / f64::from(played))
}
