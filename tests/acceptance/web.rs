//! The web league through its API: tokens, uploads, the ladder, limits and restarts.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::arena::{Arena, BINARY, Ran, assert_has, checkout, column};
use crate::service::{Reply, Service};
use crate::site::{Answer, NOBODY, Site, eventually};
use crate::teams::{bytes, statue};

const QUICK: &str = "--rounds 2 --ticks 600";

/// The operation's address in a league that has Ada's team `rovers` on its ladder.
fn filled(line: &str) -> String {
    let name = if line.contains("/teams/") || line.contains("/drafts/") { "rovers" } else { "ladder" };
    let line = line.replace("{version}", "1").replace("{earlier}", "1").replace("{game}", "duel");
    let line = line.replace("/position", "/position?tick=3");
    line.replace("{name}", name).replace("{id}", "1").replace("/pov", "/pov?tick=3&player=1")
}

fn begin_post(site: &Site, token: &str, path: &str, headers: &str) -> TcpStream {
    let mut connection = TcpStream::connect(site.url.trim_start_matches("http://")).unwrap();
    write!(connection, "POST /api/{path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n{headers}\r\n\r\n")
        .unwrap();
    connection
}

fn first_line(connection: &TcpStream) -> String {
    BufReader::new(connection).lines().next().unwrap().unwrap()
}

/// Begins an upload whose body is never sent. Gives the answer's first line, which is 100 if the server wants the body.
fn announce(site: &Site, token: &str, bytes: usize) -> (String, TcpStream) {
    let connection = begin_post(site, token, "teams/big", &format!("Content-Length: {bytes}\r\nExpect: 100-continue"));
    (first_line(&connection), connection)
}

/// Ada's `rovers` panics with HTML, and Bo has `united`. Gives their tokens and the organiser's.
fn two_teams(arena: &Arena) -> (Site, [String; 3]) {
    let tokens = ["Ada", "Bo", "Chair --organiser"].map(|person| arena.token(person));
    let site = arena.serve(QUICK);
    site.upload(&tokens[0], "rovers", bytes("markup")).json(201);
    site.upload(&tokens[1], "united", statue(0)).json(201);
    site.finishes("ladder", 4);
    (site, tokens)
}

#[test]
fn a_missing_revoked_or_other_teams_token_changes_and_reveals_nothing() {
    let arena = Arena::new();
    let (site, [ada, bo, chair]) = two_teams(&arena);
    let revoked = arena.token("Gone --organiser");
    arena.ok("token revoke gone");
    let state = || ["teams", "tournaments", "participants", "policy", "lab"].map(|path| site.get(&chair, path));
    let before = state();

    let guarded =
        Vec::from_iter(site.operations().into_iter().filter(|(_, one)| one["security"][0]["token"].is_array()));
    assert!(guarded.len() >= 21, "the description says which routes need a token");
    for (line, operation) in &guarded {
        for (token, status) in [(NOBODY, 401), (&revoked, 401), ("tl_0123", 401), (&bo, 403)] {
            if token != bo || operation["security"][0]["token"] == json!(["organiser"]) {
                site.tell(token, &filled(line), json!(1)).refuses(status, "token");
            }
        }
    }
    site.upload(&bo, "ROVERS", statue(1)).refuses(403, "somebody else's");
    site.tell(&bo, "PUT /api/teams/rovers/version", json!(1)).refuses(403, "somebody else's");
    site.tell(&bo, "POST /api/teams/rovers/friendlies", json!({ "opponent": "chaser" })).refuses(403, "not your team");
    assert_eq!(state(), before);

    let secrets = ["src=log", "src=panic", "<b>drawn"];
    let api = site.operations().into_iter().map(|(line, _)| filled(&line)).filter(|line| line.starts_with("GET"));
    let pages = ["/", "/teams/rovers", "/matches/1", "/tournaments/ladder", "/tournaments/ladder/matches"]
        .map(|path| format!("GET {path}"));
    for line in api.chain(pages) {
        // The owner goes first, in case the server should remember what it told them.
        site.ask(&ada, &line);
        for text in [NOBODY, &revoked, &bo].map(|token| site.ask(token, &line).text) {
            assert!(!secrets.iter().chain(&["\0asm", &*ada]).any(|secret| text.contains(secret)), "{line}: {text}");
        }
    }
    for token in [&ada, &chair] {
        assert_has(&site.ask(token, "GET /api/matches/1/private").text, &secrets);
        assert_has(&site.ask(token, "GET /api/tournaments/ladder/matches").text, &["src=panic"]);
    }
    assert_eq!(site.get(NOBODY, "matches/1")["faults"][0]["tick"], 400);
    assert_eq!(column(&site.get(&bo, "receipts"), "participant"), json!(["Bo", "Bo"]));
    assert!(site.get(&ada, "matches/1")["seed"].is_null() && site.get(&ada, "tournaments/ladder")["seed"].is_null());
    assert!(site.get(&chair, "matches/1")["seed"].is_u64());
    for file in ["touchline.db", "touchline.db-wal"] {
        assert!(!String::from_utf8_lossy(&std::fs::read(arena.path(file)).unwrap()).contains(&ada[3..]));
    }
}

