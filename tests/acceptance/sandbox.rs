//! One real component for each way of misbehaving.

use std::net::{TcpListener, UdpSocket};

use serde_json::{Value, json};
use touchline_games::REGISTRY;
use touchline_sandbox::{Compiler, Component, Config, Sandbox};

use crate::arena::{Arena, BINARY, Ran, assert_has, column, scratch};
use crate::teams;

/// A team, and its fault's kind, tick (where that is fixed) and message.
const FAULTY: [(&str, &str, Option<u64>, &str); 15] = [
    ("loop_in_start_up", "fuel", Some(0), "all 1000000000 fuel"),
    ("loop_in_hook", "fuel", None, "all 100000000 fuel"),
    ("loop_in_tick", "fuel", Some(5), "all 30000000 fuel"),
    ("host_call_flood", "fuel", Some(0), "all 30000000 fuel"),
    ("panic", "panic", Some(7), "no tactics for tick 7"),
    ("assertion", "panic", Some(4), "Assertion failed: view->tick < 4"),
    ("socket_opener", "panic", None, "Error"),
    ("recursion", "stack", Some(3), "1024 KiB of stack"),
    ("memory_hog", "memory", Some(15), "the limit is 128 MiB"),
    ("many_memories", "memory", Some(0), "the limit is 128 MiB"),
    ("empty_memories", "memory", Some(0), "memory count too high"),
    ("handle_flood", "memory", Some(0), "more than 4096 handles"),
    ("huge_reply", "contract", Some(0), "more than 4 MiB in one call"),
    ("short_reply", "contract", Some(0), "returned 84 bytes"),
    ("out_of_bounds", "trap", Some(0), "out of bounds"),
];
const HARMLESS: [&str; 5] = ["not_finite", "log_flood", "sleeper", "file_opener", "loop_after_whistle"];

fn against_chaser(team: &str, rest: &str) -> Value {
    Arena::new().with(&[team]).json(&format!("match {team}.wasm chaser -s 1 {rest}"))
}

fn log(played: &Value) -> Vec<&str> {
    played["logs"].as_array().unwrap().iter().map(|line| line["text"].as_str().unwrap()).collect()
}

#[test]
fn each_fault_forfeits_with_its_kind_tick_and_message() {
    for (team, kind, tick, message) in FAULTY {
        let played = against_chaser(team, "");
        let fault = &played["faults"][0];
        assert_eq!((&played["score"], &played["result"]), (&json!([0, 7]), &json!(["loss", "win"])), "{team}");
        assert_eq!((&fault["team"], &fault["kind"]), (&json!(0), &json!(kind)), "{team}: {fault}");
        assert_eq!(fault["tick"], tick.map_or(played["ticks"].clone(), Value::from), "{team}");
        assert_has(fault["message"].as_str().unwrap(), &[message]);
    }
}

#[test]
fn a_panic_shows_its_own_message_and_functions_and_cannot_touch_the_terminal() {
    let shown = Arena::new().with(&["panic"]).ok("match chaser panic.wasm").stdout;
    assert_has(
        &shown,
        &[
            "panic forfeited on tick 7",
            "no tactics for tick 7\\u{1b}[2J (at ",
            "panic.rs:",
            ")\n    in panic::choose_tactics\n",
        ],
    );
    assert!(!shown.contains('\u{1b}'));
    assert_eq!(against_chaser("recursion", "")["faults"][0]["backtrace"][1], "deeper");
}

#[test]
fn if_both_fault_on_one_tick_both_lose() {
    let arena = Arena::new().with(&["panic"]);
    let played = arena.json("match panic.wasm panic.wasm");
    assert_eq!((&played["score"], &played["result"]), (&json!([0, 0]), &json!(["loss", "loss"])));
    let table = arena.json("tournament run cup panic.wasm panic.wasm:name=twin --rounds 1");
    assert_eq!(
        [column(&table, "lost"), column(&table, "forfeits"), column(&table, "rating")],
        [json!([2, 2]), json!([2, 2]), json!([1500.0, 1500.0])]
    );
}

#[test]
fn a_fault_after_the_final_whistle_changes_nothing() {
    let (late, plain) = (against_chaser("loop_after_whistle", ""), against_chaser("chaser", ""));
    assert_eq!((&late["faults"], &late["digest"], &late["score"]), (&json!([]), &plain["digest"], &plain["score"]));
}

