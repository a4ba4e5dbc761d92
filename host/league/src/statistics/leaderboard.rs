//! A tournament's table.

use serde::Serialize;
use touchline_sandbox::ComponentHash;
use touchline_store::{Among, Role};
use utoipa::ToSchema;

use super::pairs::Elo;
use super::standings::{Standings, Tally};
use super::totals::totals;
use super::{Statistics, ratings};
use crate::competition::bracket::Bracket;
use crate::competition::entrant::{Entrant, ids};
use crate::competition::tournament::Tournament;
use crate::error::Result;
use crate::formats::bracket::{Place, SwissScore};
use crate::spreadsheet;

/// Nobody reads more columns than this, and a thousand would take longer than the rest of the table.
const MOST_CROSSED: usize = 64;

type Cell = fn(&Row) -> Option<String>;

#[derive(Debug)]
pub struct Leaderboard {
    /// The one that was asked for, or the latest.
    pub tournament: Tournament,
    /// The names of the tournaments whose matches are counted.
    pub counted: Vec<String>,
    /// Best first. A gauntlet's pool is not ranked.
    pub rows: Vec<Row>,
    /// Those of a gauntlet's pool, whose rank is 0.
    pub pool: Vec<Row>,
    /// The cross table's columns: the ranked teams, or a gauntlet's pool.
    pub opponents: Vec<String>,
    /// Each row's results against each of the first 64 opponents.
    pub cross: Vec<Vec<Option<Tally>>>,
    /// Only a Swiss and a knockout have one.
    pub bracket: Option<Bracket>,
}

/// A team's line in a table.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Row {
    pub rank: usize,
    pub team: String,
    /// Only a submitted team has one.
    #[serde(skip)]
    pub roster_name: Option<String>,
    #[serde(flatten)]
    pub tally: Tally,
    pub version: Option<u32>,
    pub rating: f64,
    pub rating_low: f64,
    pub rating_high: f64,
    pub component: ComponentHash,
    /// Only in a Swiss. Its `points` include what they are worth.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub byes: Option<u32>,
    /// Only in a Swiss, where it parts teams that are level on points.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub opponents_points: Option<u32>,
    /// Only in a knockout: the name of the round that put it out, if one has.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub out_in: Option<String>,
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
            let standings = totals(db, tournament.id, Among::Active, &ids(&teams))?;
            let ratings = ratings::rate(teams.len(), &standings.evidence());

            let (pool, rest): (Vec<_>, Vec<_>) = (0..teams.len()).partition(|&team| teams[team].role == Role::Pool);
            let competition = self.league.competition();
            let (rounds, places) = competition.course(db, &tournament)?.map(|one| (one.rounds, one.places)).unzip();
            let ranked = match &places {
                Some(places) => places.iter().map(|place| (place.entrant, place.rank)).collect(),
                None if tournament.is_ranked_by_rating() => standings.ranked_by_rating(&rest, &ratings),
                None => standings.ranked(&rest),
            };
            let unranked = rows(&teams, &standings, &ratings, &Vec::from_iter(pool.iter().map(|&team| (team, 0))));
            let mut rows = rows(&teams, &standings, &ratings, &ranked);
            rows.iter_mut().zip(places.into_iter().flatten()).for_each(|(row, place)| row.take(place));

            let columns = if pool.is_empty() { ranked.iter().map(|&(team, _)| team).collect() } else { pool };
            let against =
                |team| columns.iter().take(MOST_CROSSED).map(|&other| standings.between(team, other)).collect();
            Ok(Leaderboard {
                rows,
                pool: unranked,
                opponents: columns.iter().map(|&team| teams[team].name.clone()).collect(),
                cross: ranked.iter().map(|&(team, _)| against(team)).collect(),
                bracket: rounds.map(|rounds| Bracket { knockout: competition.is_knockout(&tournament), rounds }),
                counted: vec![tournament.name.clone()],
                tournament,
            })
        })
    }
}

impl Row {
    fn take(&mut self, Place { swiss, out_in, .. }: Place) {
        self.out_in = out_in;
        if let Some(SwissScore { points, byes, opponents_points }) = swiss {
            (self.tally.points, self.byes, self.opponents_points) = (points, Some(byes), Some(opponents_points));
        }
    }
}

impl Leaderboard {
    /// The columns are the fields of the JSON.
    pub fn csv(&self) -> Vec<u8> {
        // These are only there if some row has them.
        let optional: [(&str, Cell); 4] = [
            (" group", |row| row.group.map(|group| group.to_string())),
            (" byes", |row| row.byes.map(|byes| byes.to_string())),
            (" opponents_points", |row| row.opponents_points.map(|points| points.to_string())),
            (" out_in", |row| row.out_in.clone()),
        ];
        let more = Vec::from_iter(optional.iter().filter(|(_, cell)| self.rows.iter().any(|row| cell(row).is_some())));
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
                .chain(more.iter().map(|(_, cell)| cell(row).unwrap_or_default()))
                .collect()
        });
        let headings = "rank team played won drawn lost goals_for goals_against points forfeits version \
                        rating rating_low rating_high";
        spreadsheet::csv(&String::from_iter([headings].into_iter().chain(more.iter().map(|one| one.0))), rows)
    }
}

pub(super) fn rows(teams: &[Entrant], standings: &Standings, ratings: &[Elo], ranked: &[(usize, usize)]) -> Vec<Row> {
    // Further digits would be noise.
    let tenths = |rating: f64| (rating * 10.0).round() / 10.0;
    let row = |&(team, rank): &(usize, usize)| Row {
        rank,
        team: teams[team].name.clone(),
        roster_name: teams[team].roster_name.clone(),
        tally: standings.total(team),
        version: teams[team].version,
        rating: tenths(ratings[team].estimate),
        rating_low: tenths(ratings[team].low),
        rating_high: tenths(ratings[team].high),
        component: teams[team].spec.component,
        byes: None,
        opponents_points: None,
        out_in: None,
        group: None,
    };
    ranked.iter().map(row).collect()
}
