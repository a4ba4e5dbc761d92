//! Saving a position, editing it, and starting from it.

use serde_json::{Value, json};

use crate::arena::{Arena, assert_has, column, listings};
use crate::site::NOBODY;
use crate::webdriver::Browser;

/// None of these teams remembers anything from one tick to the next.
const GAMES: [&str; 4] = [
    "chaser playbook",
    "dreamer.wasm dreamer.wasm --ticks 5000",
    "duel-rookie duel-rookie --mode volley",
    "gridiron-straight gridiron-straight",
];

#[test]
fn a_match_goes_on_from_its_position_as_it_did_and_a_tournament_from_there_verifies() {
    let arena = Arena::new().with(&["dreamer"]);
    for (number, teams) in GAMES.into_iter().enumerate() {
        let whole = arena.json(&format!("match {teams} -s 3 -p 4 --tick 333 --save-position at.json"));
        let teams = teams.split(" --").next().unwrap();
        let rest = arena.json(&format!("match {teams} -s 3 --from at.json"));
        let later = whole["goals"].as_array().unwrap().iter().filter(|goal| goal["tick"].as_u64() > Some(333));
        assert_eq!(rest["goals"], Value::from_iter(later.cloned()), "{teams}");
        assert_eq!((&rest["score"], &rest["ticks"], &rest["mode"]), (&whole["score"], &whole["ticks"], &whole["mode"]));
        assert_eq!((&rest["from"]["name"], &rest["from"]["tick"]), (&json!("at"), &json!(333)));

        arena.ok(&format!("tournament run cup{number} {teams}:name=other --from at.json --rounds 2"));
        std::fs::remove_file(arena.path("at.json")).unwrap();
        arena.ok(&format!("verify cup{number}"));
        let stored = &arena.json(&format!("matches cup{number}"))[0];
        let replayed =
            arena.json(&format!("replay {} --tick 333 --save-position again.json --html a.html", stored["id"]));
        assert_eq!(replayed["digest"], stored["digest"]);
        assert_has(&arena.read("again.json"), &["\n  \"tick\": 333,\n"]);
    }
    arena.refuses("replay 1 --tick 5 --save-position early.json", &["no tick 5: its ticks are 333 to"]);
    arena.refuses("match chaser chaser --tick 5", &["--tick is for --watch or --save-position"]);
    arena.refuses("match chaser chaser --from again.json", &["cannot start from again: game: it is gridiron"]);
}

#[test]
fn a_wrong_edit_is_refused_with_its_line() {
    let arena = Arena::new().with(&["dreamer"]);
    arena.ok("drills set");
    let drill = arena.read("set/one-on-one.json");
    for (from, to, line, says) in [
        ("\"x\": 250", "\"x\": 900", 10, "state.left[2].position.x: it is 900, but must be from -488 to 488"),
        ("\"x\": 250", "\"x\": -450", 10, "only the keeper may be within 100"),
        ("\"x\": 250", "\"x\": 1e99", 10, "but must be from"),
        ("\"x\": 250", "\"x\": \"250\"", 10, "expected a number"),
        ("\"x\": 250", "\"x\": 250,5", 10, "250,5 has a comma for its decimal mark"),
        ("\"x\": 250", "\"x\" 250", 10, "this is not JSON"),
        ("\"x\": 250,", "\"x\": 250, \"x\": 3,", 10, "given twice"),
        ("250, \"y\": 40", "460, \"y\": 0", 14, "left[2] is on the same spot"),
        ("250, \"y\": 40 }", "250, \"y\": 40 }, \"velocity\": [3, 4]", 10, "a speed of 5.00, and the most is 3"),
        ("250, \"y\": 40 }", "250, \"y\": 40 },\n\"speed\": 1", 11, "unknown field `speed`"),
        ("      { \"position\": { \"x\": 250, \"y\": 40 } },\n", "", 7, "invalid length 3"),
        ("\"football\"", "\"futbol\"", 3, "there is no game"),
        ("\"score\"", "\"win\"", 4, "expected one of `score`, `hold`, `lead`"),
        ("180", "0", 4, "success.within: it is 0"),
        ("\"game\"", "\"score\": [7, 0], \"game\"", 3, "the match is over when a team has 7"),
    ] {
        assert!(drill.contains(from), "{from}");
        arena.write("wrong.json", drill.replace(from, to));
        arena.refuses("match chaser chaser --from wrong.json", &[&format!("wrong.json:{line}: "), says]);
    }
    for (teams, field, says) in [
        (GAMES[1], "/state/ball/x", "state.ball.x: it is 99"),
        (GAMES[2], "/state/left/position/x", "must be from -8.89 to 0"),
        (GAMES[3], "/state/round", "state.round: it is 99"),
    ] {
        arena.ok(&format!("match {teams} --tick 9 --save-position at.json"));
        let mut position: Value = serde_json::from_str(&arena.read("at.json")).unwrap();
        *position.pointer_mut(field).unwrap() = json!(99);
        arena
            .write("at.json", format!("{position:#}"))
            .refuses(&format!("match {teams} --from at.json"), &["at.json:", says]);
    }
    arena.refuses("match chaser chaser --from one-on-on", &["no such file", "did you mean \"one-on-one\""]);
    arena
        .write("set/zz.json", "{}")
        .refuses("tournament run cup chaser planner --from set", &["zz.json:1: missing field"]);

    let digest = |from: &str| arena.json(&format!("match chaser planner -s 1 --from {from}"))["digest"].clone();
    arena.write("typed.json", format!("\u{feff}// Mine\r\n{}", drill.replace('\n', "\r\n").replace("180", "180,")));
    assert_eq!(digest("typed.json"), digest("one-on-one"));
}

