//! The advisor's service, as all the matches of one run share it.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, PoisonError};

use serde::Serialize;
use touchline_advisor::{Bill, Budget, Caps, Client, Exchange, Stop, Suggestion};
use touchline_games::football::{self, Football, TeamOptions};
use touchline_match::{Input, Rules, Seed};
use touchline_sandbox::{ComponentHash, Limits, MatchSpec, Parameters};
use touchline_store::{AdviceRow, Store};

use crate::error::Result;
use crate::stored::{Stored, json, now};

/// After this many the service is taken to be down, and a run that can be resumed is paused.
const FAILURES_IN_A_ROW: u32 = 10;

/// Advice, or why there is none.
pub(super) type Answer = Result<Suggestion, String>;

pub(super) struct Service {
    /// None if no entrant is advised by one.
    pub client: Option<Client>,
    pub budget: Budget,
    /// What stored answers are filed under; none for a match that is not stored.
    scope: Option<String>,
    failures_in_a_row: AtomicU32,
    /// Once one match is stopped, all are.
    stop: Mutex<Option<Stop>>,
}

/// A spec as [`match_key`] hashes it. The order of these fields, and how they are written, can never change:
/// answers that were paid for are found by them.
#[derive(Serialize)]
struct KeyedSpec<'a> {
    rules: &'a Rules,
    limits: Limits,
    #[serde(flatten)]
    options: football::Options,
    seed: Seed,
    entrants: [KeyedTeam<'a>; 2],
    inputs: &'a [Input],
}

#[derive(Serialize)]
struct KeyedTeam<'a> {
    component: ComponentHash,
    parameters: &'a Parameters,
    #[serde(flatten)]
    options: &'a TeamOptions,
}

impl Service {
    pub fn new(client: Option<Client>, caps: Caps, scope: Option<String>) -> Service {
        Service { client, budget: Budget::new(caps), scope, failures_in_a_row: 0.into(), stop: Mutex::default() }
    }

    pub fn stopped(&self) -> Option<Stop> {
        self.stop.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Gives the first reason for stopping, which may be an earlier one.
    pub fn halt(&self, stop: Stop) -> Stop {
        self.stop.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(stop).clone()
    }

    /// What an interrupted run was told in this match, by the tick of the question.
    pub fn answers(&self, store: &Store, match_key: i64) -> Result<HashMap<u32, Answer>> {
        let Some(scope) = self.scope.as_ref().filter(|_| self.client.is_some()) else { return Ok(HashMap::new()) };
        let rows = store.read(|db| db.answers(scope, match_key))?.into_iter();
        rows.map(|(tick, answer)| Ok((tick, serde_json::from_str(&answer).stored("some advice")?))).collect()
    }

    /// Gives the answer that is on record, which another runner may have got in first.
    pub fn keep(&self, store: &Store, match_key: i64, tick: u32, exchange: Exchange) -> Result<Answer, Stop> {
        let Exchange { suggestion, is_answered, raw, model, bill } = exchange;
        let Bill { prompt_tokens, completion_tokens, dollars } = bill;
        let Some(scope) = &self.scope else { return Ok(suggestion) };
        if is_answered {
            self.failures_in_a_row.store(0, Ordering::Relaxed);
        } else if self.failures_in_a_row.fetch_add(1, Ordering::Relaxed) + 1 >= FAILURES_IN_A_ROW {
            let last = suggestion.err().unwrap_or_default();
            return Err(Stop::Failed(format!("{FAILURES_IN_A_ROW} requests in a row have failed; the last: {last}")));
        }
        let (answer, raw_reply, answered_at) = (json(&suggestion), raw, now());
        let row = AdviceRow { tick, answer, raw_reply, model, prompt_tokens, completion_tokens, dollars, answered_at };
        let stored = store.write(|db| Ok(db.add_advice(scope, match_key, &row)?));
        let answers = stored.and_then(|()| self.answers(store, match_key));
        Ok(answers.map_err(|error| Stop::Failed(error.to_string()))?.remove(&tick).unwrap_or(suggestion))
    }
}

/// What a match's answers are stored under. Only a tournament's match has an id.
pub(super) fn match_key(id: Option<i64>, spec: &MatchSpec) -> Result<i64> {
    // In the game's own types, since JSON writes some of an `f32`'s values otherwise than an `f64`'s.
    let setup = spec.setup::<Football>()?;
    let entrants = std::array::from_fn(|side| {
        let team = &spec.teams[side];
        KeyedTeam { component: team.component, parameters: &team.parameters, options: &setup.teams[side] }
    });
    let MatchSpec { rules, limits, seed, inputs, .. } = spec;
    let keyed = KeyedSpec { rules, limits: *limits, options: setup.options, seed: *seed, entrants, inputs };
    Ok(u64::from(seed.derive(&[json(&(id, keyed)).as_bytes()])).cast_signed())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The spec is as a paused tournament's reads back, with its fields in another order. The key is the one
    /// under which release 0.1.0 stored that match's advice.
    #[test]
    fn advice_that_a_release_stored_is_found_under_its_key() {
        let spec = r#"{
            "seed": 6385069096524696, "inputs": [],
            "rules": {"game": "football", "version": 1, "goals": 7, "ticks": 800},
            "limits": {"fuel": 3000000, "fuel_bank": 30000000, "start_up_fuel": 1000000000, "hook_fuel": 100000000,
                       "memory": 134217728},
            "physics": {"name": "Faint", "model": {"friction": 0.93, "bounce": 0.8, "stop_below": 0.5, "radius": 8.0,
                        "mass": 1.0, "sample_ticks": 6, "horizon": 180, "effects": null}},
            "entrants": [
                {"component": "9051e70994e19dbc8716106ad83c8c0f891757a4ccb99d7cf3738e5182338cb1", "parameters": {}},
                {"component": "a3f79f63b9329581824b4e19151852e64fa3922cdb16345e7eb7c5929b9ccbcc",
                 "predictor": {"name": "Wind", "model": {"friction": 0.94, "bounce": 0.8, "stop_below": 0.5,
                               "radius": 8.0, "mass": 1.0, "sample_ticks": 6, "horizon": 180,
                               "effects": {"curve": null, "zones": [], "wind": {"x": 0.020000001, "y": 0.020000001},
                                           "spin_decay": null}}},
                 "advisor": "m", "parameters": {"a": "1"}}
            ]
        }"#;
        assert_eq!(match_key(Some(1), &serde_json::from_str(spec).unwrap()).unwrap(), 2_738_788_786_244_703);
    }
}
