//! Whatever cuts a run short, the same command finishes it with the results of an uninterrupted one.

use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use touchline_match::{Seed, Stream};

use crate::arena::{Arena, BINARY, Ran, assert_has};

const RUN: &str = "tournament run cup chaser wanderer playbook chaser:name=twin --rounds 100 --ticks 1500 -s 3";
const MATCHES: u64 = 1200;

fn results(arena: &Arena) -> [Value; 2] {
    [arena.json("matches cup"), arena.json("leaderboard cup")]
}

fn uninterrupted() -> &'static [Value; 2] {
    static RESULTS: std::sync::LazyLock<[Value; 2]> = std::sync::LazyLock::new(|| {
        let arena = Arena::new();
        arena.ok(RUN);
        results(&arena)
    });
    &RESULTS
}

fn start(arena: &Arena, line: &str) -> Child {
    arena.command(line).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
}

fn played(arena: &Arena) -> u64 {
    arena.json("tournament list")[0]["played"].as_u64().unwrap_or(0)
}

/// Waits on what has been stored rather than on the clock, so that a slow machine tests the same.
fn await_more_than(arena: &Arena, matches: u64, child: &mut Child) {
    while played(arena) <= matches {
        assert!(child.try_wait().unwrap().is_none(), "the run ended early");
    }
}

#[test]
fn killed_at_twenty_random_moments() {
    let (expected, arena) = (uninterrupted(), Arena::new());
    let mut random = Stream::new(Seed::default(), &[]);
    for kill in 0..20 {
        let before = played(&arena);
        let mut child = start(&arena, &format!("{RUN} --jobs {}", 1 + kill % 2));
        // The first few fall while the database and the tournament are being made.
        if kill >= 6 {
            await_more_than(&arena, before, &mut child);
        }
        sleep(Duration::from_micros(random.bits() % 30_000));
        child.kill().unwrap();
        assert_eq!(child.wait().unwrap().code(), None, "it was still running");
        assert!(played(&arena) >= before);
    }
    assert!((14..MATCHES).contains(&played(&arena)));
    arena.ok(RUN);
    assert!(results(&arena) == *expected);
}

#[test]
fn interrupted_by_ctrl_c() {
    let (expected, arena) = (uninterrupted(), Arena::new());
    let mut child = start(&arena, RUN);
    await_more_than(&arena, 0, &mut child);
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130));
    assert_has(&String::from_utf8_lossy(&ended.stderr), &["`touchline tournament run cup` plays the rest"]);

    assert_has(&arena.ok("leaderboard").stderr, &["provisional"]);
    arena.ok("tournament run cup");
    assert!(results(&arena) == *expected);
}

#[test]
fn stopped_by_a_disk_that_takes_no_more() {
    let (expected, arena) = (uninterrupted(), Arena::new());
    let script = format!("trap '' XFSZ; ulimit -f 600; exec \"$0\" {RUN}");
    let full = Ran::of(arena.program("bash").args(["-c", &script, BINARY]));
    assert_eq!(full.code, Some(1), "{full:?}");
    assert_has(&full.stderr, &["plays the rest", "error: the database touchline.db cannot be used", "disk"]);

    assert!((1..MATCHES).contains(&played(&arena)));
    arena.ok(RUN);
    assert!(results(&arena) == *expected);
}

#[test]
fn shared_with_a_second_runner_a_submitter_and_readers() {
    let (expected, arena) = (uninterrupted(), Arena::new().with(&["chaser"]));
    let mut runners = [start(&arena, RUN), start(&arena, RUN)];
    await_more_than(&arena, 0, &mut runners[0]);
    for number in 0..5 {
        arena.ok(&format!("submit chaser.wasm --name team-{number}"));
        let table = arena.json("leaderboard cup");
        let total = |field: &str| table.as_array().unwrap().iter().map(|row| row[field].as_u64().unwrap()).sum::<u64>();
        assert_eq!((total("won"), total("goals_for")), (total("lost"), total("goals_against")));
    }
    for runner in runners {
        let ended = runner.wait_with_output().unwrap();
        assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
    }
    assert!(results(&arena) == *expected);
}

#[test]
fn eight_processes_start_on_one_new_database() {
    for _ in 0..5 {
        let arena = Arena::new().with(&["chaser"]);
        let line = |number: usize| match number % 4 {
            0 => "tournament run cup chaser wanderer --rounds 1 --ticks 50".into(),
            1 => "teams".into(),
            _ => format!("submit chaser.wasm --name team-{number}"),
        };
        for child in Vec::from_iter((0..8).map(|number| start(&arena, &line(number)))) {
            let ended = child.wait_with_output().unwrap();
            assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
        }
        assert_eq!((arena.json("teams").as_array().unwrap().len(), played(&arena)), (4, 2));
    }
}
