//! Bad input gets one clear message and changes nothing.

use std::fs;

use crate::arena::{Arena, assert_has};
use crate::teams;

fn with_bad_files() -> Arena {
    let arena = Arena::new().with(&["chaser"]);
    let chaser = teams::bytes("chaser");
    let other_world = r#"(component (core module $m (func (export "f"))) (core instance $i (instantiate $m))
                         (func (export "greet") (canon lift (core func $i "f"))))"#;
    let newer = r#"(component (instance $i) (export "touchline:api/football-team@2.0.0" (instance $i)))"#;
    let hollow = r#"(component (instance $i) (export "touchline:api/football-team@1.0.0" (instance $i)))"#;
    let needy = r#"(component (import "acme:db/query" (instance (export "run" (func))))
                   (instance $i) (export "touchline:api/football-team@1.0.0" (instance $i)))"#;
    for (name, text) in
        [("greeter", other_world), ("newer", newer), ("hollow", hollow), ("needy", needy), ("plain", "(module)")]
    {
        arena.write(&format!("{name}.wasm"), wat::parse_str(text).unwrap());
    }
    arena.write("empty.wasm", "").write("notes.wasm", "4-4-2").write("cut.wasm", &chaser[..chaser.len() / 2]);
    fs::File::create(arena.path("huge.wasm")).unwrap().set_len(33 << 20).unwrap();
    fs::create_dir(arena.path("folder.wasm")).unwrap();
    arena
}

#[test]
fn a_file_that_is_no_team_is_refused_by_every_command() {
    let arena = with_bad_files();
    let cases = [
        ("absent", "there is no file"),
        ("folder", "is a folder"),
        ("empty", "is not a WebAssembly component"),
        ("notes", "is not a WebAssembly component"),
        ("cut", "is not valid WebAssembly"),
        ("huge", "limit of 32 MiB"),
        ("plain", "not a Touchline team: it exports nothing"),
        ("greeter", "not a Touchline team: it exports only greet"),
        ("hollow", "no function `describe`"),
        ("needy", "acme:db/query"),
        ("newer", "version 2.0.0 of the team API"),
    ];
    for (name, reason) in cases {
        let file = format!("{name}.wasm");
        for command in ["submit", "match chaser", "compare chaser", "tournament run cup chaser"] {
            arena.refuses(&format!("{command} {file}"), &[&file, reason]);
        }
        let checked = arena.run(&format!("check {file}"));
        assert_eq!(checked.code, Some(1));
        assert_has(&(checked.stdout + &checked.stderr), &[reason]);
    }
    assert!(!arena.path("touchline.db").exists());
}

#[test]
fn unknown_and_unusable_names_are_refused() {
    let arena = Arena::new().with(&["chaser"]);
    arena.refuses("match chaser planer", &["no team named \"planer\"", "did you mean \"planner\"?"]);
    arena.refuses("match chaser planner@2", &["bundled, and has no versions"]);
    arena.refuses("match chaser teams/mine", &["there is no file teams/mine"]);
    arena.refuses("match chaser planner:caution=1,5", &["\"5\" is not of the form name=value"]);
    arena.refuses("submit chaser.wasm --name ''", &["it is empty"]);
    arena.refuses("submit chaser.wasm --name mine@2", &["a version of a team"]);
    arena.refuses("submit chaser.wasm --name Planner", &["the name of a bundled team"]);
    arena.refuses("submit chaser.wasm --name 'a\u{1b}[2Jb'", &["invisible character \\u{1b}"]);
    arena.refuses("retire nobody", &["no submitted team named \"nobody\""]);
    arena.refuses("retire chaser", &["is a bundled team"]);
    arena.refuses("leaderboard", &["no tournament yet"]);
    arena.refuses("matches cup", &["no tournament named \"cup\""]);
    arena.refuses("tournament add cup chaser", &["no tournament named \"cup\""]);
    arena.refuses("replay 1", &["there is no match 1"]);
    arena.refuses("match chaser chaser --watch", &["needs a terminal"]);
    arena.refuses("match chaser chaser --trace no/such/folder", &["the trace no/such/folder cannot be written"]);
    assert!(!arena.path("touchline.db").exists());
}

#[test]
fn a_tournament_needs_two_teams_and_a_size_within_the_limit() {
    let arena = Arena::new().with(&["chaser"]);
    arena.refuses("tournament run cup", &["at least two teams", "the roster has none"]);
    arena.refuses("tournament run cup chaser", &["at least two teams", "only chaser was named"]);
    arena.refuses("tournament run cup chaser CHASER", &["chaser is entered twice"]);
    arena.refuses("tournament run cup --against chaser", &["nobody to play the pool"]);
    arena.refuses("tournament run cup chaser planner --rounds 4000000000", &["8000000000 matches", "limit"]);
    assert!(!arena.path("touchline.db").exists());

    arena.ok("submit chaser.wasm --name solo");
    arena.refuses("tournament run cup", &["the roster has only solo"]);
    assert_eq!(arena.json("tournament list"), serde_json::json!([]));
}

#[test]
fn wrong_usage_exits_with_2_and_names_the_cause() {
    let arena = Arena::new();
    let cases = [
        ("match chaser", "<TEAM>"),
        ("match chaser chaser -s 9007199254740992", "from 0 to 9007199254740991"),
        ("match chaser chaser -p 0", "--goals"),
        ("demo --jobs 0", "--jobs"),
        ("teams --as-of 2026-06-30", "its start or its end"),
        ("teams --as-of '01/02/2026 17:00'", "not a date and time"),
        ("teams --as-of '2026-10-25T02:30[Europe/Paris]'", "the clocks changed"),
    ];
    for (line, cause) in cases {
        let ran = arena.run(line);
        assert_eq!(ran.code, Some(2), "{line}");
        assert_has(&ran.stderr, &[cause]);
    }
}

#[test]
fn a_database_that_is_not_ours_or_is_newer_is_left_untouched() {
    let text = Arena::new().with(&["chaser"]);
    text.write("touchline.db", "name,grade\nAda,10\n".repeat(50));
    let foreign = Arena::new().with(&["chaser"]);
    foreign.sql("CREATE TABLE recipes (name TEXT)");
    let newer = Arena::new().with(&["chaser"]);
    newer.ok("submit chaser.wasm --name mine");
    newer.sql(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) \
         VALUES (99, '', 1, x'00', 0)",
    );

    for (arena, reason) in [
        (text, "not a Touchline database"),
        (foreign, "not a Touchline database"),
        (newer, "newer Touchline (format 99"),
    ] {
        let before = fs::read(arena.path("touchline.db")).unwrap();
        for line in ["teams", "submit chaser.wasm --name other", "demo", "leaderboard"] {
            arena.refuses(line, &["touchline.db", reason]);
        }
        assert!(fs::read(arena.path("touchline.db")).unwrap() == before);
        assert!(!arena.path("touchline.db-wal").exists());
    }
}
