//! The match that the front page plays.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use touchline_league::{Leaderboard, League, MatchFilter, Result, StoredMatch};

use crate::lock::lock;

/// Each new one has to be played again for its frames, so all who come meanwhile are shown the same.
const KEPT_FOR: Duration = Duration::from_secs(120);
const LATEST: u32 = 200;

#[derive(Default)]
pub struct Highlight(Mutex<Option<(Instant, StoredMatch)>>);

impl Highlight {
    /// From the first of these tables that has a match worth watching.
    pub fn choose(&self, league: &League, boards: &[Leaderboard]) -> Result<Option<StoredMatch>> {
        if let Some((_, kept)) = lock(&self.0).as_ref().filter(|(chosen, _)| chosen.elapsed() < KEPT_FOR) {
            return Ok(Some(kept.clone()));
        }
        let best = boards.iter().find_map(|board| best_of(league, board).transpose()).transpose()?;
        *lock(&self.0) = best.clone().map(|best| (Instant::now(), best));
        Ok(best)
    }
}

/// Of its latest, one in which both teams scored, between teams that are high in the table.
fn best_of(league: &League, Leaderboard { tournament, rows, .. }: &Leaderboard) -> Result<Option<StoredMatch>> {
    if league.registry().game_for(&tournament.settings.rules).is_err() {
        return Ok(None);
    }
    let filter = MatchFilter { newest_first: true, limit: LATEST, ..MatchFilter::default() };
    let is_sound =
        |one: &StoredMatch| one.counts && one.record.outcome.faults.is_empty() && !one.record.outcome.goals.is_empty();
    let merit = |StoredMatch { record, .. }: &StoredMatch| {
        let place = |team| rows.iter().position(|row| row.team == team).unwrap_or(rows.len());
        let [left, right] = record.outcome.score;
        (left.min(right) > 0, -(record.teams.clone().map(place).iter().sum::<usize>() as i64), left.min(right))
    };
    Ok(league.matches().some_of(tournament, &filter)?.into_iter().filter(is_sound).max_by_key(merit))
}
