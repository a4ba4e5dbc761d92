//! An amended tournament ends as if it had been created that way, and plays only what is affected.

use serde_json::json;

use crate::arena::{Arena, assert_has, column};

const SETTINGS: &str = "--ticks 800 -s 6";

fn started() -> Arena {
    let arena = Arena::new().with(&["wall", "lifter"]);
    arena.ok("submit wall.wasm --name mine");
    arena.ok(&format!("tournament run cup mine chaser wanderer --rounds 2 {SETTINGS}"));
    arena
}

#[track_caller]
fn check(arena: &Arena, amendment: &str, newly_played: usize, as_if: &str, on_record: &str) {
    let before = arena.json("matches cup --all");
    let table = arena.json(&format!("tournament {amendment} --reason 'the jury said so'"));
    let after = arena.json("matches cup --all");
    assert_eq!(after.as_array().unwrap().len(), 12 + newly_played);
    assert_eq!(column(&after, "digest").as_array().unwrap()[..12], column(&before, "digest").as_array().unwrap()[..]);

    assert_eq!(table, arena.json(&format!("tournament run fresh {as_if} {SETTINGS}")));
    assert_has(&arena.ok("leaderboard cup").stdout, &[on_record, "the jury said so"]);
    assert_eq!(column(&arena.json("tournament show cup")["amendments"], "reason"), json!(["the jury said so"]));
    arena.ok("verify cup");
    assert_eq!(arena.json(&format!("tournament run cup mine chaser wanderer --rounds 2 {SETTINGS}")), table);
}

#[test]
fn a_late_entrant() {
    check(&started(), "add cup lifter.wasm", 12, "mine chaser wanderer lifter.wasm --rounds 2", "lifter was added");
}

#[test]
fn a_replaced_version() {
    let arena = started();
    arena.ok("submit lifter.wasm --name mine");
    check(&arena, "replace cup mine", 8, "mine chaser wanderer --rounds 2", "mine went from version 1 to version 2");
    assert_eq!(arena.json("matches cup").as_array().unwrap().len(), 12);
}

#[test]
fn a_disqualification() {
    check(&started(), "disqualify cup MINE", 0, "chaser wanderer --rounds 2", "mine was disqualified");
}

#[test]
fn more_rounds() {
    check(&started(), "extend cup --rounds 3", 6, "mine chaser wanderer --rounds 3", "from 2 to 3");
}

#[test]
fn an_amendment_that_would_change_nothing_is_refused() {
    let arena = started();
    arena.refuses("tournament add cup chaser", &["chaser is in cup already"]);
    arena.refuses("tournament replace cup mine", &["plays as version 1 already"]);
    arena.refuses("tournament replace cup lifter.wasm", &["\"lifter\" is not playing in cup"]);
    arena.refuses("tournament disqualify cup chasr", &["did you mean \"chaser\"?"]);
    arena.refuses("tournament extend cup --rounds 2", &["has 2 rounds already"]);
    assert_eq!(arena.json("tournament show cup")["amendments"], json!([]));
}