#[test]
fn commands_that_are_not_finite_are_the_same_as_standing_still() {
    let played = against_chaser("not_finite", "");
    assert_eq!((&played["faults"], &played["digest"]), (&json!([]), &against_chaser("burner", "")["digest"]));
}

#[test]
fn fuel_that_is_saved_can_be_spent_later_but_only_up_to_the_bank() {
    let arena = Arena::new().with(&["burner"]);
    let ends = |burning: &str| {
        let played = arena.json(&format!("match burner.wasm:{burning} burner.wasm --fuel 100000 --ticks 200"));
        (played["faults"][0]["kind"].clone(), played["ticks"].as_u64().unwrap())
    };
    assert_eq!(ends("fuel=60000"), (Value::Null, 200));
    assert_eq!(ends("fuel=600000,every=10"), (Value::Null, 200));
    assert_eq!(ends("fuel=2000000,every=100"), (json!("fuel"), 0));
    let (kind, tick) = ends("fuel=200000");
    assert!(kind == "fuel" && (3..30).contains(&tick), "the bank runs down: {kind} {tick}");
}

#[test]
fn a_log_is_cut_at_a_mebibyte_which_is_no_fault() {
    let played = against_chaser("log_flood", "--logs");
    let lines = log(&played);
    let (marker, kept) = lines.split_last().unwrap();
    assert_eq!((&played["faults"], *marker), (&json!([]), "[the log is cut here, at its limit of 1 MiB]"));
    assert_eq!(kept.join("\n").len(), 1 << 20);
    assert_eq!(played["logs"][3]["tick"], 3);
}

#[test]
fn clocks_show_match_time_sleep_takes_none_and_entropy_follows_the_seed() {
    let played = against_chaser("sleeper", "--logs --ticks 200");
    let clocks = Vec::from_iter(log(&played).into_iter().map(|line| line.rsplit_once(' ').unwrap().0));
    assert_eq!(clocks, ["0 0.50", "1 1.50", "2 2.50"]);
    assert_eq!(played, against_chaser("sleeper", "--logs --ticks 200"));
    let reseeded = Arena::new().with(&["sleeper"]).json("match sleeper.wasm chaser -s 2 --logs --ticks 200");
    assert_ne!(log(&played), log(&reseeded));
}

#[test]
fn the_machines_files_and_environment_are_out_of_reach() {
    let arena = Arena::new().with(&["file_opener"]);
    arena.write("secret.txt", "the other team's plan");
    for options in [String::new(), format!(":path={}", arena.path("secret.txt").display())] {
        let played = arena.json(&format!("match file_opener.wasm{options} chaser --ticks 5 --logs"));
        assert_eq!(log(&played), ["read denied, write got, environment denied"]);
    }
    assert!(!arena.path("learned.txt").exists());
}

#[test]
fn there_is_no_network_and_an_exception_has_pythons_own_frames() {
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind(tcp.local_addr().unwrap()).unwrap();
    let port = tcp.local_addr().unwrap().port();
    let played =
        Arena::new().with(&["socket_opener"]).json(&format!("match socket_opener.wasm:port={port} chaser --logs"));
    assert_eq!(log(&played), ["SOCK_STREAM denied", "SOCK_DGRAM denied"]);
    tcp.set_nonblocking(true).and(udp.set_nonblocking(true)).unwrap();
    assert!(tcp.accept().is_err() && udp.recv(&mut [0; 8]).is_err());

    let fault = &played["faults"][0];
    assert_eq!((&fault["tick"], &fault["message"]), (&json!(6), &json!("ValueError: no tactics")));
    assert_has(&fault["backtrace"].to_string(), &["[\"choose_tactics (team.py:", "\"SocketOpener.play (team.py:"]);
}

#[test]
fn a_module_that_is_slow_or_heavy_to_compile_is_refused() {
    // Thousands of values that stay live through thousands of loops.
    let locals = 3000;
    let loops: String = (0..20_000)
        .map(|at| format!("(loop (br_if 0 (local.tee {} (i32.load (local.get {})))))", at % locals, at * 7 % locals))
        .collect();
    let tangle = format!("(func (local {}) {loops})", "i32 ".repeat(locals));
    let arena = Arena::new();
    arena.write(
        "slow.wasm",
        teams::from_wat(&format!("(func $tick (result i32) global.get $standing) {}", tangle.repeat(8))),
    );
    arena.refuses("submit slow.wasm --compile-time 1", &["slow.wasm takes more than the limit of 1 s"]);
    arena.refuses("submit slow.wasm --compile-memory 128", &["slow.wasm takes more than the limit of 128 MiB"]);
}

