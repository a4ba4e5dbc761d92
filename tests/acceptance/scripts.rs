//! Teams in JavaScript and Python: built with nothing installed, and sharing their interpreters.

use std::fs;

use serde_json::json;

use crate::arena::{Arena, Ran, assert_has, checkout, column};

const STAND: &str = "return view.us.map((me) => me.stand());";

#[test]
fn every_games_template_builds_with_nothing_on_the_path_and_stays_within_its_fuel() {
    let arena = Arena::new();
    let cases = [
        ("football", "js", 100_000),
        ("classic", "js", 100_000),
        ("duel", "js", 100_000),
        ("gridiron", "js", 100_000),
        ("football", "python", 150_000),
    ];
    for (game, language, most) in cases {
        let team = format!("{game}-{language}");
        arena.ok(&format!("new {team} --game {game} --lang {language}"));
        let built = Ran::of(arena.command(&format!("build {team} --json")).env("PATH", "")).json();
        assert_eq!((&built["game"], &built["warnings"]), (&json!(game), &json!([])));

        let checked = arena.json(&format!("check {team}.wasm"));
        let fuel = checked["steps"].as_array().unwrap().iter().find(|step| step["step"] == "fuel").unwrap();
        let average: u64 = fuel["detail"].as_str().unwrap().split([':', ',']).nth(1).unwrap().trim().parse().unwrap();
        assert!(average < most, "{team} uses {average}");
    }
    arena.ok("new ours --game classic --lang rust");
    let _cargo = crate::authoring::CARGO.lock();
    arena.ok("build ours");
    let digest = |team| arena.json(&format!("match {team}.wasm ruck -s 1"))["digest"].clone();
    assert_eq!(digest("classic-js"), digest("ours"));
}

#[test]
fn lookout_is_short_and_beats_the_playbook() {
    assert!(fs::read_to_string(checkout("teams/lookout/team.js")).unwrap().lines().count() < 150);
    assert!(Arena::new().share("lookout playbook", 10) >= 0.65);
}

#[test]
fn a_mistake_that_stops_a_team_from_loading_is_refused_at_its_line() {
    let arena = Arena::new();
    let play = format!("export function play(view) {{ {STAND} }}\n");
    arena.write("js/shape.js", "export const lane = 1;\nlet = = 2;\n");
    let cases = [
        ("const a = 1;\nconst b = (;\n", "js/team.js:2: SyntaxError"),
        ("import { lane } from './shape.js';\n", "js/shape.js:2: SyntaxError"),
        ("\n\nimport { THEIR_GAOL } from 'touchline/football';\n", "js/team.js:3: SyntaxError: Could not find export"),
        ("\nimport fs from 'fs';\n", "js/team.js:2: ReferenceError: there is no module 'fs'"),
        ("\nconst shape = require('./shape.js');\n", "js/team.js:2: ReferenceError: a team has no require"),
        ("\nnull.field;\n", "js/team.js:2: TypeError"),
        ("export const name = 3;\n", "name must be a string, but it is 3"),
        ("let n = 0;\nwhile (true) n++;\n", "js/team.js:2: a fuel fault near here"),
    ];
    for (start, wanted) in cases {
        arena.write("js/team.js", format!("{start}{play}")).refuses("build js", &[wanted]);
    }
    arena
        .write("js/team.js", play.replace("export ", ""))
        .refuses("build js", &["js/team.js: ", "`export function play`"]);
    arena.write("js/team.js", format!("import 'touchline/duel';\n{play}"));
    arena.refuses("build js --game football", &["js/team.js:1: ", "built for 'touchline/football'"]);

    for (source, wanted) in [
        ("import math\ndef f(:", "py/team.py:2: SyntaxError"),
        (
            "import math\nmath.sqr(2)",
            "py/team.py:2: AttributeError: module 'math' has no attribute 'sqr'. Did you mean: 'sqrt'",
        ),
        ("import math", "py/team.py: ImportError: team.py must mark one class"),
    ] {
        arena.write("py/team.py", source).refuses("build py", &[wanted]);
    }
    assert!(!arena.path("js.wasm").exists() && !arena.path("py.wasm").exists());
}

