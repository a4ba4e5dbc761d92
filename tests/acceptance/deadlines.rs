//! Work that arrives in time counts, through the API and the command line.

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::arena::{Arena, Ran, assert_has, column};
use crate::site::{Answer, NOBODY, Site, eventually};
use crate::teams::statue;

const QUICK: &str = "--rounds 1 --ticks 100";

fn upload_without_waiting(site: &Site, token: &str, name: &str, bytes: Vec<u8>) -> Value {
    let request = site.request(token, &format!("POST /api/teams/{name}"));
    Answer::to(request.header("Prefer", "respond-async").body(bytes)).json(202)
}

/// Gives the deadline.
fn close_uploads(site: &Site, chair: &str) -> Timestamp {
    let deadline = Timestamp::now();
    site.tell(chair, "PUT /api/policy", json!({ "deadline": deadline, "teams_each": 1 })).json(200);
    deadline
}

#[test]
fn uploads_that_a_killed_server_never_checked_are_in_the_final() {
    let arena = Arena::new();
    let [ada, bo, cy, chair] = ["Ada", "Bo", "Cy", "Chair --organiser"].map(|person| arena.token(person));
    // With a file for its cache, this server can check nothing.
    let site = arena.write("file", "").serve(&format!("{QUICK} --cache file"));
    let pending = upload_without_waiting(&site, &ada, "rovers", statue(1));
    assert_eq!((&pending["pending"], &pending["accepted"]), (&json!(true), &json!(false)));
    site.server.says("is kept, and will be checked again");
    upload_without_waiting(&site, &bo, "united", statue(2));
    let deadline = close_uploads(&site, &chair);
    site.upload(&cy, "late", statue(3)).refuses(403, "ask the organiser for an extension");
    assert_eq!(column(&site.get(&chair, "receipts?pending=true"), "team"), json!(["united", "rovers"]));
    drop(site);

    let table = arena.json(&format!("tournament run final --rounds 1 --as-of {deadline}"));
    assert_eq!(column(&table, "team"), json!(["rovers", "united"]));
    let settled = arena.serve("").get(&ada, &format!("receipts/{}", pending["receipt"].as_str().unwrap()));
    assert_eq!((&settled["version"], &settled["arrived_at"]), (&json!(1), &pending["arrived_at"]));
    arena.ok("verify final");
}

#[test]
fn a_sender_who_waits_hears_that_it_is_kept_and_the_next_server_checks_it() {
    let arena = Arena::new();
    let (ada, site) = (arena.token("Ada"), arena.write("file", "").serve(&format!("{QUICK} --cache file")));
    let kept = site.upload(&ada, "rovers", statue(1)).json(503);
    assert_eq!(kept["pending"], true);
    drop(site);
    let site = arena.serve("");
    eventually(|| site.get(&ada, "receipts")[0]["accepted"] == true);
}

#[test]
fn a_whole_class_uploads_at_once_and_nobody_is_refused() {
    let arena = Arena::new();
    arena.write(
        "class.csv",
        format!("name\n{}", String::from_iter((0..100).map(|number| format!("student {number}\n")))),
    );
    let (class, site) = (arena.json("token import class.csv"), arena.serve("--rounds 1 --ticks 1"));
    std::thread::scope(|threads| {
        for (number, one) in class.as_array().unwrap().iter().enumerate() {
            let site = &site;
            threads
                .spawn(move || site.upload(one["token"].as_str().unwrap(), &format!("t{number}"), statue(0)).json(201));
        }
    });
    assert_eq!(site.get(NOBODY, "teams").as_array().unwrap().len(), 100);
}

#[test]
fn an_extension_outlives_a_restart_and_a_stale_form() {
    let arena = Arena::new();
    let (chair, flags) = (arena.token("Chair --organiser"), "--deadline 2030-01-01T12:00Z --teams-each 2");
    let site = arena.serve(flags);
    let read = site.get(NOBODY, "policy");
    let save = |deadline: &str| {
        let policy = json!({ "deadline": deadline, "teams_each": 2, "if_revision": read["revision"] });
        site.tell(&chair, "PUT /api/policy", policy)
    };
    save("2030-01-08T12:00:00Z").json(200);
    save("2030-01-01T12:00:00Z").refuses(409, "make your change again");
    drop(site);

    let site = arena.serve(flags);
    site.server.says("--deadline is left aside");
    assert_eq!(site.get(NOBODY, "policy")["deadline"], "2030-01-08T12:00:00Z");
    site.tell(&chair, "PUT /api/policy", read).json(200);
}

#[test]
fn one_person_is_given_longer_and_an_organiser_uploads_for_another() {
    let arena = Arena::new();
    let [ada, bo, chair] = ["Ada", "Bo --reference 7", "Chair --organiser"].map(|person| arena.token(person));
    let site = arena.write("team.wasm", statue(1)).serve(QUICK);
    let submit = |arguments: &str, token: &str| {
        Ran::of(
            arena.command(&format!("submit team.wasm {arguments} --server {}", site.url)).env("TOUCHLINE_TOKEN", token),
        )
    };
    let deadline = close_uploads(&site, &chair);
    assert_has(&arena.ok("token extend Ada 2999-01-01T00:00Z").stdout, &["Ada can upload until 2999-01-01"]);
    assert_eq!(site.get(&ada, "me")["allowance"]["deadline"], "2999-01-01T00:00:00Z");

    assert_has(&submit("--name rovers", &ada).stdout, &["rovers is accepted"]);
    assert_has(&submit("--name united", &bo).stderr, &["uploads closed"]);
    assert_has(&submit("--name united --for 7", &ada).stderr, &["only an organiser"]);
    assert_has(&submit("--name united --for 7", &chair).stdout, &["united is accepted"]);
    assert_eq!(column(&site.get(&bo, "receipts"), "uploaded_by"), json!(["Chair", null]));

    let ran = arena.ok(&format!("tournament run final --rounds 1 --as-of {deadline}"));
    assert_has(&ran.stderr, &["2 teams", "Ada has an extension"]);
}