#[test]
fn the_watchdog_leaves_a_match_unplayed_and_names_the_slow_team() {
    let arena = Arena::new().with(&["burner"]);
    let slow = "burner.wasm:fuel=500000000000,name=sloth --fuel 1000000000000";
    let ran =
        arena.run(&format!("tournament run cup chaser wanderer {slow} --rounds 2 --ticks 300 --watchdog 1 --json"));
    assert_eq!(ran.code, Some(1));
    assert_has(&ran.stderr, &["left unplayed", "sloth, in match", "the watchdog stopped it after 1 s"]);
    let sloth = ran.json().as_array().unwrap().iter().find(|row| row["team"] == "sloth").unwrap().clone();
    assert_eq!((&sloth["played"], &sloth["forfeits"]), (&json!(0), &json!(0)));
    assert_eq!(arena.json("tournament list")[0]["played"], 4);
}

#[test]
fn a_tournament_of_them_all_finishes_in_bounded_memory_and_leaves_honest_results_alone() {
    let rogues = Vec::from_iter(FAULTY.map(|case| case.0).into_iter().chain(HARMLESS));
    let arena = Arena::new().with(&rogues);
    let files = Vec::from_iter(rogues.iter().map(|team| format!("{team}.wasm"))).join(" ");
    let honest = "chaser playbook wanderer --rounds 1 --ticks 900 -s 5 --jobs 2";
    // With a cold cache, so that compiling counts too.
    let line = format!("-f %M -o peak {BINARY} tournament run mixed {files} {honest} --cache cold");
    let ran = Ran::of(arena.program("time").args(line.split(' ')));
    assert_eq!(ran.code, Some(0), "{ran:?}");
    let kibibytes: u64 = arena.read("peak").trim().parse().unwrap();
    println!("the largest process peaked at {} MiB", kibibytes >> 10);
    assert!(kibibytes < 1_000_000_000 / 1024);

    arena.ok(&format!("tournament run clean {honest}"));
    let among_honest = |name: &str| {
        let mut matches = arena.json(&format!("matches {name}")).as_array().unwrap().clone();
        matches.retain(|one| {
            one["teams"].as_array().unwrap().iter().all(|team| honest.split(' ').any(|word| team == word))
        });
        Vec::from_iter(matches.iter().map(|one| json!([one["teams"], one["score"], one["digest"], one["stats"]])))
    };
    assert_eq!((among_honest("mixed").len(), among_honest("mixed")), (6, among_honest("clean")));
    assert_eq!(arena.json("tournament show mixed")["played"], 23 * 22);
    arena.ok("verify mixed");
}

#[test]
fn loaded_components_are_bounded_in_bytes() {
    let limit = 8 << 20;
    let cache = tempfile::tempdir_in(scratch("")).unwrap();
    let sandbox = Sandbox::new(
        REGISTRY,
        Config { loaded_bytes: limit, ..Config::new(cache.path().join("cache"), Compiler::InProcess) },
    )
    .unwrap();
    let large = |number: usize| {
        let data =
            format!("(memory $more 16) (data (memory $more) (i32.const 0) \"{number}{}\")", "x".repeat(1_000_000));
        Component::new(REGISTRY, teams::from_wat(&format!("(func $tick (result i32) global.get $standing) {data}")))
            .unwrap()
    };
    let components = Vec::from_iter((0..30).map(large));
    for component in components.iter().chain(&components) {
        sandbox.describe(&sandbox.load(component).unwrap()).unwrap();
        assert!(sandbox.loaded_bytes() <= limit);
    }
    assert!(sandbox.loaded_bytes() > limit / 2);
}

#[test]
fn a_cache_that_others_can_write_to_is_refused_and_a_damaged_one_is_mended() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    let (arena, line) = (Arena::new(), "match chaser wanderer -s 1 --cache own");
    let played = arena.json(line);
    for file in fs::read_dir(arena.path("own")).unwrap() {
        fs::write(file.unwrap().path(), "damaged").unwrap();
    }
    assert_eq!(arena.json(line), played);
    fs::set_permissions(arena.path("own"), fs::Permissions::from_mode(0o777)).unwrap();
    arena.refuses(line, &["other users can write to it", "TOUCHLINE_CACHE"]);
}
