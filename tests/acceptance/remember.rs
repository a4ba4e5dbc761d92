//! `tournament run --remember`.

use serde_json::{Value, json};

use crate::arena::{Arena, assert_has};
use crate::cluster::{ends_well, runner, worker};
use crate::daemon::Daemon;
use crate::relay::Relay;
use crate::shared::once;
use crate::site::eventually;

const TEAMS: &str = "diarist.wasm diarist.wasm:name=twin chaser";
const LONG_RUN: &str = "--rounds 60 --ticks 600 -s 3 --remember";

fn played(options: &str) -> Arena {
    let arena = Arena::new().with(&["diarist"]);
    arena.ok(&format!("tournament run cup {TEAMS} {options}"));
    arena
}

fn uninterrupted() -> Vec<u8> {
    once("remembered", || played(&format!("{LONG_RUN} --jobs 1")).results())
}

/// For each match between the two that counts, how many entries the first had at its start.
fn entries(arena: &Arena, team: &str, other: &str) -> Vec<u32> {
    let matches = arena.json("matches");
    let between = |one: &&Value| [json!([team, other]), json!([other, team])].contains(&one["teams"]);
    let count = |one: &Value| {
        let (logs, side) =
            (arena.json(&format!("replay {} --logs", one["id"]))["logs"].take(), usize::from(one["teams"][1] == team));
        let line = logs.as_array().unwrap().iter().find(|line| line["team"] == side).unwrap();
        line["text"].as_str().unwrap().split(' ').next().unwrap().parse().unwrap()
    };
    matches.as_array().unwrap().iter().filter(between).map(count).collect()
}

#[test]
fn memory_goes_through_each_pairing_in_order_and_no_further() {
    let arena = played("--rounds 2 --ticks 50 --remember");
    for (team, other) in [("diarist", "chaser"), ("diarist", "twin"), ("twin", "diarist")] {
        assert_eq!(entries(&arena, team, other), [0, 1, 2, 3]);
    }
    assert_eq!(arena.json("tournament show")["remember"], true);
    assert_has(&arena.ok("verify").stdout, &["12 matches played again, all as stored"]);

    let forgetful = played("--rounds 2 --ticks 50");
    assert_eq!(entries(&forgetful, "diarist", "twin"), [0; 4]);
    forgetful.refuses("tournament run cup --remember", &["its teams do not remember"]);
}

#[test]
fn a_forfeit_is_forgotten_by_its_team_alone() {
    let arena = Arena::new().with(&["diarist"]);
    arena.ok(
        "tournament run cup diarist.wasm:forfeit=2,name=frail diarist.wasm:name=sound --rounds 2 --ticks 5 --remember",
    );
    assert_eq!([entries(&arena, "frail", "sound"), entries(&arena, "sound", "frail")], [[0, 1, 1, 1], [0, 1, 2, 3]]);
    arena.ok("verify");
}

#[test]
fn amendments_change_nobody_elses_results() {
    let digests = |arena: &Arena| {
        let (matches, mut all) = (arena.json("matches"), Vec::new());
        all.extend(
            matches
                .as_array()
                .unwrap()
                .iter()
                .map(|one| format!("{} {} {}", one["teams"], one["round"], one["digest"])),
        );
        all.sort();
        all
    };
    let arena = Arena::new().with(&["diarist"]);
    arena.ok("tournament run cup diarist.wasm wanderer:name=twin playbook --rounds 2 --ticks 300 -s 3 --remember");
    for change in [
        "add cup chaser",
        "replace cup diarist.wasm --entrant twin",
        "disqualify cup playbook",
        "extend cup --rounds 3",
    ] {
        arena.ok(&format!("tournament {change}"));
    }
    assert_eq!(digests(&arena), digests(&played("--rounds 3 --ticks 300 -s 3 --remember")));
    arena.ok("verify");
}

#[test]
fn verify_checks_the_chain() {
    let last = "(SELECT details ->> '$.memories[0]' FROM results WHERE match_id = 12)";
    for (tampering, finding) in [
        ("UPDATE matches SET memories = '[null,null]' WHERE id = 12", "did not start with the memories that were due"),
        ("UPDATE matches SET memories = NULL WHERE id = 1", "did not start with the memories that were due"),
        ("UPDATE results SET details = json_set(details, '$.memories[0]', null) WHERE match_id = 12", "another memory"),
        ("DELETE FROM results WHERE match_id = 1", "match 1, which comes before it in its pairing, has no result"),
        (&format!("DELETE FROM memories WHERE hash = {last}"), "is missing"),
        (&format!("UPDATE memories SET bytes = x'00' WHERE hash = {last}"), "not the ones that its team left"),
    ] {
        let arena = played("--rounds 2 --ticks 50 -s 1 --remember");
        arena.sql(tampering);
        let verified = arena.run("verify");
        assert_eq!(verified.code, Some(1), "{tampering}");
        assert_has(&verified.stdout, &[finding]);
    }
}

#[test]
fn killed_again_and_again_it_ends_the_same() {
    let (expected, arena, mut kills) = (uninterrupted(), Arena::new().with(&["diarist"]), 0);
    while arena.played() < 360 {
        let (before, mut run) =
            (arena.played(), Daemon::start(arena.command(&format!("tournament run cup {TEAMS} {LONG_RUN}"))));
        while arena.played() == before {
            std::thread::yield_now();
        }
        run.child.kill().unwrap();
        kills += u32::from(run.child.wait().unwrap().code().is_none());
    }
    assert!(kills > 0 && arena.results() == expected, "after {kills} kills");
    arena.ok("verify");
}

#[test]
fn workers_play_it_the_same_though_the_server_loses_every_memory() {
    let (expected, arena) = (uninterrupted(), Arena::new().with(&["diarist"]));
    let (server, address) = Daemon::nats(&arena.path("nats"), "-1", &[]);
    let relay = Relay::to(&address);
    let _workers = [worker(&arena, &relay.address), worker(&arena, &relay.address)];
    let first = runner(&arena, &format!("tournament run cup {TEAMS} {LONG_RUN}"), &address);
    relay.allow(30);
    eventually(|| arena.played() >= 30);
    drop((first, server));
    let _server = Daemon::nats(&arena.path("empty"), address.rsplit(':').next().unwrap(), &[]);
    relay.allow(u64::MAX);
    ends_well(runner(&arena, "tournament run cup", &address));
    assert!(arena.results() == expected);
    arena.ok("verify");
}

#[test]
fn a_full_memory_fits_through_a_cluster() {
    let arena = Arena::new().with(&["diarist"]);
    let (_server, address) = Daemon::nats(&arena.path("nats"), "-1", &[]);
    let _worker = worker(&arena, &address);
    ends_well(runner(
        &arena,
        "tournament run cup diarist.wasm:fill=4194304,name=full chaser --rounds 1 --ticks 5 --remember",
        &address,
    ));
    assert_eq!(entries(&arena, "full", "chaser"), [0, 4 << 20]);
}