#[test]
fn a_fault_in_a_match_names_the_authors_file_and_line() {
    let arena = Arena::new();
    let cases = [
        ("view.ball.postion.x;", "panic", "TypeError"),
        ("view.us[0].runTo(view.ball);", "panic", "must be a point, such as this one's .position"),
        ("for (;;) {}", "fuel", "it used up all"),
        ("while (true) {}", "fuel", "it used up all"),
        ("for (let n = 0; n >= 0; n++) Math.sqrt(n);", "fuel", "it used up all"),
        ("think(view);", "panic", "RangeError"),
        ("Promise.reject(new Error('later'));", "panic", "Error: later"),
    ];
    arena.write(
        "team/team.js",
        format!("import {{ think }} from './a/b.js';\nexport function play(view) {{\n think(view);\n {STAND} }}"),
    );
    for (line, kind, words) in cases {
        arena.write(
            "team/a/b.js",
            format!("export function think(view) {{\n  if (view.tick < 9) return;\n  {line}\n}}"),
        );
        let fault = arena.fault_of("team");
        assert_eq!((&fault["tick"], &fault["kind"]), (&json!(9), &json!(kind)), "{fault}");
        assert_has(fault["message"].as_str().unwrap(), &[words]);
        assert_has(fault["backtrace"][0].as_str().unwrap(), &["think (a/b.js:3"]);
    }
    for (answer, words) in
        [("return [];", "four commands"), ("return view.us;", "me.runTo(point)"), ("throw 7;", "it threw 7")]
    {
        let fault =
            arena.write("team/team.js", format!("\nexport function play(view) {{ {answer} }}")).fault_of("team");
        assert_has(&fault.to_string(), &[words, "play (team.js:2"]);
    }
}

#[test]
fn math_random_follows_the_seed() {
    let arena = Arena::new();
    arena
        .write("team/team.js", format!("console.log(Math.random());\nexport function play(view) {{ {STAND} }}"))
        .ok("build team");
    let [one, again, other] = [1, 1, 2].map(|seed| arena.log_of("team", seed));
    assert!(one.len() == 1 && one == again && one != other);
}

#[test]
fn teams_share_their_interpreter_in_the_cache_and_in_the_database() {
    let arena = Arena::new();
    let run =
        |line: &str| assert_eq!(Ran::of(arena.command(line).env("TOUCHLINE_CACHE", arena.path("cache"))).code, Some(0));
    let sizes = |team: &str, game: &str| {
        run(&format!("new {team} --game {game} --lang js"));
        run(&format!("build {team}"));
        let compiled = fs::read_dir(arena.path("cache")).unwrap().count();
        run(&format!("submit {team}.wasm"));
        (compiled, fs::metadata(arena.path("touchline.db")).unwrap().len())
    };
    let [first, second, third] =
        [("a", "football"), ("b", "football"), ("c", "duel")].map(|(team, game)| sizes(team, game));
    // The others in the cache are the opponents of the trials.
    assert_eq!([first.0, second.0, third.0], [1, 2, 2]);
    assert!(first.1 > 1 << 20 && third.1 - first.1 < 50_000, "{first:?} {third:?}");

    arena.ok("tournament run cup a b --rounds 1 --ticks 200");
    assert_eq!(arena.json("verify cup")["differences"], json!([]));
    arena.sql(
        "UPDATE components SET bytes = zeroblob(length(bytes)) WHERE starts_with IS NULL AND length(bytes) > 1000000",
    );
    assert_eq!(arena.run("verify cup").code, Some(1));
}

#[test]
fn a_team_that_reads_its_fuel_can_search_to_its_limit_and_depends_on_the_meter() {
    let arena = Arena::new();
    let searcher = "import { fuelLeft } from 'touchline';
        export function play(view) {
          let steps = 0;
          while (fuelLeft() > 60000) steps++;
          return view.us.map((me) => me.run({ x: 1, y: steps % 7 - 3 }));
        }";
    arena.write("searcher/team.js", searcher).ok("build searcher");
    assert_has(&arena.ok("check searcher.wasm --ticks 20").stdout, &["it reads its fuel"]);
    arena.ok("tournament run cup searcher.wasm chaser wanderer --rounds 1 --ticks 50 --fuel 300000");
    let matches = arena.json("matches cup");
    let reads = |one: &&serde_json::Value| one["stats"].to_string().contains("\"reads_fuel\":true");
    assert_eq!(matches.as_array().unwrap().iter().filter(reads).count(), 4);
    assert_eq!(column(&matches, "faults"), json!([[], [], [], [], [], []]));

    // Another meter that happens to charge the same proves as much as this one.
    arena.sql("UPDATE tournaments SET meter = 'elsewhere'; UPDATE results SET meter = 'elsewhere'");
    let verified = arena.json("verify cup --reseal");
    assert_eq!((&verified["differences"], &verified["unconfirmed"]), (&json!([]), &json!([])));

    // One that charges otherwise is as if the limits were others.
    arena.sql("UPDATE tournaments SET settings = replace(settings, '300000', '310000')");
    let verified = arena.json("verify cup --reseal");
    assert_eq!((&verified["differences"], verified["unconfirmed"].as_array().unwrap().len()), (&json!([]), 4));
    let id = &verified["unconfirmed"][0]["id"];
    arena.refuses(&format!("replay {id}"), &["searcher reads its fuel", "(elsewhere)"]);

    // Saying that a team read its fuel excuses nothing unless it does.
    arena.sql("UPDATE results SET digest = '0123456789abcdef', details = json_set(details, '$.stats[0].reads_fuel', json('true'))");
    assert_eq!(arena.run("verify cup --json").json()["unconfirmed"].as_array().unwrap().len(), 4);
    assert_eq!(arena.run("verify cup").code, Some(1));
}
