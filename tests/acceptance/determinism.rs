//! `tests/run` runs these with the optimisations of a release build too.

use std::collections::HashSet;
use std::fs;

use serde_json::Value;
use touchline_games::REGISTRY;
use touchline_games::football::Football;
use touchline_league::Choices;
use touchline_match::{Seed, Side};
use touchline_sandbox::{Frame, PlayOptions};

use crate::arena::{Arena, checkout, column};
use crate::teams;

#[test]
fn the_number_of_jobs_and_the_order_of_entry_change_nothing() {
    let matches = |teams: &str, jobs: u32| {
        let arena = Arena::new();
        arena.ok(&format!("tournament run cup {teams} --rounds 2 --ticks 1500 -s 11 --jobs {jobs}"));
        arena.json("matches cup")
    };
    let alone = matches("wanderer chaser playbook planner", 1);
    assert_eq!(alone, matches("planner playbook chaser wanderer", 7));
    let digests = column(&alone, "digest");
    assert_eq!(HashSet::<_>::from_iter(digests.as_array().unwrap()).len(), 24);
}

/// The frozen teams, since a bundled one may be improved, under version 1 of the rules.
#[test]
fn every_build_gives_the_committed_digests() {
    let arena = Arena::new();
    let cases = fs::read_to_string(checkout("tests/frozen/digests.txt")).unwrap();
    for file in cases.split([' ', ':', '\n']).filter(|word| word.ends_with(".wasm") || word.ends_with(".json")) {
        arena.write(file, fs::read(checkout(&format!("tests/frozen/{file}"))).unwrap());
    }
    assert!(cases.lines().count() >= 4);
    for (digest, line) in cases.lines().map(|case| case.split_once(' ').unwrap()) {
        assert_eq!(arena.json(&crate::frozen::pinned(line))["digest"], digest, "{line}");
    }
}

#[test]
fn each_bundled_component_plays_as_its_source_does() {
    let arena = Arena::new();
    for (game, team) in REGISTRY.bundled() {
        arena.write("rebuilt.wasm", teams::rebuilt(team.name));
        for (seed, opponent) in game.bundled.iter().enumerate() {
            let rest = format!("{} -s {seed}", opponent.name);
            let [bundled, rebuilt] =
                [team.name, "rebuilt.wasm"].map(|name| arena.json(&format!("match {name} {rest}")));
            assert_eq!(bundled["digest"], rebuilt["digest"], "{} is stale: run teams/build", team.name);
        }
    }
}

#[test]
fn real_components_mirror_exactly_even_with_atan2() {
    let arena = Arena::new().with(&["angles", "planner", "wanderer", "playbook"]);
    let league = arena.league();
    let record = |names: [&str; 2], seed, mirrored| {
        let choices = Choices { ticks: Some(2000), ..Choices::default() };
        let playable =
            league.matches().between(&names.map(|name| arena.team(name, "")), &choices, Seed::from_bits(seed)).unwrap();
        let mut seen = Vec::new();
        let mut spectator = |frame: Frame<'_>| {
            let views = frame.state.of::<Football>().unwrap().game().views();
            let first = if mirrored { Side::Right } else { Side::Left };
            seen.push(format!("{:?}", [first, first.other()].map(|side| views[side])));
        };
        league
            .matches()
            .play(&playable, PlayOptions { spectator: Some(&mut spectator), mirrored, ..PlayOptions::default() })
            .unwrap();
        seen
    };
    for (seed, other) in (0..12).zip(["angles", "planner", "wanderer", "playbook"].into_iter().cycle()) {
        let original = record(["angles", other], seed, false);
        assert!(original.len() > 500 && original == record([other, "angles"], seed, true), "{other}, seed {seed}");
    }
}

/// Closing a handle is charged with the next call, unless a beat of the watchdog were to settle it.
#[test]
fn the_watchdogs_beats_do_not_move_fuel() {
    let arena = Arena::new().with(&["restless"]);
    arena.ok("match restless.wasm restless.wasm --ticks 3000 --trace trace.jsonl");
    let trace = arena.read("trace.jsonl");
    let fuel = trace.lines().skip(2).map(|line| column(&serde_json::from_str::<Value>(line).unwrap()["teams"], "fuel"));
    assert_eq!(HashSet::<_>::from_iter(fuel).len(), 1);
}

#[test]
fn watching_changes_nothing_not_even_fuel() {
    let arena = Arena::new().with(&["parity"]);
    let line = "match parity.wasm planner -s 5 --ticks 900";
    let (unseen, mut seen) = (arena.json(line), arena.json(&format!("{line} --logs --trace trace.jsonl")));
    assert!(seen.as_object_mut().unwrap().remove("logs").unwrap().as_array().unwrap().len() > 100);
    assert_eq!(unseen, seen);
}
