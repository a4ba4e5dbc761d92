//! The toy of `docs/new-game.md`, which nothing but its own folder and registry has heard of.

use serde_json::{Value, json};
use touchline_match::conformance;
use touchline_sandbox::{Plugin, Registry};

use crate::arena::{Arena, BINARY, assert_has, checkout, column};
use crate::daemon::Daemon;
use crate::site::NOBODY;
use crate::tug::Tug;
use crate::watch::Terminal;
use crate::webdriver::Browser;

const TEAMS: &str = "heaver heaver:name=twin --rounds 3 -s 1";

fn heaver() -> Vec<u8> {
    std::fs::read(checkout("examples/tug/tug/heaver.wasm")).unwrap()
}

fn digests(arena: &Arena, tournament: &str) -> Vec<Value> {
    column(&arena.json(&format!("matches {tournament}")), "digest").as_array().unwrap().clone()
}

#[test]
fn it_passes_the_conformance_suite_in_each_mode_and_version() {
    static REGISTRY: Registry = Registry::new(&[Plugin::of::<Tug>()]);
    let tug = REGISTRY.game("tug").unwrap();
    assert_eq!(tug.about.variants().len(), 4);
    conformance::check(tug).unwrap();
}

#[test]
fn its_team_plays_as_its_source_does() {
    let arena = Arena::with_tug();
    arena.write("rebuilt.wasm", wat::parse_file(checkout("examples/tug/tug/heaver.wat")).unwrap());
    let [bundled, rebuilt] = ["heaver", "rebuilt.wasm"].map(|team| arena.json(&format!("match {team} heaver -s 1")));
    assert_eq!((&bundled["digest"], &bundled["faults"]), (&rebuilt["digest"], &json!([])));
    assert_eq!(arena.json("check rebuilt.wasm")["passed"], true);
    Arena::new().write("heaver.wasm", heaver()).refuses("submit heaver.wasm", &["\"tug\"", "no such game"]);
}

#[test]
fn games_lists_whatever_is_registered() {
    assert_eq!(column(&Arena::new().json("games"), "name"), json!(["football", "classic", "duel", "gridiron"]));
    let arena = Arena::with_tug();
    let tug = &arena.json("games")[2];
    let fields = ["name", "modes", "rules", "bundled"].map(|field| &tug[field]);
    assert_eq!(json!(fields), json!(["tug", ["grass", "mud"], [1, 2], ["heaver"]]));
    assert_has(&arena.ok("games").stdout, &["grass, mud", "breath=10", "first to 3"]);
}

#[test]
fn its_modes_options_and_statistics_reach_the_command_line() {
    let arena = Arena::with_tug();
    let play = |settings: &str| arena.json(&format!("match heaver heaver -s 1 {settings}"));
    let (usual, mud) = (play(""), play("--mode mud"));
    assert_eq!(json!([usual["mode"], mud["mode"], usual["rules"]]), json!(["grass", "mud", 1]));
    assert_eq!(usual, play("--mode grass --rules 1 --option breath=10"));
    assert!(usual["digest"] != mud["digest"] && usual["digest"] != play("--option breath=4")["digest"]);
    let pulls = usual["stats"][0]["pulls"].as_u64().unwrap().to_string();
    assert_has(&arena.ok("match heaver heaver -s 1").stdout, &["Game: tug (grass)", "Pulls", &pulls]);
    assert_has(&arena.ok("compare heaver heaver --pairs 2").stdout, &["pulls"]);

    for (settings, wanted) in [
        ("--mode ice", "tug has no mode \"ice\"; it has grass and mud"),
        ("--rules 3", "tug has no rules version 3"),
        ("--option breth=4", "the option \"breth\""),
        ("--option breath=300", "the option \"breath\""),
        ("--option breath=3 --option breath=4", "twice"),
    ] {
        arena.refuses(&format!("match heaver heaver {settings}"), &[wanted]);
        arena.refuses(&format!("tournament run cup {TEAMS} {settings}"), &[wanted]);
    }
    arena.refuses("match heaver chaser", &["tug", "football"]);
    arena.refuses("match chaser chaser --mode mud", &["football has no mode"]);
    arena.refuses("match ruck ruck --rules 2", &["classic has no rules version 2"]);
    assert_eq!(arena.json("tournament list"), json!([]));
}

