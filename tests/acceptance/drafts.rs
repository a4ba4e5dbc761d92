//! The editor's routes, on a league's site and on a folder.

use serde_json::{Value, json};

use crate::arena::{Arena, assert_has, column};
use crate::daemon::{Daemon, http_client};
use crate::site::{Answer, NOBODY, Site};

const STANDS: &str =
    "export function play(view) { console.log('private words'); return view.us.map((me) => me.stand()); }";

impl Site {
    fn save(&self, token: &str, name: &str, after: &Value, files: Value) -> Answer {
        self.tell(
            token,
            &format!("PUT /api/drafts/{name}"),
            json!({ "after": after, "game": "football", "files": files }),
        )
    }

    /// Saves a new draft, and gives its revision.
    fn start(&self, token: &str, name: &str, files: Value) -> Value {
        self.save(token, name, &json!(0), files).json(200)["revision"].clone()
    }
}

impl Arena {
    pub fn edit(&self, arguments: &str) -> Site {
        let mut command = self.command(&format!("edit {arguments}"));
        command.env("PATH", "");
        let server = Daemon::start(command);
        Site { url: server.says("Edit at ").replace("/editor", ""), server, client: http_client() }
    }
}

#[test]
fn every_template_builds_runs_and_comes_with_its_reference() {
    let arena = Arena::new();
    let (token, site) = (arena.token("Ada"), arena.serve("--ticks 60"));
    let mut tried = 0;
    for game in site.get(NOBODY, "games").as_array().unwrap() {
        for one in site.get(NOBODY, &format!("games/{}/languages", game["name"].as_str().unwrap())).as_array().unwrap()
        {
            let draft = json!({ "after": 0, "game": game["name"], "files": { one["path"].as_str().unwrap(): one["template"] } });
            let revision = site.tell(&token, "PUT /api/drafts/a", draft).json(200)["revision"].clone();
            let run = site
                .tell(
                    &token,
                    "POST /api/drafts/a/runs",
                    json!({ "revision": revision, "opponent": game["bundled"][0] }),
                )
                .json(201);
            assert_eq!(run["problems"], json!([]));
            assert_eq!(
                site.get(NOBODY, &format!("matches/{}/replay", run["id"].as_str().unwrap()))["game"],
                game["name"]
            );
            assert!(one["reference"].as_array().unwrap().len() > 30, "{} {}", game["name"], one["language"]);
            assert_eq!(site.ask(&token, "DELETE /api/drafts/a").status, 204);
            tried += 1;
        }
    }
    assert_eq!(tried, 12);

    let languages = site.get(NOBODY, "games/football/languages");
    let entry = |language: &str, owner: &str, name: &str| {
        let all = &languages.as_array().unwrap().iter().find(|one| one["language"] == language).unwrap()["reference"];
        let found = all.as_array().unwrap().iter().find(|entry| entry["owner"] == owner && entry["name"] == name);
        found.map(|entry| format!("{} {} {}", entry["signature"], entry["gives"], entry["about"])).unwrap_or_default()
    };
    assert_has(&entry("js", "Player", "runTo"), &["\"(target: Point): Command\" \"Command\" \"Runs flat out"]);
    assert_has(&entry("js", "View", "race"), &["\"Meeting[]\""]);
    assert_has(&entry("js", "\"", "wing-play"), &["\"\""]);
    assert_has(&entry("python", "Player", "run_to"), &["\"(target: Vec2) -> Command\" \"Command\" \"Runs flat out"]);
    assert_has(&entry("python", "View", "us"), &["\"Player[]\" \"Our players"]);
    assert_has(
        &(entry("python", "", "THEIR_GOAL") + &entry("python", "Strategy", "WING_PLAY")),
        &["\"Vec2\" \"\"\"\""],
    );
    assert_has(
        &(entry("tree", "state", "selfMeetX") + &entry("tree", "data", "aimX")),
        &["where and when it can", "the point to aim at"],
    );
    assert_has(&entry("impulse", "", "goal-mouth"), &["35 in front"]);
    assert_eq!(entry("python", "", "samples"), "");
}

