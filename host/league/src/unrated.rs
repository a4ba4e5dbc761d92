//! Matches that a participant asked for or coached. They are kept so that they replay, and are never rated.

use serde::{Deserialize, Serialize};
use touchline_match::Outcome;
use touchline_sandbox::MatchSpec;
use touchline_store::FriendlyRow;

use crate::error::Stored;
use crate::league::now;
use crate::record::json;
use crate::{BUNDLED, Error, League, MatchRecord, Participant, Playable, Result};

#[derive(Serialize, Deserialize)]
struct Teams {
    names: [String; 2],
    versions: [Option<u32>; 2],
    ids: [Option<i64>; 2],
}

impl League {
    /// Keeps a match between submitted or bundled teams, and gives its number.
    pub fn keep_unrated(&self, by: &Participant, playable: &Playable, outcome: &Outcome) -> Result<i64> {
        let teams = Teams { names: playable.names.clone(), versions: playable.versions, ids: playable.team_ids };
        let (spec, teams, outcome, meter) =
            (json(&playable.spec), json(&teams), json(outcome), touchline_sandbox::meter());
        self.store.write(|db| {
            for team in BUNDLED.iter().filter(|team| playable.names.iter().any(|name| name == team.name)) {
                db.keep_component(&touchline_sandbox::ComponentHash::of(team.bytes).to_string(), team.bytes)?;
            }
            Ok(db.add_friendly(&FriendlyRow {
                id: 0,
                participant_id: by.id,
                spec,
                teams,
                outcome,
                meter,
                played_at: now(),
            })?)
        })
    }

    pub fn unrated_record(&self, id: i64) -> Result<MatchRecord> {
        record(&self.unrated_row(id)?)
    }

    /// Each with its number, newest first.
    pub fn unrated_of(&self, participant: &Participant, limit: u32) -> Result<Vec<(i64, MatchRecord)>> {
        self.store
            .read(|db| db.friendlies(participant.id, limit))?
            .iter()
            .map(|row| Ok((row.id, record(row)?)))
            .collect()
    }

    pub fn unrated_match(&self, id: i64) -> Result<Playable> {
        let row = self.unrated_row(id)?;
        let (spec, Teams { names, versions, ids }, outcome) = parts(&row)?;
        Ok(self.seat(None, spec, names, versions, ids)?.expecting(outcome, &row.meter))
    }

    fn unrated_row(&self, id: i64) -> Result<FriendlyRow> {
        self.store.read(|db| db.friendly(id))?.ok_or_else(|| Error::NotFound(format!("there is no friendly {id}")))
    }
}

fn parts(row: &FriendlyRow) -> Result<(MatchSpec, Teams, Outcome)> {
    let what = "a friendly";
    Ok((
        serde_json::from_str(&row.spec).stored(what)?,
        serde_json::from_str(&row.teams).stored(what)?,
        serde_json::from_str(&row.outcome).stored(what)?,
    ))
}

fn record(row: &FriendlyRow) -> Result<MatchRecord> {
    let (spec, Teams { names, versions, ids }, outcome) = parts(row)?;
    Ok(MatchRecord::new(&spec, names, versions, ids, outcome))
}
