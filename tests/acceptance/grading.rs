//! From a class list to grades, through the API and the command line.

use serde_json::json;

use crate::arena::{Arena, Ran, assert_has, checkout, column};
use crate::site::{NOBODY, eventually};
use crate::teams::{from_wat, statue};

#[test]
fn an_import_says_what_it_will_do_and_lost_tokens_can_be_replaced() {
    let arena = Arena::new();
    let canvas = format!("token import {}", checkout("tests/class-lists/canvas.csv").display());
    let shown = arena.ok(&format!("{canvas} --dry-run"));
    assert_has(&shown.stdout, &["skip  Points Possible", "add   Alpha, Sample    101", "test student"]);
    assert!(shown.stderr.contains("add 3, keep 0 and skip 2") && !arena.path("touchline.db").exists());

    let lost = Ran::of(arena.command(&canvas).stdout(std::fs::File::create("/dev/full").unwrap()));
    assert_eq!(lost.code, Some(1));
    assert_has(&lost.stderr, &["token reissue --unused"]);
    arena.write("tokens.csv", arena.ok("token reissue --unused").stdout);
    assert_eq!(column(&arena.json("token import tokens.csv"), "action"), json!(["keep", "keep", "keep"]));

    arena.write("other.csv", "name,id\nSample Delta,101\n");
    assert_has(&arena.ok("token import other.csv").stderr, &["101 is Alpha, Sample's already", "skipped 1 row"]);
    assert_eq!(arena.json("token rename 101 'Sample Delta'")["reference"], "101");
    arena.ok("token remove 102");
    assert_eq!(column(&arena.json("token reissue 101 103"), "name"), json!(["Sample Delta", "Gamma, Sample"]));
    assert_eq!(arena.json("token list").as_array().unwrap().len(), 2);
}

#[test]
fn a_team_that_passed_its_check_has_the_same_fuel_in_the_final() {
    let arena = Arena::new();
    let hungry = from_wat(
        "(func $tick (result i32) (local $left i32) (local.set $left (i32.const 1000000))
           (loop (br_if 0 (local.tee $left (i32.sub (local.get $left) (i32.const 1))))) global.get $standing)",
    );
    let [ada, chair] = ["Ada", "Chair --organiser"].map(|person| arena.token(person));
    let site = arena.serve("--fuel 9000000 --ticks 60 --rounds 1");
    site.upload(&ada, "hungry", hungry).json(201);
    let start = || {
        site.tell(
            &chair,
            "POST /api/tournaments",
            json!({ "name": "final", "rounds": 1, "with_bundled": true, "resume": false }),
        )
    };
    let started = start().json(201);
    start().refuses(409, "there is a tournament named final already; choose another name");
    assert_eq!((&started["limits"]["fuel"], &started["rules"]["ticks"]), (&json!(9_000_000), &json!(60)));
    assert_eq!(site.get(NOBODY, "settings")[0]["limits"], started["limits"]);
    assert_has(&site.ask(NOBODY, "GET /submit").text, &["or 60 ticks · 9,000,000 fuel a tick"]);

    site.finishes("final", started["matches"].as_u64().unwrap() as u32);
    assert!(
        column(&site.get(&chair, "tournaments/final/health"), "forfeits")
            .as_array()
            .unwrap()
            .iter()
            .all(|one| one == 0)
    );
    assert_eq!(column(&arena.json("tournament run again hungry chaser --rounds 1"), "forfeits"), json!([0, 0]));
}

#[test]
fn the_default_grades_say_what_is_amiss() {
    let arena = Arena::new();
    let [ada, bo] = ["Ada", "Bo"].map(|person| arena.token(person));
    let site = arena.serve("--rounds 1 --ticks 60");
    site.upload(&ada, "rovers", statue(1)).json(201);
    site.upload(&bo, "united", statue(2)).json(201);
    site.finishes("ladder", 2);
    arena.ok("tournament run cup rovers chaser --rounds 1");
    assert_has(&arena.ok("token list --csv").stderr, &["cannot be compared: cup, ladder", "--tournament NAME"]);
    assert_eq!(arena.ok("token list --csv --tournament cup").stderr, "");
}

#[test]
fn a_tournament_named_like_a_ladder_and_endless_rounds_hang_nothing() {
    let arena = Arena::new();
    arena.refuses("serve --listen 127.0.0.1:0 --rounds 4294967295", &["10000 rounds at most"]);
    arena.ok("tournament run Ladder chaser wanderer --rounds 1 --ticks 1");
    let (chair, site) = (arena.token("Chair --organiser"), arena.serve("--rounds 1 --ticks 60"));
    site.server.says("The ladder is ladder-2");
    site.tell(&chair, "POST /api/tournaments", json!({ "name": "ladder-classic", "with_bundled": true }))
        .refuses(422, "kept for a ladder");
    site.upload(&chair, "rovers", statue(1)).json(201);
    eventually(|| site.ask(NOBODY, "GET /api/tournaments/ladder-2").status == 200);
    assert_eq!(arena.json("tournament archive ladder")["archived"], true);
}

#[test]
fn winning_every_match_is_better_and_only_a_lower_bound() {
    let arena = Arena::new().with(&["panic"]);
    let said = arena.ok("compare chaser panic.wasm --pairs 20").stdout;
    assert_has(&said, &["chaser is better than", "at least +287 (95%)", "40 won"]);
}