#[test]
fn each_stored_match_plays_under_its_own_rules_version() {
    let arena = Arena::with_tug();
    arena.ok(&format!("tournament run first {TEAMS} --mode mud --option breath=4"));
    arena.ok(&format!("tournament run second {TEAMS} --mode mud --option breath=4 --rules 2"));
    let (first, second) = (digests(&arena, "first"), digests(&arena, "second"));
    assert!(first.len() == 6 && first.iter().all(|digest| !second.contains(digest)));
    for (tournament, id, digest, version) in [("first", 1, &first[0], 1), ("second", 7, &second[0], 2)] {
        assert_eq!(arena.json(&format!("verify {tournament}"))["checked"], 6);
        let replay = arena.json(&format!("replay {id}"));
        assert_eq!(json!([replay["digest"], replay["rules"], replay["mode"]]), json!([digest, version, "mud"]));
    }
    arena.refuses("tournament run first --rules 2", &["--rules"]);
    arena.refuses("tournament run first --mode grass", &["--mode"]);
    arena.refuses("tournament run first --option breath=5", &["breath"]);
    arena.ok("tournament extend second --rounds 4");
    assert_eq!(arena.json("verify second")["checked"], 8);

    // So it is the stored version that chooses the rules.
    let store = |version| {
        arena.sql(&format!(
            "UPDATE tournaments SET settings = json_set(settings, '$.rules.version', {version}) WHERE id = 1"
        ));
    };
    store(2);
    assert_eq!(arena.run("verify first --json").json()["differences"].as_array().map(Vec::is_empty), Some(false));
    store(3);
    for line in ["verify first", "replay 1", "tournament extend first --rounds 4"] {
        arena.refuses(line, &["tug has no rules version 3"]);
    }
}

#[test]
fn a_binary_without_the_game_still_shows_its_results_and_refuses_to_play_them() {
    let mut arena = Arena::with_tug();
    arena.write("heaver.wasm", heaver()).ok("submit heaver.wasm --name rovers");
    arena.ok(&format!("tournament run cup {TEAMS}"));
    let results = arena.results();
    arena.binary = BINARY.into();
    assert_eq!(arena.results(), results);
    assert_eq!(arena.json("teams")[0]["game"], "tug");
    arena.refuses("verify cup", &["no game \"tug\""]);
    arena.refuses("replay 1", &["no game \"tug\""]);
    arena.ok("tournament run other chaser wanderer --rounds 1 --ticks 10");
}

#[test]
fn a_worker_plays_each_tournament_under_its_own_rules() {
    let (arena, local) = (Arena::with_tug(), Arena::with_tug());
    let (_server, address) = Daemon::nats(&arena.path("nats"), "-1", &[]);
    let worker = Daemon::start(arena.command(&format!("worker --jobs 1 --db none.db --nats {address}")));
    worker.says("Working for");
    for version in [2, 1] {
        let run = format!("tournament run cup{version} {TEAMS} --mode mud --rules {version}");
        arena.ok(&format!("{run} --nats {address}"));
        local.ok(&run);
        assert_eq!(arena.results(), local.results());
    }
}

#[test]
fn it_is_watched_in_a_terminal() {
    let terminal = Terminal::start(Arena::with_tug(), "match heaver heaver -s 1 --watch", "Space");
    let screen = terminal.await_text("Breath: 10");
    let rope = screen.lines().find(|line| line.contains('F')).unwrap();
    assert_has(rope, &["|", ":", "L==", "==F==", "==R"]);
    assert_eq!(screen.matches("Breath: 10").count(), 2, "{screen}");
}

#[test]
fn it_has_a_ladder_friendlies_and_replays_in_a_browser() {
    let arena = Arena::with_tug();
    arena.ok(&format!("tournament run cup {TEAMS} --mode mud --rules 2"));
    let (site, token) = (arena.serve("--rounds 1 --teams-each 2"), arena.token("Ada"));
    assert_eq!(site.get(NOBODY, "games"), arena.json("games"));
    for name in ["north", "south"] {
        site.upload(&token, name, heaver()).json(201);
    }
    site.finishes("ladder-tug-grass", 2);
    let friendly = site.tell(&token, "POST /api/teams/north/friendlies", json!({ "opponent": "heaver", "rules": 2 }));
    let id = friendly.json(201)["id"].as_str().unwrap().to_owned();
    assert_eq!(site.get(NOBODY, &format!("matches/{id}"))["rules"], 2);

    let (browser, stored) = (Browser::chromium(), arena.json("replay 1 --html one.html"));
    let score = format!("{}–{}", stored["score"][0], stored["score"][1]);
    for page in [format!("{}/matches/1", site.url), format!("file://{}", arena.path("one.html").display())] {
        browser.open(&page);
        browser.until("$('#scrub')?.valueAsNumber > 0");
        browser.until("document.body.innerText.includes('Breath: ') && document.body.innerText.includes('Pulls')");
        let picture = browser.value("$('#pitch').toDataURL()");
        browser.until(&format!("$('#pitch').toDataURL() !== {picture}"));
        browser.open("about:blank");
        browser.open(&format!("{page}#tick=99999"));
        browser.until(&format!("$('#score').innerText === {score:?}"));
        assert_eq!(browser.complaints(), [""; 0]);
    }
    browser.open(&format!("{}/matches/{id}", site.url));
    browser.until("$('#scrub')?.valueAsNumber > 0");
}
