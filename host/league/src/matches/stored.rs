//! A tournament's matches, read back.

use std::cmp::Reverse;

use jiff::Timestamp;
use serde::Serialize;
use touchline_store::{MatchRow, ResultRow, Selection, Status};

use super::Matches;
use super::playable::Playable;
use super::record::{Labels, MatchRecord};
use super::result::outcome;
use crate::competition::entrant::{Entrant, ids};
use crate::competition::tournament::Tournament;
use crate::error::Result;
use crate::error::missing::Missing;
use crate::error::refusal::Refusal;
use crate::stored::{paged, timestamp};

const PAGE: u32 = 500;

#[derive(Clone, Debug, Serialize)]
pub struct StoredMatch {
    pub id: i64,
    pub round: u32,
    /// False once either team has been replaced or disqualified.
    pub counts: bool,
    #[serde(skip)]
    pub played_at: Timestamp,
    #[serde(flatten)]
    pub record: MatchRecord,
}

/// A page of a tournament's played matches.
#[derive(Clone, Debug, Default)]
pub struct MatchFilter {
    /// Only those in which each of these plays, in the version that counts.
    pub teams: Vec<String>,
    pub newest_first: bool,
    /// The id that the page before ended on.
    pub after: Option<i64>,
    pub limit: u32,
}

impl<'a> Matches<'a> {
    /// A tournament's played matches in order of id, read a page at a time.
    pub fn all_of(&self, tournament: &'a Tournament) -> impl Iterator<Item = Result<StoredMatch>> + use<'a> {
        self.played_rows(tournament).map(|rows| StoredMatch::read(tournament, &rows?))
    }

    pub fn some_of(&self, tournament: &Tournament, filter: &MatchFilter) -> Result<Vec<StoredMatch>> {
        let with = filter.teams.iter().map(|name| Ok(tournament.active_entrant(name)?.id)).collect::<Result<_>>()?;
        let MatchFilter { newest_first, after, limit, .. } = *filter;
        let selection =
            Selection { with, newest_first, after, up_to: tournament.last_match, limit, ..Selection::default() };
        let rows = self.league.store.read(|db| db.played(tournament.id, &selection))?;
        rows.iter().map(|rows| StoredMatch::read(tournament, rows)).collect()
    }

    /// The latest matches, in these tournaments, of whichever of their entrants are wanted. They are newest first.
    pub fn latest_of<'t>(
        &self,
        tournaments: &'t [Tournament],
        is_wanted: impl Fn(&Entrant) -> bool,
        limit: u32,
    ) -> Result<Vec<(&'t Tournament, StoredMatch)>> {
        let mut all = Vec::new();
        for tournament in tournaments {
            let with_any = ids(tournament.entrants.iter().filter(|entrant| is_wanted(entrant)));
            if with_any.is_empty() {
                continue;
            }
            let selection =
                Selection { with_any, newest_first: true, up_to: tournament.last_match, limit, ..Selection::default() };
            for rows in self.league.store.read(|db| db.played(tournament.id, &selection))? {
                all.push((tournament, StoredMatch::read(tournament, &rows)?));
            }
        }
        all.sort_by_key(|(_, one)| Reverse((one.played_at, one.id)));
        all.truncate(limit as usize);
        Ok(all)
    }

    /// A played match with its tournament, without playing it again.
    pub fn record(&self, id: i64) -> Result<(Tournament, StoredMatch)> {
        let (tournament, row, result) = self.played(id)?;
        StoredMatch::read(&tournament, &(row, result)).map(|stored| (tournament, stored))
    }

    /// False for one of a hidden knockout, and for one that does not exist.
    pub fn is_public(&self, id: i64) -> Result<bool> {
        Ok(self.league.store.read(|db| db.is_match_public(id))?)
    }

    /// A played match, ready to replay.
    pub fn stored(&self, id: i64) -> Result<Playable> {
        let (tournament, row, result) = self.played(id)?;
        Ok(self.fixture(&tournament, &row)?.expecting(outcome(&result)?, &result.meter))
    }

    pub(crate) fn fixture(&self, tournament: &Tournament, row: &MatchRow) -> Result<Playable> {
        Playable::load(self.league, Some(row.id), tournament.spec(row)?, labels(tournament.sides(&row.fixture)?))
    }

    pub(crate) fn played_rows(
        &self,
        tournament: &Tournament,
    ) -> impl Iterator<Item = Result<(MatchRow, ResultRow)>> + Send + use<'a> {
        let (store, id, up_to) = (&self.league.store, tournament.id, tournament.last_match);
        let page = move |after| Selection { after: Some(after), up_to, limit: PAGE, ..Selection::default() };
        paged(|(row, _): &(MatchRow, _)| row.id, move |after| Ok(store.read(|db| db.played(id, &page(after)))?))
    }

    fn played(&self, id: i64) -> Result<(Tournament, MatchRow, ResultRow)> {
        self.league.store.read(|db| {
            let (row, result) = db.match_by_id(id)?.ok_or(Missing::Match { id })?;
            let result = result.ok_or(Refusal::NotPlayed { id })?;
            Ok((Tournament::with_id(db, row.tournament_id)?, row, result))
        })
    }
}

impl StoredMatch {
    fn read(tournament: &Tournament, (row, result): &(MatchRow, ResultRow)) -> Result<StoredMatch> {
        let entrants = tournament.sides(&row.fixture)?;
        Ok(StoredMatch {
            id: row.id,
            round: row.fixture.round,
            counts: entrants.iter().all(|entrant| entrant.status == Status::Active),
            played_at: timestamp(result.played_at)?,
            record: MatchRecord::new(&tournament.spec(row)?, labels(entrants), outcome(result)?),
        })
    }
}

fn labels(entrants: [&Entrant; 2]) -> Labels {
    Labels {
        names: entrants.map(|entrant| entrant.name.clone()),
        versions: entrants.map(|entrant| entrant.version),
        ids: entrants.map(|entrant| entrant.team_id),
    }
}
