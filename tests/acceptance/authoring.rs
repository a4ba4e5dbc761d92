//! From an empty folder outside the checkout to a team in a tournament, with the real toolchains.

use std::fs;

use serde_json::{Value, json};
use touchline_games::football::{Advice, Football, Instruction, Strategy};
use touchline_league::Choices;
use touchline_match::{Input, Seed, Side};
use touchline_sandbox::{Frame, PlayOptions};

use crate::arena::{Arena, Ran, assert_has, checkout, column};
use crate::shared::Lock;

/// New Rust teams share a target folder, so that the SDK's dependencies are compiled once.
pub static CARGO: Lock = Lock("new-teams");

#[test]
fn each_language_gets_from_nothing_to_a_tournament_and_all_play_alike() {
    let (arena, _cargo) = (Arena::new(), CARGO.lock());
    let digests = ["rust", "c", "python"].map(|language| {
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
    assert!(digests[0] == digests[1] && digests[0] == digests[2], "{digests:?}");

    let table = arena.json("tournament run cup --against wanderer --rounds 3");
    assert_eq!(column(&table, "won"), json!([6, 6, 6]));
    arena.ok("tournament run hard 'my python' playbook --rounds 1");
    let id = arena.json("matches hard")[0]["id"].clone();
    assert_has(&arena.ok(&format!("replay {id} --logs")).stdout, &[" my python@1: conceded\n"]);
}

#[test]
fn the_three_sdks_have_the_same_view_commands_hooks_and_imports() {
    let arena = Arena::new().with(&["parity", "parity-c", "parity-python", "angles"]);
    let league = arena.league();
    let advice = Advice { player: 2, strategy: Strategy::WingPlay, reasoning: "go wide, señor".into() };
    let inputs = [
        (30, Instruction::Order(5.try_into().unwrap())),
        (31, Instruction::Order(6.try_into().unwrap())),
        (50, Instruction::Advice(advice)),
    ];

    let [rust, c, python] = ["parity", "parity-c", "parity-python"].map(|team| {
        let teams = [arena.team("angles", ""), arena.team(team, ":offset=3")];
        let mut playable = league.matches().between(&teams, &Choices::default(), Seed::from_bits(4)).unwrap();
        playable.spec.inputs =
            inputs.clone().map(|(tick, instruction)| Input::new(tick, Side::Right, &instruction)).into();
        let (mut drawings, mut views) = (Vec::new(), Vec::new());
        let mut spectator = |frame: Frame<'_>| {
            drawings.extend_from_slice(&frame.shown[Side::Right].drawings);
            views.push(frame.state.of::<Football>().unwrap().game().views()[Side::Right]);
        };
        let played = league
            .matches()
            .play(&playable, PlayOptions { spectator: Some(&mut spectator), ..PlayOptions::default() })
            .unwrap();
        assert_eq!(played.outcome.faults, []);
        (played.reports[Side::Right].log.lines(), played.outcome.digest, drawings, views)
    });
    for twin in [&c, &python] {
        rust.0.iter().zip(&twin.0).for_each(|(line, same)| assert_eq!(line, same));
        assert!(rust == *twin);
    }

    // And what they all see is what the host meant.
    let (log, _, drawings, views) = rust;
    let text = Vec::from_iter(log.iter().map(|line| line.text.as_str())).join("\n");
    assert_has(
        &text,
        &[
            "start 3 9 ",
            "\npoint\n",
            "\nwon\n",
            "\nlost\n",
            "\nadvice 2 6 go wide, señor\n",
            "\nend ",
            "\nnobody\n",
            "\nsaw ",
            "\nthought 50 2 6 go wide, señor\n",
        ],
    );
    assert_eq!(drawings.len(), 3 * views.len().div_ceil(37));
    let view = &views[74];
    let numbers = |label: &str, values: &[f32]| {
        values.iter().fold(label.to_owned(), |line, &value| format!("{line} {}", (f64::from(value) * 1000.0) as i64))
    };
    let (ball, flight) = (view.ball, view.flight());
    let mut expected = vec![
        numbers("match", &[74.0, 10_800.0, 0.0, 0.0, 7.0]),
        numbers("ball", &[ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y, ball.height, ball.climb]),
        numbers(
            "more",
            &[0.0, 8.0, view.last_touch().map_or(-1.0, |player| player as f32), view.ticks_to_nudge as f32],
        ),
        numbers("flight", &[flight.end.x, flight.end.y, flight.ticks as f32, flight.fate as u8 as f32]),
    ];
    for player in 0..8 {
        let (position, velocity, point) = (view.position(player), view.velocity(player), view.meeting_point(player));
        let own = Some(player).filter(|&player| player < 4);
        let (sector, ticks) = own
            .and_then(|own| view.order(own))
            .map_or((-1.0, 0.0), |(sector, ticks)| (u8::from(sector).into(), ticks.into()));
        let strategy = own.and_then(|own| view.strategy(own)).map_or(-1.0, |strategy| strategy as u8 as f32);
        let confidence = view.interception(player).map_or(-1.0, |interception| interception.confidence);
        expected.extend([
            numbers(
                "player",
                &[player as f32, (player % 4).min(2) as f32, position.x, position.y, velocity.x, velocity.y],
            ),
            numbers(
                "chance",
                &[
                    view.wait[player],
                    view.can_play(player).into(),
                    point.x,
                    point.y,
                    view.ticks_to_ball(player),
                    confidence,
                ],
            ),
            numbers("plan", &[view.ticks_to_end[player], strategy, sector, ticks]),
        ]);
    }
    assert_eq!((1..4).filter_map(|player| view.order(player)).count(), 2);
    assert_has(&text, &[&expected.join("\n")]);
}

#[test]
fn the_tutorial_builds_and_ends_by_beating_chaser() {
    let (arena, _cargo) = (Arena::new(), CARGO.lock());
    arena.ok("new rovers");
    let tutorial = fs::read_to_string(checkout("docs/tutorial.md")).unwrap();
    let listings = Vec::from_iter(tutorial.split("```rust\n").skip(1).map(|rest| rest.split("```").next().unwrap()));
    assert_eq!(listings.len(), 2);

    arena.ok("build rovers -o v0.wasm");
    for (number, listing) in (1..).zip(listings) {
        let built = arena.write("rovers/src/lib.rs", listing).ok(&format!("build rovers -o v{number}.wasm"));
        assert!(!built.stderr.contains("warning"), "{}", built.stderr);
    }
    let verdicts = ["v0.wasm chaser", "v1.wasm v0.wasm", "v2.wasm chaser"]
        .map(|teams| arena.json(&format!("compare {teams} -s 1"))["verdict"].clone());
    assert_eq!(verdicts, ["not-better", "better", "better"]);
}

#[test]
fn a_compilers_messages_come_through_and_the_old_component_stays() {
    let (arena, _cargo) = (Arena::new(), CARGO.lock());
    let cases = [
        ("rust", "src/lib.rs", "fn f() -> u8 { \"x\" }", ["error[E0308]", "src/lib.rs:1"]),
        ("c", "team.c", "int f(void) { return undeclared; }", ["undeclared identifier", "team.c:1"]),
        ("python", "team.py", "def f(:", ["SyntaxError", "team.py"]),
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
    for (language, command) in
        [("rust", "rustup.rs"), ("c", "apt install clang lld wasi-libc"), ("python", "pip install 'componentize-py")]
    {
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
    arena.refuses("new snake --game classic --lang python", &["classic has no template in python", "rust, c"]);
    arena.refuses("new both --game football --lang classic-c", &["football has no template in classic-c"]);
    assert_eq!(arena.run("new chess --game chess").code, Some(2));
    assert!(!arena.path("snake").exists());
}
