//! An outcome as the database keeps it, and how a replay can differ from it.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use touchline_match::{Fault, Goal, Outcome, Stats};
use touchline_store::ResultRow;

use crate::error::Result;
use crate::error::damage::Damage;
use crate::memories::Hashes;
use crate::stored::{Stored, json, now};

/// The parts of an outcome that no query needs.
#[derive(Serialize, Deserialize)]
struct Details {
    goals: Vec<Goal>,
    faults: Vec<Fault>,
    stats: [Stats; 2],
    /// What the teams had at the end, in a tournament that remembers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    memories: Option<Hashes>,
}

pub(crate) fn result_row(match_id: i64, outcome: Outcome, memories: Option<Hashes>) -> ResultRow {
    let [left_forfeit, right_forfeit] = outcome.forfeited();
    let Outcome { score: [left_goals, right_goals], ticks, digest, goals, faults, stats } = outcome;
    ResultRow {
        match_id,
        left_goals,
        right_goals,
        left_forfeit,
        right_forfeit,
        ticks,
        digest: digest.to_string(),
        meter: touchline_sandbox::meter(),
        played_at: now(),
        details: json(&Details { goals, faults, stats, memories }),
        worker: None,
    }
}

pub(crate) fn outcome(row: &ResultRow) -> Result<Outcome> {
    let Details { goals, faults, stats, .. } = details(row)?;
    let (score, digest) = ([row.left_goals, row.right_goals], row.digest.parse().stored("a match's digest")?);
    let outcome = Outcome { score, ticks: row.ticks, digest, goals, faults, stats };
    if outcome.forfeited() != [row.left_forfeit, row.right_forfeit] {
        return Err(Damage::Forfeits { id: row.match_id }.into());
    }
    Ok(outcome)
}

pub(crate) fn ended_with(row: &ResultRow) -> Result<Hashes> {
    Ok(details(row)?.memories.unwrap_or_default())
}

fn details(row: &ResultRow) -> Result<Details> {
    serde_json::from_str(&row.details).stored("a match's details")
}

/// Each way in which a replay is not what was stored. Under another meter, fuel may differ.
pub(crate) fn differences(stored: &Outcome, replayed: &Outcome, same_meter: bool) -> Vec<String> {
    let difference = |aspect, stored, replayed| format!("{aspect}: stored {stored}, replayed {replayed}");
    let both = aspects(stored).into_iter().zip(aspects(replayed)).filter(|(stored, replayed)| stored != replayed);
    let mut found = Vec::from_iter(both.map(|((aspect, stored), (_, replayed))| difference(aspect, stored, replayed)));

    // Not as text, since a stored match may be older than one of its game's statistics.
    let comparable = |stats| if same_meter { stats } else { Stats { peak_fuel: 0, peak_memory: 0, ..stats } };
    let [stored, replayed] = [stored, replayed].map(|outcome| outcome.stats.clone().map(comparable));
    found.extend((stored != replayed).then(|| difference("statistics", json(&stored), json(&replayed))));
    found
}

fn aspects(outcome: &Outcome) -> [(&'static str, String); 5] {
    let faults = outcome.faults.iter().map(|fault| {
        format!("{} team, tick {}, {}: {}", fault.team, fault.tick, fault.offence.kind, fault.offence.message)
    });
    [
        ("score", format!("{}-{}", outcome.score[0], outcome.score[1])),
        ("length", format!("{} ticks", outcome.ticks)),
        ("digest", outcome.digest.to_string()),
        ("faults", listed(faults)),
        ("goals", listed(outcome.goals.iter().map(|goal| format!("{} on tick {}", goal.team, goal.tick)))),
    ]
}

fn listed(items: impl Iterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.map(|item| item.to_string()).collect();
    if items.is_empty() { "none".into() } else { format!("({})", items.join("; ")) }
}
