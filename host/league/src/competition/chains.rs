//! A tournament that remembers. A pairing's matches are a chain, in order of id: each starts with the memories that
//! the one before it ended with, so only the first that is unplayed can be played.

use touchline_match::{Input, Outcome, Side};
use touchline_sandbox::Memories;
use touchline_store::{Db, MatchRow, ResultRow};

use super::Competition;
use super::tournament::Tournament;
use crate::error::Result;
use crate::error::damage::Damage;
use crate::matches::result::{ended_with, result_row};
use crate::memories::{Hashes, hashes, packed, started_with};
use crate::stored::json;

/// A match that has been played.
pub(super) struct Link {
    /// As [`Competition::heads`] or the link before it gave it.
    pub row: MatchRow,
    pub outcome: Outcome,
    pub inputs: Vec<Input>,
    /// The memories that changed.
    pub learnt: Memories,
    pub worker: Option<String>,
}

impl Competition<'_> {
    /// The matches that can be played now, each with its memories.
    pub(super) fn heads(&self, tournament: &Tournament) -> Result<Vec<MatchRow>> {
        self.league
            .store
            .read(|db| db.first_of_pairings(tournament.id)?.into_iter().map(|row| ready(db, row)).collect())
    }

    /// Stores a result with its memories, and gives the match that can now be played.
    pub(super) fn add_link(&self, tournament: &Tournament, link: Link) -> Result<Option<MatchRow>> {
        let (Link { row, outcome, inputs, learnt, worker }, started) = (&link, started_with(&link.row)?);
        let ended = Side::BOTH.map(|side| hashes(learnt)[side].or(started[side]));
        let new = Vec::from_iter(learnt.iter().flatten().map(|memory| (memory.hash().to_string(), packed(memory))));
        let result = ResultRow { worker: worker.clone(), ..result_row(row.id, outcome.clone(), Some(ended)) };
        self.league.store.write(|db| {
            // Another runner's result stands, with whatever advice it had.
            if db.match_by_id(row.id)?.is_some_and(|(_, result)| result.is_none()) {
                new.iter().try_for_each(|(hash, bytes)| db.keep_memory(hash, bytes))?;
                db.set_memories(row.id, &json(&started))?;
                db.set_inputs(row.id, &json(inputs))?;
                self.add_results(db, tournament, &[result])?;
            }
            db.next_in_pairing(row)?.map(|next| ready(db, next)).transpose()
        })
    }
}

/// What a match is to start with, by the match before it.
pub(crate) fn due(db: &mut Db<'_>, row: &MatchRow) -> Result<Hashes> {
    let Some(id) = db.previous_in_pairing(row)? else { return Ok(Hashes::default()) };
    let Some((previous, Some(result))) = db.match_by_id(id)? else { return Err(Damage::BrokenChain { id }.into()) };
    let [left, right] = ended_with(&result)?;
    Ok(if previous.fixture.left_id == row.fixture.left_id { [left, right] } else { [right, left] })
}

/// An unplayed match, with the memories that it will have in the database once it is played.
pub(super) fn ready(db: &mut Db<'_>, row: MatchRow) -> Result<MatchRow> {
    Ok(MatchRow { memories: Some(json(&due(db, &row)?)), ..row })
}
