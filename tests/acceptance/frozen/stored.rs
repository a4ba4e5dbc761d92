//! The first frozen database and components, and the replays and traces of the season's matches.

use super::files::{self, arena_with, serve_season};
use super::pattern::{assert_none, differences};
use crate::arena::assert_has;
use crate::site::NOBODY;

#[test]
fn the_frozen_database_reads_as_it_did() {
    for name in ["league", "contests"] {
        let (arena, outputs) = (arena_with(&format!("{name}.sqlite")), files::json(&format!("{name}.json")));
        assert!(outputs.as_object().unwrap().len() >= 4);
        for (line, then) in outputs.as_object().unwrap() {
            assert_none(&differences(&arena.json(line), then, &format!("`{line}`: json")));
        }
    }
}

#[test]
fn each_format_still_gives_the_pairings_that_it_gave() {
    let arena = arena_with("contests.sqlite");
    for name in ["heats", "cup", "double"] {
        assert_has(&arena.ok(&format!("verify {name}")).stdout, &["all as stored"]);
    }
}

#[test]
fn the_frozen_database_replays_and_can_be_played_on() {
    let arena = arena_with("league.sqlite");
    assert_has(&arena.ok("verify cup").stdout, &["all as stored"]);
    arena.ok("tournament extend cup --rounds 3 --accept-meter");
    arena.ok("verify cup");
}

#[test]
fn the_frozen_components_are_still_accepted() {
    let arena = arena_with("league.sqlite");
    for team in ["parity", "parity-c"] {
        assert_eq!(arena.json(&format!("submit {team}.wasm --db new.db"))["name"], "parity");
    }
}

#[test]
fn replays_have_the_frames_that_they_had() {
    let (_arena, site) = serve_season();
    for game in ["advised", "coached", "classic"] {
        let then = files::json(&format!("replays/{game}.json"));
        let now = site.get(NOBODY, &format!("matches/{}/replay", then["match"].as_str().unwrap()));
        assert_none(&differences(&now, &then["replay"], &format!("replays/{game}.json: replay")));
    }
}

#[test]
fn traces_have_the_lines_that_they_had() {
    let arena = arena_with("season.sqlite");
    for game in ["football", "classic"] {
        let then = files::json(&format!("traces/{game}.json"));
        arena.ok(&format!("replay {} --trace trace.jsonl", then["match"]));
        let now = files::json_lines(&arena.read("trace.jsonl"));
        assert_eq!(now.len(), then["length"], "{game}");
        for (at, line) in then["lines"].as_object().unwrap() {
            let place = format!("traces/{game}.json: lines.{at}");
            assert_none(&differences(&now[at.parse::<usize>().unwrap()], line, &place));
        }
    }
}

#[test]
fn a_tournament_that_remembers_verifies_and_goes_on_from_its_memories() {
    let arena = arena_with("remembered.sqlite");
    assert_has(&arena.ok("verify cup").stdout, &["4 matches played again"]);
    arena.ok("tournament extend cup --rounds 3 --accept-meter");
    arena.ok("tournament run whole apprentice.wasm brigade.wasm --remember --rounds 3 -s 1 --rules 1 --db new.db");
    assert_eq!(arena.json("matches cup"), arena.json("matches whole --db new.db"));
}
