//! Ratings over many tournaments.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use touchline_store::Status;

use super::leaderboard::{Leaderboard, Row, rows};
use super::pairs::Elo;
use super::ratings::Evidence;
use super::standings::{Counting, Standings};
use super::totals::count;
use super::{Statistics, ratings};
use crate::competition::entrant::Entrant;
use crate::competition::tournament::Tournament;
use crate::error::Result;
use crate::stored::json;

impl Statistics<'_> {
    /// Rates every version of every team over all the tournaments with the settings of the one named,
    /// or of the latest. Teams have played different opponents, so the rank is by rating.
    pub fn overall_leaderboard(&self, name: Option<&str>) -> Result<Leaderboard> {
        self.league.store.read(|db| {
            let tournament = Tournament::named(db, name)?;
            let mut alike = Tournament::all(db)?;
            alike.retain(|other| other.id == tournament.id || !other.archived && other.settings == tournament.settings);

            let entrants =
                || alike.iter().flat_map(|one| &one.entrants).filter(|entrant| entrant.status != Status::Disqualified);
            let identity = |entrant: &Entrant| (entrant.key.clone(), entrant.version, json(&entrant.spec));
            let mut teams: Vec<Entrant> = entrants().cloned().collect();
            teams.sort_by_cached_key(identity);
            teams.dedup_by_key(|entrant| identity(entrant));
            let number = |entrant: &Entrant| teams.partition_point(|team| identity(team) < identity(entrant));
            let numbers: HashMap<i64, usize> = entrants().map(|entrant| (entrant.id, number(entrant))).collect();

            let (mut counting, mut seen) = (Counting::default(), HashSet::new());
            for one in &alike {
                count(db, one.id, &numbers, &mut counting, |sides, seed| seen.insert((sides, seed)))?;
            }
            let standings = counting.among(teams.len());
            let evidence = standings.evidence();
            let tables =
                groups(teams.len(), &standings, &evidence).into_iter().zip(1..).flat_map(|(members, group)| {
                    table(&teams, &standings, &evidence, &members)
                        .into_iter()
                        .map(move |row| Row { group: Some(group), ..row })
                });
            Ok(Leaderboard {
                rows: tables.collect(),
                counted: alike.iter().map(|one| one.name.clone()).collect(),
                pool: Vec::new(),
                opponents: Vec::new(),
                cross: Vec::new(),
                bracket: None,
                tournament,
            })
        })
    }
}

/// The teams that have played, parted wherever no pair of matches joins them. The largest group is first, and each
/// is in order.
fn groups(teams: usize, standings: &Standings, evidence: &Evidence) -> Vec<Vec<usize>> {
    let mut labels = Vec::from_iter(0..teams);
    for &((a, b), _) in evidence {
        let (kept, joined) = (labels[a].min(labels[b]), labels[a].max(labels[b]));
        if kept != joined {
            labels.iter_mut().filter(|label| **label == joined).for_each(|label| *label = kept);
        }
    }
    let mut groups = vec![Vec::new(); teams];
    (0..teams).filter(|&team| standings.total(team).played > 0).for_each(|team| groups[labels[team]].push(team));
    groups.retain(|group| !group.is_empty());
    groups.sort_by_key(|group| Reverse(group.len()));
    groups
}

fn table(teams: &[Entrant], standings: &Standings, evidence: &Evidence, members: &[usize]) -> Vec<Row> {
    let place = |team: &usize| members.binary_search(team).ok();
    let evidence = evidence.iter().filter_map(|((a, b), pairs)| Some(((place(a)?, place(b)?), *pairs)));
    let mut ratings = vec![Elo { estimate: 0.0, low: 0.0, high: 0.0 }; teams.len()];
    for (&team, rating) in members.iter().zip(ratings::rate(members.len(), &evidence.collect())) {
        ratings[team] = rating;
    }
    rows(teams, standings, &ratings, &standings.ranked_by_rating(members, &ratings))
}
