//! Whatever cuts a run short, the same command finishes it with the results of an uninterrupted one.
//!
//! Half of the matches need one answer from an advisor, so a run cannot end while the test's service holds some back.

use std::process::{Child, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustix::process::{Pid, Signal, kill_process};

use crate::arena::{Arena, BINARY, Ran, assert_has};
use crate::service::{Reply, Service};
use crate::shared::once;
use crate::site::eventually;

const CUP: &str = "tournament run cup chaser wanderer playbook chaser:name=twin -p 99 --ticks 800 -s 3";
const ROUNDS: u64 = 40;
const MATCHES: u64 = 12 * ROUNDS;

fn answering(requests: usize) -> Service {
    let service = Service::new(|_| Reply::advising("Wing Play"));
    service.answer_only(requests);
    service
}

fn advised(service: &Service) -> String {
    format!("{CUP} --rounds {ROUNDS} --advisor --advisor-no-vision {}", service.url())
}

fn uninterrupted() -> Vec<u8> {
    once("uninterrupted", || {
        let arena = Arena::new();
        arena.ok(&advised(&answering(usize::MAX)));
        arena.results()
    })
}

fn start(arena: &Arena, line: &str) -> Child {
    arena.command(line).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Without a rest, so that what the test does next falls in the middle of things.
#[track_caller]
fn runs_until(child: &mut Child, condition: impl Fn() -> bool) {
    while !condition() {
        assert!(child.try_wait().unwrap().is_none(), "the run ended early");
        std::thread::yield_now();
    }
}

#[track_caller]
fn kill(mut child: Child) {
    child.kill().unwrap();
    assert_eq!(child.wait().unwrap().code(), None, "it was still running");
}

#[test]
fn killed_at_twenty_moments() {
    let (expected, arena) = (uninterrupted(), Arena::new());
    // The first few fall while the database and the tournament are being made.
    let sizes =
        || ["touchline.db", "touchline.db-wal"].map(|file| arena.path(file).metadata().map_or(0, |it| it.len()));
    for _ in 0..6 {
        let (before, service) = (sizes(), answering(0));
        let mut child = start(&arena, &advised(&service));
        runs_until(&mut child, || sizes() != before || !service.requests().is_empty());
        kill(child);
    }
    for moment in 1..=14 {
        let (before, answers) = (arena.played(), Arc::new(AtomicUsize::new(0)));
        let counted = answers.clone();
        let service = Service::new(move |_| {
            counted.fetch_add(1, Ordering::Relaxed);
            Reply::advising("Wing Play")
        });
        service.answer_only(1);
        let mut child = start(&arena, &format!("{} --jobs {}", advised(&service), 1 + moment % 2));
        runs_until(&mut child, || arena.played() > before);
        service.answer_only(15);
        runs_until(&mut child, || answers.load(Ordering::Relaxed) > moment);
        kill(child);
        assert!(arena.played() > before);
    }
    assert!(arena.played() < MATCHES);
    arena.ok(&advised(&answering(usize::MAX)));
    assert!(arena.results() == expected);
}

#[test]
fn interrupted_by_ctrl_c() {
    let (expected, arena, service) = (uninterrupted(), Arena::new(), answering(1));
    let mut child = start(&arena, &advised(&service));
    runs_until(&mut child, || arena.played() > 0);
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    // It waits for the answers that it has asked for, and gets one too few to finish the tournament.
    service.answer_only(MATCHES as usize / 2 - 1);
    eventually(|| child.try_wait().unwrap().is_some());
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130));
    assert_has(&String::from_utf8_lossy(&ended.stderr), &["`touchline tournament run cup --advisor` plays the rest"]);

    assert_has(&arena.ok("leaderboard").stderr, &["provisional"]);
    service.release();
    arena.ok("tournament run cup --advisor");
    assert!(arena.results() == expected);
}

#[test]
fn stopped_by_a_disk_that_takes_no_more() {
    let (whole, arena) = (Arena::new(), Arena::new());
    whole.ok(&format!("{CUP} --rounds 100"));
    arena.ok(&format!("{CUP} --rounds 1"));
    // The new fixtures fit, and their results do not.
    let script = "trap '' XFSZ; ulimit -f 400; exec \"$0\" tournament extend cup --rounds 100";
    let full = Ran::of(arena.program("bash").args(["-c", script, BINARY]));
    assert_eq!(full.code, Some(1), "{full:?}");
    let resume = "`touchline tournament run cup` plays the rest";
    assert_has(&full.stderr, &[resume, "error: the database touchline.db cannot be used", "disk"]);

    assert!((12..1200).contains(&arena.played()));
    arena.ok("tournament run cup");
    assert!(arena.results() == whole.results());
}

#[test]
fn shared_with_a_second_runner_a_submitter_and_readers() {
    let (expected, arena, service) = (uninterrupted(), Arena::new().with(&["chaser"]), answering(1));
    let mut runners = [(); 2].map(|()| start(&arena, &advised(&service)));
    runs_until(&mut runners[0], || arena.played() > 0);
    for number in 1..=5 {
        service.answer_only(40 * number);
        arena.ok(&format!("submit chaser.wasm --name team-{number}"));
        let table = arena.json("leaderboard cup");
        let total = |field: &str| table.as_array().unwrap().iter().map(|row| row[field].as_u64().unwrap()).sum::<u64>();
        assert_eq!((total("won"), total("goals_for")), (total("lost"), total("goals_against")));
    }
    assert!(arena.played() < MATCHES);
    service.release();
    for runner in runners {
        let ended = runner.wait_with_output().unwrap();
        assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
    }
    assert!(arena.results() == expected);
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
        assert_eq!((arena.json("teams").as_array().unwrap().len(), arena.played()), (4, 2));
    }
}
