use serde_json::{Value, json};

use crate::arena::{Arena, assert_has, column};

#[test]
fn the_demo_ranks_the_bundled_teams_and_can_be_run_again() {
    let arena = Arena::new();
    let shown = arena.ok("demo --rounds 2 -s 1").stdout;
    assert_has(&shown, &["demo: football round robin, 2 rounds, 220 matches, seed 1", "Won-drawn-lost", "4-0-0"]);
    let order = "planner playbook tree marker passer presser lobber impulse bunker chaser wanderer";
    assert_eq!(column(&arena.json("leaderboard"), "team"), json!(Vec::from_iter(order.split(' '))));
    arena.ok("demo --rounds 1 --ticks 10");
    assert_eq!(column(&arena.json("tournament list"), "name"), json!(["demo", "demo-2"]));
}

#[test]
fn the_table_adds_up_the_matches_and_each_is_the_match_that_its_seed_gives() {
    let arena = Arena::new();
    let table = arena.json("tournament run cup chaser wanderer chaser:name=twin --rounds 3 --ticks 300 -s 4");
    let matches = arena.json("matches cup");
    let matches = matches.as_array().unwrap();
    assert_eq!(matches.len(), 18);

    for pair in matches.chunks(2) {
        assert_eq!((&pair[0]["seed"], &pair[0]["teams"][0]), (&pair[1]["seed"], &pair[1]["teams"][1]));
    }
    for row in table.as_array().unwrap() {
        let own = || {
            matches.iter().flat_map(|one| [(one, 0), (one, 1)]).filter(|(one, side)| one["teams"][side] == row["team"])
        };
        let count = |result: &str| own().filter(|(one, side)| one["result"][side] == result).count();
        let goals = |shift: usize| own().map(|(one, side)| one["score"][side ^ shift].as_u64().unwrap()).sum::<u64>();
        let (won, drawn) = (count("win"), count("draw"));
        let fields = ["played", "won", "drawn", "lost", "goals_for", "goals_against", "points", "forfeits"];
        assert_eq!(
            Value::from_iter(fields.map(|field| row[field].clone())),
            json!([12, won, drawn, count("loss"), goals(0), goals(1), 3 * won + drawn, 0])
        );
        assert!(
            row["rating_low"].as_f64() < row["rating"].as_f64() && row["rating"].as_f64() < row["rating_high"].as_f64()
        );
    }
    assert!(table.as_array().unwrap().iter().any(|row| row["drawn"] != 0), "draws are exercised");

    let stored = matches.iter().find(|one| one["teams"] == json!(["wanderer", "chaser"])).unwrap();
    let again = arena.json(&format!("match wanderer chaser --ticks 300 -s {}", stored["seed"]));
    let replayed = arena.json(&format!("replay {}", stored["id"]));
    for field in
        ["teams", "versions", "seed", "score", "ticks", "digest", "result", "faults", "advice", "stats", "goals"]
    {
        assert!(
            !stored[field].is_null() && stored[field] == again[field] && stored[field] == replayed[field],
            "{field}"
        );
    }
}

#[test]
fn a_tournament_keeps_its_versions_and_refuses_other_settings() {
    let arena = Arena::new().with(&["wall", "lifter", "hoarder"]);
    arena.ok("submit wall.wasm --name mine");
    let command = "tournament run cup mine lifter.wasm chaser --rounds 2 --ticks 300 -s 9";
    let table = arena.json(command);

    arena.ok("submit hoarder.wasm --name mine");
    arena.sql("DELETE FROM results WHERE match_id > 3");
    let resumed = arena.ok(&format!("{command} --json"));
    assert_has(&resumed.stderr, &["mine plays as version 1, not version 2", "3 of 12 matches played"]);
    assert_eq!(resumed.json(), table);

    let differing = "tournament run cup mine@2 wanderer chaser --rounds 3 --ticks 301 -s 8 -p 2 --fuel 5000";
    let differences = [
        "--seed is 9, not 8",
        "--rounds is 2, not 3",
        "--goals is 7, not 2",
        "--ticks is 300, not 301",
        "--fuel is 3000000, not 5000",
        "mine plays as version 1, not version 2",
        "wanderer is not in it",
        "lifter is in it too",
    ];
    arena.refuses(differing, &differences);

    std::fs::remove_file(arena.path("lifter.wasm")).unwrap();
    arena.sql("DELETE FROM results");
    assert_eq!(arena.json("tournament run CUP --cache fresh"), table, "the database has its own copy of the file");
}

#[test]
fn a_gauntlet_plays_only_against_the_pool() {
    let arena = Arena::new().with(&["wall", "lifter"]);
    arena.ok("submit wall.wasm");
    arena.ok("submit lifter.wasm");
    let table = arena.json("tournament run exam --against chaser wanderer --rounds 1 --ticks 2000 -s 1");
    assert_eq!((column(&table, "team"), column(&table, "played")), (json!(["lifter", "wall"]), json!([4, 4])));

    arena.ok("tournament add exam playbook");
    let is_pool = |team: &Value| team == "chaser" || team == "wanderer";
    let pairings = column(&arena.json("matches exam"), "teams");
    assert_eq!(
        pairings.as_array().unwrap().iter().filter(|teams| is_pool(&teams[0]) != is_pool(&teams[1])).count(),
        12
    );
    assert_eq!(pairings.as_array().unwrap().len(), 12);
    arena.refuses("tournament run exam wall lifter chaser wanderer", &["chaser is in its pool"]);
}

#[test]
fn overall_ratings_count_an_identical_match_once_and_only_like_settings() {
    let arena = Arena::new().with(&["wall", "lifter"]);
    let run = |name: &str, rest: &str| arena.ok(&format!("tournament run {name} mine chaser --rounds 2 {rest}"));
    arena.ok("submit wall.wasm --name mine");
    run("one", "--ticks 900 -s 1");
    run("again", "--ticks 900 -s 1");
    run("other-rules", "--ticks 901 -s 2");
    arena.ok("submit lifter.wasm --name mine");
    run("two", "--ticks 900 -s 1");

    let rows = arena.json("leaderboard --all");
    let mut rows: Vec<_> = rows
        .as_array()
        .unwrap()
        .iter()
        .map(|row| format!("{} {} {}", row["team"], row["version"], row["played"]))
        .collect();
    rows.sort();
    assert_eq!(rows, ["\"chaser\" null 8", "\"mine\" 1 4", "\"mine\" 2 4"]);
    assert_has(&arena.ok("leaderboard --all").stdout, &["over one, again, two,", "mine@1", "mine@2"]);
}

#[test]
fn a_name_stays_text_in_csv() {
    let arena = Arena::new().with(&["chaser"]);
    let names = ["=HYPERLINK(\"x\")", "Smith, \"J\"", "Ünïcode 東京", "'); DROP TABLE teams; --"];
    for name in names {
        arena.ok(&format!("submit chaser.wasm --name {}", shlex::try_quote(name).unwrap()));
    }
    arena.ok("tournament run cup --rounds 1 --ticks 1");
    let text = arena.ok("leaderboard --csv").stdout;
    assert!(text.starts_with("\u{feff}rank,team,played,") && text.ends_with("\r\n"));

    let rows: Vec<_> = csv::Reader::from_reader(text.as_bytes()).into_records().map(Result::unwrap).collect();
    let teams: Vec<_> = rows.iter().map(|row| &row[1]).collect();
    assert_eq!(teams, ["''); DROP TABLE teams; --", "'=HYPERLINK(\"x\")", names[1], names[2]]);
    assert!(rows.iter().all(|row| &row[0] == "1"), "all are level, and so share the rank");
}
