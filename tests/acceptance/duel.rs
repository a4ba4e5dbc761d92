//! The duel, through the same commands and pages as every other game.

use std::fs;

use serde_json::{Value, json};

use crate::arena::{Arena, assert_has, checkout, column};
use crate::authoring::CARGO;
use crate::site::NOBODY;
use crate::teams;
use crate::watch::Terminal;
use crate::webdriver::Browser;

const MODES: [&str; 3] = ["football", "volley", "basket"];

impl Arena {
    /// Builds NAME.wasm, which stands still and says that it plays these modes.
    fn statue_for(&self, name: &str, modes: &str) -> Vec<u8> {
        let tree = format!("name: {name}\ngame: duel\nmodes: {modes}\nnodes:\n  ROOT: data['jump'] = 0");
        self.write(&format!("{name}.yaml"), tree).ok(&format!("build {name}.yaml"));
        fs::read(self.path(&format!("{name}.wasm"))).unwrap()
    }
}

#[test]
fn a_new_team_plays_alike_in_all_four_languages_and_beats_a_standing_player() {
    let (arena, _cargo) = (Arena::new().with(&["standing"]), CARGO.lock());
    let digests = ["tree", "rust", "c", "python"].map(|language| {
        arena.build_template("duel", language);
        let played = |mode| arena.json(&format!("match {language}.wasm duel-rookie -s 2 --ticks 700 --mode {mode}"));
        MODES.map(|mode| played(mode)["digest"].clone())
    });
    assert!(digests.iter().all(|one| *one == digests[0]), "{digests:?}");
    assert!(MODES.iter().all(|mode| arena.share(&format!("tree.wasm standing.wasm --mode {mode}"), 10) > 0.5));
    arena.refuses("build c --game classic", &["c is a team of duel"]);
    arena.refuses("new brains --game duel --lang impulse", &["rust, c, python, tree"]);
}

#[test]
fn a_tree_for_the_original_game_builds_and_plays_as_it_is() {
    let (arena, tree) = (Arena::new().with(&["standing"]), checkout("tests/teams/duel/plain.yaml"));
    arena.refuses(&format!("build {}", tree.display()), &["its keys are those of duel", "--game duel"]);
    let built = arena.json(&format!("build {} --game duel", tree.display()));
    assert_eq!((&built["game"], &built["warnings"]), (&json!("duel"), &json!([])));
    assert_eq!(arena.json("submit plain.wasm")["modes"], json!(MODES));
    assert!(arena.share("plain standing.wasm --mode football", 10) > 0.8);

    let refused = |text: &str, flags: &str, wanted| {
        arena.write("odd.yaml", text).refuses(&format!("build odd.yaml {flags}"), wanted)
    };
    let nodes = "nodes:\n  ROOT: data['jump'] = state['ballPosX']";
    refused(&format!("game: dual\n{nodes}"), "", &["odd.yaml:1", "did you mean \"duel\""]);
    refused(&format!("game: duel\n{nodes}"), "--game football", &["its game is \"duel\""]);
    refused(&format!("game: duel\nmodes: [voley]\n{nodes}"), "", &["odd.yaml:2", "did you mean \"volley\""]);
    refused(nodes, "--game classic", &["no game \"classic\" has teams in YAML"]);
    refused(&nodes.replace("ballPosX", "ballPozX"), "--game duel", &["did you mean \"ballPosX\""]);
}

#[test]
fn teams_meet_only_in_modes_that_they_play() {
    let arena = Arena::new().with(&["fussy"]);
    for (name, modes) in [("sand", "Volley"), ("hoops", "basket"), ("both", "basket, volley")] {
        arena.statue_for(name, modes);
        arena.ok(&format!("submit {name}.wasm"));
    }
    assert_eq!(column(&arena.json("teams"), "modes"), json!([["volley", "basket"], ["basket"], ["volley"]]));
    let mode = |teams| arena.json(&format!("match {teams} --ticks 5"))["mode"].clone();
    assert_eq!(["both duel-pro", "hoops.wasm both", "duel-pro duel-pro"].map(mode), ["volley", "basket", "football"]);
    arena.refuses("match sand hoops", &["no mode suits every team"]);
    arena.refuses("compare both sand --mode basket", &["sand does not play basket, but only volley"]);
    arena.refuses("match both sand --mode hockey", &["no mode \"hockey\""]);

    arena.refuses("tournament run cup", &["no mode suits every team", "--mode"]);
    assert_eq!(column(&arena.json("tournament run cup --mode volley --rounds 1"), "team").as_array().unwrap().len(), 2);
    arena.ok("tournament run cup");
    arena.refuses("tournament add cup hoops", &["hoops does not play volley"]);

    arena.refuses("submit fussy.wasm", &["no hoops"]);
    let steps = arena.run("check fussy.wasm --json").json()["steps"].clone();
    assert_eq!(column(&steps, "grade"), json!(["ok", "ok", "ok", "ok", "ok", "ok", "failed"]));
    assert_has(steps[6]["detail"].as_str().unwrap(), &["in basket against duel-rookie"]);
    arena.ok("check fussy.wasm --mode volley");
}