#[test]
fn the_editor_explains_every_key_of_a_tree() {
    let arena = Arena::new();
    let site = arena.serve("");
    for game in ["football", "duel", "gridiron"] {
        let languages = site.get(NOBODY, &format!("games/{game}/languages"));
        let trees = languages.as_array().unwrap().iter().find(|one| one["language"] == "tree").unwrap();
        let keys = trees["reference"].as_array().unwrap();
        let unexplained = Vec::from_iter(keys.iter().filter(|key| key["about"] == "").map(|key| &key["name"]));
        assert!(keys.len() > 50 && unexplained.is_empty(), "{game}: {unexplained:?}");
    }
}

#[test]
fn a_draft_is_its_authors_alone_keeps_its_history_and_is_never_overwritten_unawares() {
    let arena = Arena::new();
    let ([ada, bo, chair], site) =
        (["Ada", "Bo", "Chair --organiser"].map(|name| arena.token(name)), arena.serve("--ticks 60"));
    let first = site.start(&ada, "Rovers", json!({ "team.js": STANDS }));
    let run =
        site.tell(&ada, "POST /api/drafts/rovers/runs", json!({ "revision": first, "opponent": "lookout" })).json(201);
    let private = format!("GET /api/matches/{}/private", run["id"].as_str().unwrap());
    assert_eq!(column(&site.ask(&ada, &private).json(200), "team"), json!([0]));
    for token in [&bo, &chair] {
        site.ask(token, "GET /api/drafts/rovers").refuses(404, "no draft \"rovers\"; the editor lists your own");
        assert!(site.get(token, "drafts") == json!([]) && !site.ask(token, &private).text.contains("private words"));
    }
    assert_eq!(site.ask(NOBODY, "GET /matches/r1").status, 404);

    let mut latest = first.clone();
    for typed in ["a", "ab", "abc"] {
        latest = site.save(&ada, "rovers", &latest, json!({ "team.js": typed })).json(200)["revision"].clone();
    }
    for stale in [&first, &json!(0)] {
        site.save(&ada, "ROVERS", stale, json!({ "team.js": "the other tab's" })).refuses(409, "not as it was");
    }
    site.tell(&ada, "POST /api/drafts/rovers/submissions", json!({ "revision": first, "team": "a" }))
        .refuses(409, "not as it was");
    // What was run stays, and typing is thinned out.
    assert_eq!(column(&site.get(&ada, "drafts/rovers/revisions"), "note"), json!([null, "run"]));
    assert_eq!(site.get(&ada, &format!("drafts/rovers?revision={first}"))["files"]["team.js"], STANDS);

    for (files, words) in [
        (json!({ "team.js": "x".repeat(300_000) }), "256 KiB"),
        (json!({ "../team.js": "" }), "dot"),
        (json!({ ".kit": "" }), "dot"),
        (json!({ "a": "", "a/b": "" }), "both a file and a folder"),
    ] {
        site.save(&ada, "rovers", &latest, files).refuses(422, words);
    }
    (1..12).for_each(|number| drop(site.start(&ada, &format!("d{number}"), json!({}))));
    site.save(&ada, "one-more", &json!(0), json!({})).refuses(422, "12 drafts");

    drop(site);
    assert_eq!(arena.serve("--ticks 60").get(&ada, "drafts/rovers")["files"], json!({ "team.js": "abc" }));
    assert_eq!(arena.json("verify --friendlies")["differences"], json!([]));
}

