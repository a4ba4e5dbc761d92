//! Matches that somebody asked for, coached or played in. They are kept so that they replay, and are never rated.

use touchline_match::Outcome;
use touchline_sandbox::{MatchSpec, meter};
use touchline_store::FriendlyRow;

use super::Matches;
use super::playable::Playable;
use super::record::{Labels, MatchRecord};
use crate::error::Result;
use crate::error::missing::Missing;
use crate::people::participants::Participant;
use crate::stored::{Stored, json, now};

/// Anybody can play as a guest, so only this many of their matches are kept.
const GUESTS_KEPT: u32 = 500;

impl Matches<'_> {
    /// Keeps a new match, and gives its number. A guest is no participant.
    pub fn keep_friendly(&self, by: Option<&Participant>, playable: &Playable, outcome: &Outcome) -> Result<i64> {
        let row = FriendlyRow {
            id: 0,
            participant_id: by.map(|by| by.id),
            spec: json(&playable.spec),
            teams: json(&playable.labels()),
            outcome: json(outcome),
            meter: meter(),
            played_at: now(),
        };
        self.league.store.write(|db| {
            playable.found.iter().try_for_each(|team| team.keep(self.league, db))?;
            let number = db.add_friendly(&row)?;
            db.drop_guests_friendlies(GUESTS_KEPT)?;
            Ok(number)
        })
    }

    /// A kept friendly, ready to replay.
    pub fn friendly(&self, id: i64) -> Result<Playable> {
        let row = self.friendly_row(id)?;
        let (spec, labels, outcome) = parts(&row)?;
        Ok(Playable::load(self.league, None, spec, labels)?.expecting(outcome, &row.meter))
    }

    pub fn friendly_record(&self, id: i64) -> Result<MatchRecord> {
        record(&self.friendly_row(id)?)
    }

    /// Each with its number, newest first.
    pub fn friendlies_of(&self, participant: &Participant, limit: u32) -> Result<Vec<(i64, MatchRecord)>> {
        let rows = self.league.store.read(|db| db.friendlies(participant.id, limit))?;
        rows.iter().map(|row| Ok((row.id, record(row)?))).collect()
    }

    fn friendly_row(&self, id: i64) -> Result<FriendlyRow> {
        Ok(self.league.store.read(|db| db.friendly(id))?.ok_or(Missing::Friendly { id })?)
    }
}

fn parts(row: &FriendlyRow) -> Result<(MatchSpec, Labels, Outcome)> {
    let what = "a friendly";
    Ok((
        serde_json::from_str(&row.spec).stored(what)?,
        serde_json::from_str(&row.teams).stored(what)?,
        serde_json::from_str(&row.outcome).stored(what)?,
    ))
}

fn record(row: &FriendlyRow) -> Result<MatchRecord> {
    parts(row).map(|(spec, labels, outcome)| MatchRecord::new(&spec, labels, outcome))
}