#[test]
fn the_description_is_openapi_with_every_route_and_the_answers_fit_it() {
    let arena = Arena::new();
    let (site, [_, _, chair]) = two_teams(&arena);
    let operations = site.operations();
    crate::frozen::assert_has_the_released_routes(&operations);

    site.tell(&chair, "POST /api/live", json!({ "team": "chaser", "opponent": "chaser" })).json(201);
    site.tell(&chair, "PUT /api/drafts/rovers", json!({ "after": 0, "game": "football", "files": { "team.js": "" } }))
        .json(200);
    let (mut schemas, mut answers) = (Vec::new(), Vec::new());
    let receipt = site.get(&chair, "receipts")[0]["receipt"].take();
    arena.ok("tournament run cup chaser wanderer zonal --format double-knockout --rounds 1 --ticks 600");
    let filled = |line: &str| {
        filled(line).replace("ladder/bracket", "cup/bracket").replace("{receipt}", receipt.as_str().unwrap())
    };
    let is_socket = |operation: &Value| operation["responses"]["101"].is_object();
    for (line, operation) in operations.iter().filter(|(line, one)| line.starts_with("GET") && !is_socket(one)) {
        let (answer, schema) =
            (site.ask(&chair, &filled(line)), &operation["responses"]["200"]["content"]["application/json"]["schema"]);
        assert_eq!(answer.status, 200, "{line}: {answer:?}");
        if schema.is_object() {
            schemas.push(schema);
            answers.push(answer.json(200));
        }
    }
    let description = site.get(NOBODY, "openapi.json");
    arena.write("schema.json", json!({ "prefixItems": schemas, "components": description["components"] }).to_string());
    arena.write("answers.json", json!(answers).to_string()).write("openapi.json", description.to_string());
    for line in ["check-jsonschema --schemafile schema.json answers.json", "openapi-spec-validator openapi.json"] {
        let (program, arguments) = line.split_once(' ').unwrap();
        let checked = Ran::of(arena.program(program).args(arguments.split(' ')));
        assert_eq!(checked.code, Some(0), "{checked:?}");
    }
    assert_eq!(site.get(NOBODY, "tournaments/ladder/leaderboard"), arena.json("leaderboard ladder"));
    assert_eq!(site.get(&chair, "tournaments/ladder/matches"), arena.json("matches ladder"));
}

#[test]
fn a_class_is_enrolled_uploads_until_the_deadline_and_gets_a_row_each() {
    let arena = Arena::new().with(&["markup", "panic", "wall"]);
    arena.write("class.csv", "\u{feff}Name;Email\r\nAda Núñez;ada@example.org\r\n=Bo;bo@example.org\r\n");
    let listed = arena.ok("token import class.csv").stdout;
    let (ada, chair) =
        (listed.lines().nth(1).unwrap().rsplit(',').next().unwrap().to_owned(), arena.token("Chair --organiser"));
    assert_eq!(column(&arena.json("token import class.csv"), "token"), json!([null, null]));
    let site = arena.serve(QUICK);
    let submit = |arguments: &str, token: &str| {
        Ran::of(arena.command(&format!("submit {arguments} --server {}", site.url)).env("TOUCHLINE_TOKEN", token))
    };

    let failed = submit("panic.wasm --name Markup", &ada);
    assert_eq!(failed.code, Some(1));
    assert_has(&failed.stdout, &["FAILED   match", "no tactics for tick 7", "Receipt "]);
    assert_has(
        &submit("wall.wasm --name Markup", &ada).stdout,
        &["ok       fuel", "Markup is accepted, as version 1."],
    );
    assert_has(&submit("wall.wasm --name second", &ada).stderr, &["limit of teams", "Markup"]);
    site.upload(&ada, "Markup", b"MZ".into()).refuses(422, "not a WebAssembly");

    let renewed = arena.ok("token reissue ada@example.org").stdout;
    assert_has(&submit("markup.wasm", &ada).stderr, &["revoked"]);
    site.tell(&chair, "PUT /api/policy", json!({ "deadline": "2020-01-01T00:00:00Z", "teams_each": 1 })).json(200);
    assert_has(&submit("markup.wasm", &renewed).stderr, &["uploads closed"]);

    let receipts = site.get(&chair, "receipts");
    assert_eq!(column(&receipts, "accepted"), json!([false, false, false, true, false]));
    assert_eq!(receipts[2]["sha256"], touchline_sandbox::ComponentHash::of(&bytes("wall")).to_string());
    let rows = site.ask(&chair, "GET /api/participants.csv").text;
    assert_has(&rows, &["Ada Núñez,ada@example.org,5,Markup,1,", "'=Bo,bo@example.org,0,,"]);
    assert_eq!(rows.lines().count(), 3);
}

