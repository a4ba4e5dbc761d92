//! What a release made must work in every later one. The files in `tests/frozen` are never changed,
//! only added to.

use std::fs;

use serde_json::Value;

use crate::arena::{Arena, assert_has, checkout};

fn with_frozen_database() -> Arena {
    let arena = Arena::new();
    fs::copy(checkout("tests/frozen/league.sqlite"), arena.path("touchline.db")).unwrap();
    arena
}

/// Later releases may add fields, and may take none away.
#[track_caller]
fn assert_includes(now: &Value, then: &Value) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().for_each(|(field, then)| assert_includes(now.get(field).expect(field), then));
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_includes(now, then));
        }
        _ => assert_eq!(now, then),
    }
}

#[test]
fn the_frozen_database_reads_as_it_did() {
    let arena = with_frozen_database();
    let outputs: Value = serde_json::from_slice(&fs::read(checkout("tests/frozen/league.json")).unwrap()).unwrap();
    assert!(outputs.as_object().unwrap().len() >= 4);
    for (line, then) in outputs.as_object().unwrap() {
        assert_includes(&arena.json(line), then);
    }
}

#[test]
fn the_frozen_database_replays_and_can_be_played_on() {
    let arena = with_frozen_database();
    assert_has(&arena.ok("verify cup").stdout, &["all as stored"]);
    arena.ok("tournament extend cup --rounds 3 --accept-meter");
    arena.ok("verify cup");
}

#[test]
fn the_frozen_components_are_still_accepted() {
    let arena = Arena::new();
    for team in ["parity", "parity-c"] {
        fs::copy(checkout(&format!("tests/frozen/{team}.wasm")), arena.path("team.wasm")).unwrap();
        assert_eq!(arena.json("submit team.wasm")["name"], "parity");
    }
}