#[test]
fn a_draft_reads_nothing_of_the_servers_and_is_held_to_the_limits_of_an_upload() {
    let arena = Arena::new();
    let (token, site) = (arena.token("Ada"), arena.serve("--ticks 60 --versions-a-day 1"));
    arena.write("secret.yaml", "nodes:\n  ROOT: data['kick'] = 1\n");
    for (name, path) in [("near", "secret.yaml".into()), ("far", arena.path("secret.yaml").display().to_string())] {
        let revision = site.start(&token, name, json!({ "team.yaml": format!("include: {path}") }));
        let problems =
            site.tell(&token, &format!("POST /api/drafts/{name}/checks"), json!({ "revision": revision })).json(200);
        assert_has(&problems.to_string(), &["\"file\":\"team.yaml\",\"line\":1", "there is no file"]);
    }
    let revision = site.start(&token, "snake", json!({ "team.py": "import pip" }));
    let refused = site.tell(&token, "POST /api/drafts/snake/submissions", json!({ "revision": revision, "team": "a" }));
    assert_has(&refused.json(422)["problems"].to_string(), &["there is no module pip"]);

    let submit = |name: &str, text: &str| {
        let revision = site.start(&token, name, json!({ "team.js": text }));
        let entry = json!({ "revision": revision, "team": "rovers" });
        (site.tell(&token, &format!("POST /api/drafts/{name}/submissions"), entry).json(202), revision)
    };
    let (receipt, revision) = submit("one", STANDS);
    crate::site::eventually(|| {
        site.get(&token, &format!("receipts/{}", receipt["receipt"].as_str().unwrap()))["accepted"] == true
    });
    arena.write("same/team.js", STANDS);
    assert_eq!(receipt["sha256"], arena.json("build same")["component"]);
    assert_has(submit("two", &format!("{STANDS}\n")).0["reason"].as_str().unwrap(), &["1 new versions"]);
    site.tell(&token, "POST /api/drafts/one/comparisons", json!({ "revision": revision, "opponent": "rovers" }))
        .refuses(422, "the very same");
    site.tell(&token, "POST /api/drafts/one/runs", json!({ "revision": revision, "opponent": "ruck" }))
        .refuses(422, "classic");
    site.tell(&token, "POST /api/drafts/one/runs", json!({ "revision": revision, "opponent": "same.wasm" }))
        .refuses(404, "no team");
}

#[test]
fn edit_changes_only_its_folder_and_only_for_this_machine() {
    let arena = Arena::new();
    let site = arena.edit("rovers --game duel --lang tree");
    arena.write("rovers/large.txt", "x".repeat(100_000)).write("elsewhere/kept.js", "kept");
    std::os::unix::fs::symlink(arena.path("elsewhere"), arena.path("rovers/link")).unwrap();
    let draft = site.get(NOBODY, "drafts/rovers");
    assert_eq!(
        (&draft["game"], &draft["files"]),
        (&json!("duel"), &json!({ "team.yaml": arena.read("rovers/team.yaml") }))
    );

    for name in ["large.txt", "link/new.js", "sdk/new.js", "../new.js", "touchline.db"] {
        assert_eq!(site.save(NOBODY, "rovers", &draft["revision"], json!({ name: "" })).status, 422, "{name}");
    }
    assert!(arena.read("rovers/large.txt").len() == 100_000 && arena.path("rovers/team.yaml").exists());
    let foreign = site.request(NOBODY, "GET /api/drafts/rovers").header("host", "example.org");
    Answer::to(foreign).refuses(403, "this machine's own address");

    arena.write("rovers/team.yaml", "game: duel\nnodes:\n  ROOT: data['jump'] = state['tock']\n");
    site.save(NOBODY, "rovers", &draft["revision"], json!({})).refuses(409, "not as it was");
    let latest = json!({ "revision": site.get(NOBODY, "drafts")[0]["revision"] });
    let problem = site.tell(NOBODY, "POST /api/drafts/rovers/checks", latest).json(200)[0].clone();
    assert_eq!((&problem["file"], &problem["line"]), (&json!("team.yaml"), &json!(3)));
    assert!(!arena.path("touchline.db").exists());

    arena.ok("new compiled --lang c");
    arena.refuses("edit compiled", &["the editor is for those"]);
}
