//! The command line's JSON, less what a visitor may not see.

use serde_json::{Value, json};
use touchline_league::{MatchRecord, StoredMatch, Tournament};

use crate::auth::Visitor;

pub fn tournament(tournament: &Tournament, visitor: &Visitor) -> Value {
    let mut value = json!(tournament);
    if !visitor.is_organiser() {
        hide_seed(&mut value, tournament);
        value.get_mut("advisor").and_then(Value::as_object_mut).map(|advisor| advisor.remove("url"));
    }
    value
}

pub fn stored(stored: &StoredMatch, tournament: &Tournament, visitor: &Visitor) -> Value {
    let mut value = hide_words(json!(stored), &stored.record, visitor);
    if !visitor.is_organiser() {
        hide_seed(&mut value, tournament);
    }
    value
}

pub fn unrated(id: impl ToString, record: &MatchRecord, visitor: &Visitor) -> Value {
    let mut value = hide_words(json!(record), record, visitor);
    value["id"] = id.to_string().into();
    value
}

fn hide_seed(value: &mut Value, tournament: &Tournament) {
    if tournament.ladder {
        value["seed"] = Value::Null;
    }
}

/// A fault's words are its team's own, and an advisor's failure can name the organiser's server.
fn hide_words(mut value: Value, record: &MatchRecord, visitor: &Visitor) -> Value {
    for (at, fault) in
        record.outcome.faults.iter().enumerate().filter(|(_, fault)| !visitor.speaks_for(record.team_ids[fault.team]))
    {
        value["faults"][at] = json!({ "team": fault.team, "tick": fault.tick, "kind": fault.offence.kind });
    }
    for (at, failure) in record.advice_failures.iter().enumerate().filter(|_| !visitor.is_organiser()) {
        value["advice_failures"][at] = json!({ "tick": failure.tick, "team": failure.team, "player": failure.player });
    }
    value
}
