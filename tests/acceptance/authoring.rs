//! From an empty folder outside the checkout to a team in a tournament, with the real toolchains.

use std::fs;

use serde_json::{Value, json};

use crate::arena::{Arena, Ran, assert_has, column};
use crate::shared::Lock;

/// New Rust teams share a target folder.
pub static CARGO: Lock = Lock("new-teams");

#[test]
fn each_language_gets_from_nothing_to_a_tournament_and_all_play_alike() {
    let (arena, _cargo) = (Arena::new(), CARGO.lock());
    let digests = ["rust", "c", "python", "js"].map(|language| {
        assert_has(
            &arena.ok(&format!("new 'my {language}' --lang {language}")).stdout,
            &[&format!("touchline build 'my {language}'")],
        );
        let mentions = Ran::of(arena.program("grep").args(["-rlF", env!("CARGO_MANIFEST_DIR"), "."]));
        assert_eq!(mentions.stdout, "");

        arena.ok(&format!("build 'my {language}' -o {language}.wasm"));
        let checked = arena.json(&format!("check {language}.wasm"));
        assert_eq!(
            column(&checked["steps"], "step"),
            json!(["component", "api", "imports", "name", "match", "fuel", "memory"])
        );
        assert_eq!(column(&checked["steps"], "grade"), Value::from(vec!["ok"; 7]));
        assert_eq!(arena.json(&format!("submit {language}.wasm"))["name"], format!("my {language}"));

        let matches = ["chaser -s 1", "wanderer -s 2", "playbook -s 3"];
        matches.map(|rest| arena.json(&format!("match 'my {language}' {rest}"))["digest"].clone())
    });
    assert!(digests.iter().all(|digests_of| *digests_of == digests[0]), "{digests:?}");

    let table = arena.json("tournament run cup --against wanderer --rounds 3");
    assert_eq!(column(&table, "won"), json!([6, 6, 6, 6]));
    arena.ok("tournament run hard 'my python' playbook --rounds 1");
    let id = arena.json("matches hard")[0]["id"].clone();
    assert_has(&arena.ok(&format!("replay {id} --logs")).stdout, &[" my python@1: conceded\n"]);
}

#[test]
fn a_compilers_messages_come_through_and_the_old_component_stays() {
    let (arena, _cargo) = (Arena::new(), CARGO.lock());
    let cases = [
        ("rust", "src/lib.rs", "fn f() -> u8 { \"x\" }", ["error[E0308]", "src/lib.rs:1"]),
        ("c", "team.c", "int f(void) { return undeclared; }", ["undeclared identifier", "team.c:1"]),
    ];
    for (language, file, source, wanted) in cases {
        arena.ok(&format!("new {language} --lang {language}"));
        let built = arena
            .write(&format!("{language}/{file}"), source)
            .write("old.wasm", "old")
            .run(&format!("build {language} -o old.wasm"));
        assert_eq!((built.code, arena.read("old.wasm").as_str()), (Some(1), "old"));
        assert_has(&built.stderr, &[wanted[0], wanted[1], "failed; its messages are above"]);
    }
}

#[test]
fn a_missing_tool_or_target_gets_the_command_that_installs_it() {
    let arena = Arena::new();
    for (language, command) in [("rust", "rustup.rs"), ("c", "apt install clang lld wasi-libc")] {
        arena.ok(&format!("new {language} --lang {language}"));
        let built = Ran::of(arena.command(&format!("build {language}")).env("PATH", ""));
        assert_eq!(built.code, Some(1));
        assert_has(&built.stderr, &["is not installed", command]);
    }

    // A rustc whose WebAssembly libraries are not there, and a clang that cannot link.
    fs::create_dir(arena.path("bin")).unwrap();
    for (tool, script) in [("rustc", "echo /nowhere/lib"), ("clang", "exit 1")] {
        arena.write(&format!("bin/{tool}"), format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(arena.path("bin").join(tool), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    }
    for (language, command) in [("rust", "rustup target add wasm32-unknown-unknown"), ("c", "libclang-rt-dev-wasm32")] {
        assert_has(
            &Ran::of(arena.command(&format!("build {language}")).env("PATH", arena.path("bin"))).stderr,
            &["WebAssembly", command],
        );
    }
}

#[test]
fn new_and_build_overwrite_nobodys_work() {
    let arena = Arena::new();
    arena.ok("new mine --lang c");
    let source = arena.read("mine/team.c");
    arena.refuses("new mine --lang python", &["mine exists"]);
    arena.refuses("build mine -o mine/team.c", &["not a .wasm file"]);
    arena.refuses("build mine/sdk", &["not a team's folder"]);
    arena.refuses("build absent", &["absent"]);
    assert_eq!(arena.read("mine/team.c"), source);
}

#[test]
fn check_shows_a_fault_and_warns_near_a_limit() {
    let arena = Arena::new().with(&["panic", "chaser"]);
    let failed = arena.run("check panic.wasm");
    assert_eq!(failed.code, Some(1));
    assert_has(
        &failed.stdout,
        &[
            "ok       api        football, version 1.0.0",
            "FAILED   match      a panic fault on tick 7",
            "in panic::choose_tactics",
        ],
    );

    let checked = arena.json("check chaser.wasm");
    let average = checked["steps"][5]["detail"]
        .as_str()
        .unwrap()
        .split([':', ','])
        .nth(1)
        .unwrap()
        .trim()
        .parse::<u64>()
        .unwrap();
    assert_has(&arena.ok(&format!("check chaser.wasm --fuel {}", average * 11 / 10)).stdout, &["warning  fuel"]);
}

#[test]
fn a_trace_has_every_tick_and_the_summary_agrees_with_it() {
    let arena = Arena::new();
    let shown = arena.ok("match planner chaser -s 1 -p 1 --trace trace.jsonl").stdout;
    let lines: Vec<Value> = arena.read("trace.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(column(&lines.clone().into(), "tick"), Value::from_iter(0..lines.len()));
    assert_has(
        &shown,
        &[
            "planner 1 - 0 chaser",
            &format!("{}  1-0    planner", lines.len()),
            "Possession",
            "Passes",
            "Shots",
            "Peak fuel",
        ],
    );

    let [left, right] = [0, 1].map(|side| &lines.last().unwrap()["teams"][side]);
    assert_eq!(
        (&left["view"]["ball"]["fate"], &right["view"]["ball"]["fate"]),
        (&json!("goal-for"), &json!("goal-against"))
    );
    assert_eq!(
        left["view"]["us"][2]["position"]["x"].as_f64(),
        right["view"]["them"][2]["position"]["x"].as_f64().map(|x| -x)
    );
    assert_eq!(
        (&left["commands"][0]["strategy"], &right["commands"][0]["action"]),
        (&json!("goalkeeping"), &json!("kick"))
    );
}

#[test]
fn a_new_team_is_for_the_game_that_is_named() {
    let arena = Arena::new();
    for (language, source) in [("c", "main.c"), ("rust", "src/lib.rs")] {
        assert_has(&arena.ok(&format!("new long/{language} --game classic --lang {language}")).stdout, &["ruck"]);
        arena.ok(&format!("new short/{language} --lang classic-{language}"));
        assert_eq!(arena.read(&format!("long/{language}/{source}")), arena.read(&format!("short/{language}/{source}")));
    }
    arena.refuses("new snake --game classic --lang python", &["classic has no template in python", "js, rust, c"]);
    arena.refuses("new both --game football --lang classic-c", &["football has no template in classic-c"]);
    assert_eq!(arena.run("new chess --game chess").code, Some(2));
    assert!(!arena.path("snake").exists());
}