#[test]
fn a_drill_ends_when_it_is_decided_and_each_can_be_done_and_failed() {
    let arena = Arena::new();
    let done = arena.json("match planner wanderer --from empty-goal");
    assert_eq!(
        (&done["score"], &done["from"]["succeeded"], &done["ticks"]),
        (&json!([1, 0]), &json!(true), &done["goals"][0]["tick"])
    );
    let failed = arena.json("match stroller:fastest=0 wanderer --from empty-goal");
    assert_eq!((&failed["score"], &failed["ticks"], &failed["goals"]), (&json!([0, 1]), &json!(180), &json!([])));
    assert_has(
        &arena.ok("match planner chaser --from last-ten-seconds -s 1").stdout,
        &["(600 ticks)", "left must lead by the end, and did.", "4-3"],
    );

    let compared = arena.json("compare planner wanderer --from drills --pairs 120 -s 1");
    assert_eq!(column(&compared["positions"], "name"), column(&arena.json("drills"), "name"));
    assert_eq!(compared["positions"].as_array().unwrap().len(), 12);
    for drill in compared["positions"].as_array().unwrap() {
        assert!(drill["succeeded"][0].as_u64() >= Some(9) && drill["succeeded"][1].as_u64() <= Some(4), "{drill}");
    }
    arena.refuses("compare chaser planner --from drills --pairs 5", &["5 pairs cannot cover 12 positions"]);
    assert_eq!(arena.json("match chaser planner --from drills").as_array().unwrap().len(), 12);
}

#[test]
fn a_tournament_plays_each_position_of_a_folder_and_keeps_them() {
    let arena = Arena::new();
    arena.ok("drills set");
    let run = "tournament run class chaser passer --against playbook --from set --rounds 2";
    arena.ok(run);
    let from = |name: &str| {
        arena.json("matches class").as_array().unwrap().iter().filter(|one| one["from"]["name"] == name).count()
    };
    assert_eq!((arena.played(), from("one-on-one")), (2 * 12 * 2 * 2, 8));
    arena.ok(run);
    arena.ok("tournament extend class --rounds 3");
    assert_eq!(from("one-on-one"), 12);
    arena.write("set/one-on-one.json", arena.read("set/one-on-one.json").replace("180", "181"));
    arena.refuses(run, &["does not start from these positions"]);
    arena.ok("verify class");
}

#[test]
fn an_owner_reads_the_report_and_plays_on_from_a_moment_with_any_version() {
    let arena = Arena::new();
    let ([ada, bo], site) = (["Ada", "Bo"].map(|name| arena.token(name)), arena.serve("--rounds 1"));
    for (token, name, team) in [
        (&ada, "%3Cb%20class=injected%3E", "lifter"),
        (&ada, "%3Cb%20class=injected%3E", "wall"),
        (&bo, "rivals", "marker"),
    ] {
        site.upload(token, name, crate::teams::bytes(team)).json(201);
    }
    site.finishes("ladder", 2);
    let report = "GET /api/teams/%3Cb%20class=injected%3E/report";
    site.ask(NOBODY, report).refuses(401, "token");
    site.ask(&bo, report).refuses(403, "not your team");
    let moment = site.ask(&ada, report).json(200)["moments"][0].clone();
    assert_eq!(moment["seed"], Value::Null);
    let (address, side) = (format!("/api/matches/{}", moment["match"]), &moment["side"]);
    let go_on = |token, body| site.tell(token, &format!("POST {address}/continuations"), body);
    go_on(&bo, json!({ "tick": 5, "side": side })).refuses(403, "not your team");
    go_on(&ada, json!({ "tick": 99_999, "side": side })).refuses(422, "no tick 99999");
    go_on(&ada, json!({ "tick": 5, "side": side, "version": 9 })).refuses(404, "no version 9");
    arena.write("at.json", site.ask(&ada, &format!("GET {address}/position?tick={}", moment["tick"])).text);
    assert_eq!(arena.json("match chaser chaser --from at.json")["from"]["tick"], moment["tick"]);

    let browser = Browser::chromium();
    browser.open(&format!("{}/matches/{}", site.url, moment["match"]));
    browser.until("$('#scrub').valueAsNumber > 0 && $('#onward').hidden");
    browser.sign_in(&format!("{}/teams/%3Cb%20class=injected%3E/report", site.url), &ada);
    browser.until("document.querySelectorAll('canvas.map').length === 5");
    browser.is_clean();
    browser.follow("#moments a");
    browser.shows("#clock", &format!("tick {}", moment["tick"]));
    browser.types("#onward select", "\u{e015}");
    browser.click("#onward .primary");
    browser.shows("main", &format!("From tick {} of", moment["tick"]));
    browser.until(&format!("$('#scrub').min === '{0}' && $('#scrub').valueAsNumber > {0}", moment["tick"]));
    browser.is_clean();
    let friendly = site.get(&ada, "matches/f1");
    assert_eq!(friendly["versions"][side.as_u64().unwrap() as usize], 1);
    arena.ok("verify --friendlies");
}

#[test]
fn the_manuals_examples_work() {
    let arena = Arena::new();
    for page in ["positions", "improving"] {
        for line in listings(page, "sh").concat().lines() {
            arena.ok(line.split('#').next().unwrap().trim_start_matches("touchline "));
        }
    }
    assert_eq!(listings("positions", "json"), [arena.read("exercises/two-against-one.json")]);
    assert_eq!(arena.played(), 2 * 12 * 4);
}