#[test]
fn a_new_version_replaces_the_old_ones_matches_and_going_back_brings_them_back() {
    let arena = Arena::new();
    let (site, [ada, _, chair]) = two_teams(&arena);
    let matches = || {
        let all = site.get(&chair, "tournaments/ladder/matches");
        Vec::from_iter(all.as_array().unwrap().iter().filter(|one| one["counts"] == true).cloned())
    };
    let first = matches();
    assert_eq!(site.upload(&ada, "rovers", statue(1)).json(201)["version"], 2);
    eventually(|| matches().iter().filter(|one| one["versions"].as_array().unwrap().contains(&json!(2))).count() == 4);
    assert_eq!(column(&arena.json("leaderboard ladder"), "played"), json!([4, 4]));

    site.tell(&ada, "PUT /api/teams/rovers/version", json!(1)).json(200);
    eventually(|| matches() == first);
    let friendly = site.tell(&ada, "POST /api/teams/rovers/friendlies", json!({ "opponent": "united" })).json(201);
    assert_eq!(
        site.get(NOBODY, &format!("matches/{}", friendly["id"].as_str().unwrap()))["digest"],
        friendly["digest"]
    );
    assert_eq!(matches(), first);
    arena.ok("verify ladder");

    // A name is never a path on the server.
    let file = checkout("teams/built/chaser.wasm");
    site.tell(&ada, "POST /api/teams/rovers/friendlies", json!({ "opponent": file })).refuses(404, "no team");
}

#[test]
fn a_restart_loses_no_upload_and_no_queued_match() {
    let arena = Arena::new();
    let (chair, options) = (arena.token("Chair --organiser"), "--rounds 5 --ticks 1500");
    // Every other result is lost on its way to the disk, so nothing can finish before the restart.
    arena.sql("CREATE TRIGGER lose BEFORE INSERT ON results WHEN NEW.match_id % 2 BEGIN SELECT RAISE(IGNORE); END");
    let site = arena.serve(options);
    site.tell(
        &chair,
        "POST /api/tournaments",
        json!({ "name": "cup", "teams": ["chaser", "playbook"], "rounds": 10, "ticks": 1500 }),
    )
    .json(201);
    assert_eq!(site.tell(&chair, "PUT /api/tournaments/cup/running", json!(false)).json(200)["running"], false);
    for team in ["wall", "lifter", "hoarder"] {
        site.upload(&chair, team, bytes(team)).json(201);
    }
    assert_eq!(site.tell(&chair, "PUT /api/tournaments/cup/running", json!(true)).json(200)["running"], true);
    eventually(|| column(&site.get(&chair, "tournaments"), "played") == json!([10, 15]));
    drop(site);
    assert_eq!(column(&arena.json("tournament list"), "matches"), json!([20, 30]));
    arena.sql("DROP TRIGGER lose");

    arena.refuses("serve --listen 127.0.0.1:0 --ticks 7", &["ladder", "--ladder NAME"]);
    let site = arena.serve("");
    site.finishes("ladder", 30);
    site.finishes("cup", 20);
}

#[test]
fn what_is_too_large_or_too_frequent_is_refused_at_once() {
    let arena = Arena::new();
    let (ada, site) = (arena.token("Ada"), arena.serve(QUICK));
    assert_has(&announce(&site, &ada, 40_000_000).0, &["413"]);
    assert_has(site.get(&ada, "receipts")[0]["reason"].as_str().unwrap(), &["32 MiB"]);
    Answer::to(site.request(NOBODY, "POST /api/lab/bench").body(vec![b' '; touchline_lab::FILE_BYTES + 1]))
        .refuses(413, "limit");

    let refusal = (0..200).map(|_| site.upload(&ada, "junk", b"junk".into())).find(|answer| answer.status != 422);
    refusal.unwrap().refuses(429, "a minute");
    assert_eq!(site.ask(NOBODY, "GET /").status, 200);
    arena
        .refuses(&format!("serve --listen {}", site.url.trim_start_matches("http://")), &["cannot listen", "--listen"]);
}