#[test]
fn an_upload_joins_the_ladder_of_each_of_its_modes() {
    let arena = Arena::new();
    let (tokens, site) = (["Ada", "Bo", "Cy"].map(|name| arena.token(name)), arena.serve("--rounds 1 --goals 1"));
    site.upload(&tokens[0], "all", teams::bytes("random")).json(201);
    site.upload(&tokens[1], "some", arena.statue_for("some", "[volley, basket]")).json(201);
    site.upload(&tokens[2], "fussy", teams::bytes("fussy")).refuses(422, "in basket");
    ["volley", "basket"].iter().for_each(|mode| site.finishes(&format!("ladder-duel-{mode}"), 2));
    let table = |mode| column(&site.get(NOBODY, &format!("tournaments/ladder-duel-{mode}/leaderboard")), "team");
    site.finishes("ladder-duel-football", 0);
    assert_eq!(table("football"), json!(["all"]));

    site.upload(&tokens[1], "some", arena.statue_for("some", "[football, volley]")).json(201);
    site.finishes("ladder-duel-football", 2);
    site.finishes("ladder-duel-basket", 0);
    let friendly =
        site.tell(&tokens[1], "POST /api/teams/some/friendlies", json!({ "opponent": "all", "mode": "volley" }));
    assert_eq!(friendly.json(201)["mode"], "volley");
    MODES.iter().for_each(|mode| drop(arena.ok(&format!("verify ladder-duel-{mode}"))));
}

#[test]
fn workers_play_it_as_this_machine_does_and_an_export_paints_it() {
    let arena = Arena::after_a_worker_ran("duel-rookie duel-pro --mode basket --rounds 3 -s 5");
    assert_eq!(arena.json("verify cup")["checked"], 6);

    arena.ok("export cup site");
    let browser = Browser::chromium();
    browser.open(&format!("file://{}", arena.path("site/index.html").display()));
    browser.click(".cross a");
    browser.until("$('#scrub')?.valueAsNumber > 0");
    // The ball's leather, and each side's kit.
    for colour in [[0xf0, 0x83, 0x27], [0x3d, 0x8b, 0xff], [0xf2, 0x48, 0x4f]] {
        browser.until(&format!("{} > 20", Browser::pixels(colour)));
    }
    assert_eq!(browser.value("$('#plots').hidden"), true);
    browser.is_clean();
}

#[test]
fn the_terminal_shows_both_players_the_ball_and_the_net() {
    let terminal = Terminal::start(Arena::new(), "match duel-pro duel-rookie --mode volley -s 1 --watch", "Space");
    let screen = terminal.await_text("paused");
    assert_has(&screen, &["@>", "<@", " O ", "#", "left kick ["]);
}

#[test]
fn a_paused_tree_shows_its_owner_the_path_that_the_tick_took() {
    let arena = Arena::new();
    arena.ok("new oak --game duel --lang tree");
    arena
        .write("oak/team.yaml", arena.read("oak/team.yaml").replace("Get just behind", "<b class=injected>Get behind"));
    arena.ok("new elm --lang tree");
    let ([ada, bo], site, browser) =
        (["Ada", "Bo"].map(|name| arena.token(name)), arena.serve("--teams-each 2"), Browser::chromium());
    for (team, opponent) in [("oak", "duel-pro"), ("elm", "chaser")] {
        arena.friendly(&site, &ada, team, opponent);
    }
    assert_eq!(site.get(&bo, "matches/f1/private"), json!([]));
    browser.sign_in(&format!("{}/submit", site.url), &ada);

    // What the tree commanded on a tick says which way it must have gone.
    arena.ok("replay f1 --trace f1.jsonl");
    let lines = Vec::from_iter(arena.read("f1.jsonl").lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    let command = |line: &Value| line["teams"][0]["command"].clone();
    for (horizontal, taken, spared) in
        [(1.0, "RUN: yes → GO_RIGHT", "GO_LEFT"), (-1.0, "RUN: no → GO_LEFT", "GO_RIGHT")]
    {
        let tick = lines.iter().position(|line| command(line)["horizontal"] == horizontal).unwrap();
        browser.open(&format!("{}/matches/f1#tick={tick}", site.url));
        browser.shows(".path", &format!("ROOT → {taken} → MAYBE_JUMP"));
        let lit = browser.value("[...document.querySelectorAll('.taken .name')].map((name) => name.textContent)");
        assert!(lit.as_array().unwrap().len() > 4 && !lit.to_string().contains(spared), "{lit}");
    }
    browser.click("#play");
    browser.shows(".path", "Pause the match");
    browser.is_clean();

    browser.open(&format!("{}/matches/f2#tick=9", site.url));
    browser.shows(".path", "ROOT: yes → KEEP_GOAL");
    browser.types("#plots select", "Player 3");
    browser.shows(".path", "ROOT: no → FIELD");
    browser.is_clean();
}

/// `tests/run bench skill-duel` plays the 200 matches of each pairing, and the tricks.
#[test]
fn each_bundled_team_beats_those_below_it_in_every_mode() {
    let arena = Arena::new().with(&["standing", "random"]);
    for mode in MODES {
        let pairings = [
            ("duel-pro standing.wasm", 100, 0.9),
            ("duel-pro random.wasm", 100, 0.9),
            ("duel-pro duel-rookie", 50, 0.7),
            ("duel-oracle duel-pro", 5, 0.75),
        ];
        for (teams, pairs, least) in pairings {
            let share = arena.share(&format!("{teams} --mode {mode}"), pairs);
            assert!(share >= least, "{teams} in {mode}: {share}");
        }
    }
}
