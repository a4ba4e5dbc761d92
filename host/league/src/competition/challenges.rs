//! Keeping a ladder's challenges up with its entrants and its results.

use std::collections::{HashMap, HashSet};

use touchline_match::Stream;
use touchline_store::{Among, Db};

use super::entrant::ids;
use super::tournament::Tournament;
use crate::error::Result;
use crate::formats::placing::{Challenge, Climbers};
use crate::statistics::ratings::rate_quickly;
use crate::statistics::totals::totals;

pub(super) fn add_challenges(db: &mut Db<'_>, ladder: &Tournament) -> Result<()> {
    if ladder.places_above.is_none() {
        return Ok(());
    }
    let (climbers, ids) = (climbers(db, ladder)?, ids(ladder.active()));
    let new = if !ladder.is_ranked_by_rating() {
        climbers.among_everybody()
    } else if climbers.is_any_due() {
        let evidence = totals(db, ladder.id, Among::Active, &ids)?.evidence();
        let ratings = Vec::from_iter(rate_quickly(ids.len(), &evidence).iter().map(|elo| elo.estimate));
        let mut random = Stream::new(ladder.seed, &[b"challenges", &ladder.last_match.to_le_bytes()]);
        climbers.near_their_level(&ratings, &mut random)
    } else {
        Vec::new()
    };
    Ok(db.add_challenges(&Vec::from_iter(new.into_iter().map(|teams| teams.map(|team| ids[team]))))?)
}

/// Whether a team could go on to its next opponents, although other matches are still to be played.
pub(super) fn are_challenges_due(db: &mut Db<'_>, ladder: &Tournament) -> Result<bool> {
    Ok(!ladder.is_finished() && ladder.is_ranked_by_rating() && climbers(db, ladder)?.is_any_due())
}

fn climbers(db: &mut Db<'_>, ladder: &Tournament) -> Result<Climbers> {
    let (places, mut played) = (HashMap::<_, _>::from_iter(ids(ladder.active()).into_iter().zip(0..)), HashSet::new());
    db.for_each_pairing(ladder.id, Among::Active, |row| {
        played.extend((row.played >= row.fixtures).then_some(row.ids))
    })?;
    let challenges = db.challenges(ladder.id)?.into_iter().filter_map(|[a, b]| {
        let teams = [*places.get(&a)?, *places.get(&b)?];
        Some(Challenge { teams, is_played: played.contains(&[a.min(b), a.max(b)]) })
    });
    Ok(Climbers::new(places.len(), challenges))
}