#[test]
fn a_sender_who_is_refused_early_can_finish_sending_and_hear_why() {
    let arena = Arena::new();
    let (ada, site) = (arena.token("Ada"), arena.serve(QUICK));
    let file = vec![0; 60 << 20];
    for (token, path, status) in [
        ("mistyped", "teams/big", "401"),
        (&ada, "teams/big", "413"),
        (&ada, "lab/check", "413"),
        (&ada, "participants", "403"),
        (&ada, "mistyped", "404"),
    ] {
        let mut connection = begin_post(&site, token, path, &format!("Content-Length: {}", file.len()));
        connection.write_all(&file).unwrap();
        assert_has(&first_line(&connection), &[status]);
    }

    let mut unsized_upload = begin_post(&site, &ada, "teams/big", "Transfer-Encoding: chunked");
    unsized_upload.write_all(&[format!("{:x}\r\n", file.len()).as_bytes(), &file, b"\r\n0\r\n\r\n"].concat()).unwrap();
    assert_has(&first_line(&unsized_upload), &["413"]);
}

#[test]
fn a_crowd_of_large_uploads_keeps_nobody_out_and_one_that_is_cut_short_has_a_receipt() {
    let arena = Arena::new();
    let (ada, site) = (arena.token("Ada"), arena.serve(QUICK));
    let crowd = Vec::from_iter((0..20).map(|number| arena.token(&format!("student{number}"))));
    let senders = crowd.iter().chain([&crowd[0]; 2]);
    let held = Vec::from_iter(senders.map(|token| announce(&site, token, 32 << 20)));
    assert!(held.iter().all(|(line, _)| line.contains("100")), "{held:?}");
    site.upload(&ada, "rovers", statue(0)).json(201);

    let response = site.request(&crowd[0], "POST /api/teams/united").body(statue(0)).send().unwrap();
    assert_eq!((response.status().as_u16(), response.headers().contains_key("Retry-After")), (429, true));
    let (answer, logged) = (response.json::<Value>().unwrap(), &site.get(&crowd[0], "receipts")[0]);
    assert_eq!((&answer["receipt"], &answer["error"]), (&logged["receipt"], &logged["reason"]));
    assert_has(logged["reason"].as_str().unwrap(), &["you have 3 uploads under way"]);

    drop(held);
    eventually(|| site.get(&crowd[1], "receipts")[0]["reason"] == "the file did not all arrive; send it again");
}

#[test]
fn only_an_organisers_tournament_spends_on_advice() {
    let (arena, service) = (Arena::new(), Service::new(|_| Reply::advising("Defensive Cover")));
    let [ada, chair] = ["Ada", "Chair --organiser"].map(|person| arena.token(person));
    let site = arena.serve(&format!("{QUICK} --advisor {}", service.url()));
    site.upload(&ada, "keen", bytes("playbook")).json(201);
    site.upload(&chair, "still", statue(0)).json(201);
    site.finishes("ladder", 4);
    site.tell(&ada, "POST /api/teams/keen/friendlies", json!({ "opponent": "playbook" })).json(201);
    site.tell(&ada, "POST /api/live", json!({ "team": "keen", "opponent": "playbook" })).json(201);
    site.tell(&ada, "PATCH /api/live", json!({ "finish": true }));
    eventually(|| site.get(&ada, "live")["replay"].is_string());
    assert_eq!(service.requests().len(), 0);

    site.tell(
        &chair,
        "POST /api/tournaments",
        json!({ "name": "cup", "rounds": 1, "ticks": 3000, "seed": 1, "advisor": true }),
    )
    .json(201);
    site.finishes("cup", 2);
    let (asked, id) = (service.requests().len(), site.get(NOBODY, "tournaments/cup/matches")[0]["id"].clone());
    site.get(NOBODY, &format!("matches/{id}/replay"));
    assert_has(&site.ask(NOBODY, &format!("GET /matches/{id}")).text, &["thoughts", "It suits"]);
    assert!(asked > 0 && service.requests().len() == asked);
}

#[test]
fn connections_that_say_nothing_make_way_and_are_closed() {
    let arena = Arena::new();
    let mut limited = arena.program("sh");
    limited.args(["-c", "ulimit -n 256 && exec \"$0\" serve --listen 127.0.0.1:0", BINARY]);
    let (ada, site) = (arena.token("Ada"), Site::of(limited));
    let silent = |number: usize| {
        let mut connection = TcpStream::connect(site.url.trim_start_matches("http://")).unwrap();
        let said = ["", "GET / HTTP/1.1\r\nHost", "POST /api/lab/check HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"];
        connection.write_all(said[number % 3].as_bytes()).unwrap();
        connection
    };
    let mut crowd = Vec::from_iter((0..301).map(silent));
    site.upload(&ada, "rovers", statue(0)).json(201);
    assert_eq!(site.ask(NOBODY, "GET /").status, 200);

    // The newest had to make way for nobody, so this is the time-out.
    assert!(crowd.pop().unwrap().read_to_end(&mut Vec::new()).is_ok());
}
