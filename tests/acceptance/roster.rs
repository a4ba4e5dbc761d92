use serde_json::json;

use crate::arena::{Arena, assert_has, column};

#[test]
fn new_bytes_make_a_new_version_and_old_bytes_bring_theirs_back() {
    let arena = Arena::new().with(&["wall", "lifter"]);
    let submit = |file: &str| {
        let submission = arena.json(&format!("submit {file} --name Mine"));
        json!([submission["version"], submission["change"]])
    };
    assert_eq!(submit("wall.wasm"), json!([1, "new-team"]));
    assert_eq!(submit("wall.wasm"), json!([1, "unchanged"]));
    assert_eq!(submit("lifter.wasm"), json!([2, "new-version"]));
    assert_eq!(submit("wall.wasm"), json!([1, "restored"]));
    assert_eq!(column(&arena.json("teams mine"), "active"), json!([true, false]));

    let played = arena.json("match mine mine@2 --ticks 10");
    assert_eq!((&played["teams"], &played["versions"]), (&json!(["Mine@1", "Mine@2"]), &json!([1, 2])));
    arena.refuses("match mine@3 chaser", &["no version 3; its newest is 2"]);
}

#[test]
fn a_team_goes_by_the_name_that_it_declares_or_else_by_its_file() {
    let arena = Arena::new().with(&["parity", "angles"]);
    let declared = arena.json("submit parity.wasm");
    assert_eq!((&declared["name"], &declared["author"]), (&json!("parity"), &json!("the tests")));
    assert_eq!(arena.json("submit angles.wasm")["name"], "angles");

    arena.write("old.wasm", crate::teams::bytes("parity")).write("new.wasm", crate::teams::bytes("parity-c"));
    assert_eq!(arena.json("match old.wasm new.wasm --ticks 1")["teams"], json!(["old", "new"]));
    assert_eq!(arena.json("match old.wasm old.wasm:offset=2 --ticks 1")["teams"], json!(["parity", "parity:offset=2"]));
}

#[test]
fn names_that_differ_in_case_or_unicode_form_are_one_team() {
    let arena = Arena::new().with(&["wall", "lifter"]);
    arena.ok("submit wall.wasm --name 'Atlético Ñ'");
    assert_eq!(arena.json("submit lifter.wasm --name ' ATLE\u{301}TICO  n\u{303}'")["version"], 2);
    assert_eq!(column(&arena.json("teams"), "name"), json!(["Atlético Ñ"]));
}

#[test]
fn a_retired_team_is_left_out_until_it_is_submitted_again() {
    let arena = Arena::new().with(&["wall", "lifter", "hoarder"]);
    for team in ["wall", "lifter", "hoarder"] {
        arena.ok(&format!("submit {team}.wasm"));
    }
    arena.ok("retire WALL");
    assert_eq!(column(&arena.json("teams"), "name"), json!(["hoarder", "lifter"]));
    assert_has(&arena.ok("teams --all").stdout, &["retired"]);
    assert_eq!(arena.json("tournament run cup --rounds 1 --ticks 10").as_array().unwrap().len(), 2);
    assert_eq!(arena.json("submit wall.wasm")["change"], "restored");
    assert_eq!(arena.json("teams").as_array().unwrap().len(), 3);
}

#[test]
fn a_copy_of_another_team_is_pointed_out() {
    let arena = Arena::new().with(&["wall", "planner"]);
    assert_eq!(arena.ok("submit wall.wasm --name first").stderr, "");
    assert_has(&arena.ok("submit wall.wasm --name second").stderr, &["identical to first@1"]);
    assert_eq!(arena.json("submit planner.wasm --name 'my own work'")["identical_to"], json!(["planner"]));
}

#[test]
fn a_team_that_fails_its_trial_is_not_accepted() {
    let arena = Arena::new().with(&["panic", "loop_in_start_up"]);
    arena.refuses("submit panic.wasm", &["not accepted", "panic fault on tick 7", "no tactics for tick 7\\u{1b}[2J"]);
    arena.refuses("submit loop_in_start_up.wasm", &["not accepted", "fuel fault"]);
    assert!(!arena.path("touchline.db").exists());
}

#[test]
fn a_deadline_takes_the_roster_as_it_stood() {
    let arena = Arena::new().with(&["wall", "lifter", "hoarder"]);
    for line in ["wall.wasm --name a", "lifter.wasm --name b", "hoarder.wasm --name a", "wall.wasm --name late"] {
        arena.ok(&format!("submit {line}"));
    }
    arena.ok("retire b");
    // A minute apart, from 17:00 UTC on 30 June 2020.
    arena.sql("UPDATE roster_changes SET changed_at = 1593536400000 + (id - 1) * 60000");

    for deadline in ["'2020-06-30 17:01'", "2020-06-30T19:01:59+02:00", "2020-06-30T17:01Z"] {
        let roster = arena.json(&format!("teams --as-of {deadline}"));
        assert_eq!((column(&roster, "name"), column(&roster, "version")), (json!(["a", "b"]), json!([1, 1])));
    }
    let table = arena.json("tournament run cup --as-of '2020-06-30 17:01' --rounds 1 --ticks 10");
    assert_eq!((column(&table, "team"), column(&table, "version")), (json!(["a", "b"]), json!([1, 1])));
    arena.refuses("tournament run other a late --as-of '2020-06-30 17:01'", &["late had not been submitted by"]);
    arena.refuses("tournament run other --as-of '2999-01-01 00:00'", &["in the future"]);
}
