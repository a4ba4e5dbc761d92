//! A tournament's table.

use std::collections::HashMap;

use serde::Serialize;
use touchline_sandbox::ComponentHash;
use touchline_store::{Among, Db, Role, ScoreRow};
use utoipa::ToSchema;

use super::pairs::Elo;
use super::standings::{Standings, Tally};
use super::{Statistics, ratings};
use crate::competition::entrant::Entrant;
use crate::competition::tournament::Tournament;
use crate::error::Result;
use crate::spreadsheet;

#[derive(Debug)]
pub struct Leaderboard {
    /// The one that was asked for, or the latest.
    pub tournament: Tournament,
    /// The names of the tournaments whose matches are counted.
    pub counted: Vec<String>,
    /// Best first. A gauntlet's pool is not ranked.
    pub rows: Vec<Row>,
    /// The cross table's columns: the ranked teams, or a gauntlet's pool.
    pub opponents: Vec<String>,
    /// Each row's results against each opponent.
    pub cross: Vec<Vec<Option<Tally>>>,
}

/// A team's line in a table.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Row {
    pub rank: usize,
    pub team: String,
    #[serde(flatten)]
    pub tally: Tally,
    pub version: Option<u32>,
    pub rating: f64,
    pub rating_low: f64,
    pub rating_high: f64,
    pub component: ComponentHash,
    /// Only over several tournaments, from 1. Teams of two groups have never met, even by way of others, so their
    /// ranks and ratings cannot be compared.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(ignore)]
    pub group: Option<usize>,
}

impl Statistics<'_> {
    pub fn leaderboard(&self, name: Option<&str>) -> Result<Leaderboard> {
        self.league.store.read(|db| {
            let tournament = Tournament::named(db, name)?;
            let teams: Vec<Entrant> = tournament.active().cloned().collect();
            let standings = totals(db, tournament.id, Among::Active, &numbers(&teams))?;

            let (pool, rest): (Vec<_>, Vec<_>) = (0..teams.len()).partition(|&team| teams[team].role == Role::Pool);
            let ranked = standings.ranked(&rest);
            let columns = if pool.is_empty() { ranked.iter().map(|&(team, _)| team).collect() } else { pool };
            let against = |team| columns.iter().map(|&opponent| standings.between(team, opponent)).collect();
            Ok(Leaderboard {
                rows: rows(&teams, &standings, &ratings::rate(teams.len(), &standings.evidence), &ranked),
                opponents: columns.iter().map(|&team| teams[team].name.clone()).collect(),
                cross: ranked.iter().map(|&(team, _)| against(team)).collect(),
                counted: vec![tournament.name.clone()],
                tournament,
            })
        })
    }

    /// Whether the totals that tables are made from are what the fixtures and results add up to. Those of
    /// entrants that do not count matter too, since a version can come back to a ladder.
    pub(crate) fn totals_are_true(&self, id: i64) -> Result<bool> {
        self.league.store.read(|db| {
            let (tournament, mut added_up) = (Tournament::with_id(db, id)?, Standings::default());
            let (numbers, mut fixtures) = (numbers(&tournament.entrants), HashMap::new());
            count(db, &tournament, &numbers, &mut added_up, |_, _| true)?;
            db.for_each_fixture(id, |one| {
                *fixtures.entry([one.left_id.min(one.right_id), one.left_id.max(one.right_id)]).or_default() += 1;
            })?;
            Ok(added_up.agrees_with(&totals(db, id, Among::All, &numbers)?)
                && fixtures == db.fixture_counts(id, Among::All)?)
        })
    }
}

impl Leaderboard {
    /// The columns are the fields of the JSON.
    pub fn csv(&self) -> Vec<u8> {
        let rows = self.rows.iter().map(|row| {
            let Tally { played, won, drawn, lost, goals_for, goals_against, points, forfeits } = row.tally;
            let counts = [
                played.into(),
                won.into(),
                drawn.into(),
                lost.into(),
                goals_for,
                goals_against,
                points.into(),
                forfeits.into(),
            ];
            // Whole numbers read the same where the decimal mark is a comma.
            let ratings = [row.rating, row.rating_low, row.rating_high].map(|elo| (elo.round() as i64).to_string());
            let version = row.version.map(|version| version.to_string()).unwrap_or_default();
            let cells = [row.rank.to_string(), spreadsheet::text(&row.team)].into_iter();
            cells
                .chain(counts.map(|count: u64| count.to_string()))
                .chain([version])
                .chain(ratings)
                .chain(row.group.map(|group| group.to_string()))
                .collect()
        });
        let headings = "rank team played won drawn lost goals_for goals_against points forfeits version \
                        rating rating_low rating_high";
        let has_groups = self.rows.iter().any(|row| row.group.is_some());
        spreadsheet::csv(&format!("{headings}{}", if has_groups { " group" } else { "" }), rows)
    }
}

/// Each entrant's place among them, by its id.
fn numbers(entrants: &[Entrant]) -> HashMap<i64, usize> {
    entrants.iter().map(|entrant| entrant.id).zip(0..).collect()
}

fn totals(db: &mut Db<'_>, tournament: i64, among: Among, numbers: &HashMap<i64, usize>) -> Result<Standings> {
    let mut standings = Standings::default();
    db.for_each_pairing(tournament, among, |row| {
        if let [Some(&first), Some(&second)] = row.ids.map(|id| numbers.get(&id)) {
            standings.add_pairing([first, second], &row);
        }
    })?;
    Ok(standings)
}

/// Adds the matches between entrants that have `numbers`.
pub(super) fn count(
    db: &mut Db<'_>,
    tournament: &Tournament,
    numbers: &HashMap<i64, usize>,
    standings: &mut Standings,
    mut is_new: impl FnMut([usize; 2], i64) -> bool,
) -> Result<()> {
    Ok(db.for_each_score(tournament.id, |row: ScoreRow| {
        if let (Some(&left), Some(&right)) = (numbers.get(&row.left_id), numbers.get(&row.right_id))
            && is_new([left, right], row.seed)
        {
            let (score, forfeited) = ([row.left_goals, row.right_goals], [row.left_forfeit, row.right_forfeit]);
            standings.add([left, right], row.seed, score, forfeited);
        }
    })?)
}

pub(super) fn rows(teams: &[Entrant], standings: &Standings, ratings: &[Elo], ranked: &[(usize, usize)]) -> Vec<Row> {
    // Further digits would be noise.
    let tenths = |rating: f64| (rating * 10.0).round() / 10.0;
    let row = |&(team, rank): &(usize, usize)| Row {
        rank,
        team: teams[team].name.clone(),
        tally: standings.total(team),
        version: teams[team].version,
        rating: tenths(ratings[team].estimate),
        rating_low: tenths(ratings[team].low),
        rating_high: tenths(ratings[team].high),
        component: teams[team].spec.component,
        group: None,
    };
    ranked.iter().map(row).collect()
}
