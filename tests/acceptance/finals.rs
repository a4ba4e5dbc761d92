//! A contest on the site, in Chromium: a Swiss, a hidden knockout of its best, and the final for a room.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use touchline_league::{Done, Job, Tournament, Work};
use touchline_match::Outcome;

use crate::arena::{Arena, assert_has, column};
use crate::site::{NOBODY, Site, eventually};
use crate::visit::RIGHT;
use crate::webdriver::Browser;

const ENTERED: [&str; 9] =
    ["chaser", "wanderer", "playbook", "zonal", "lobber", "stroller", "cutter", "marker", "bunker"];
const INJECTED: &str = "<b class=injected>";

/// Each of the bundled teams above, uploaded by one participant. Gives the site, and its organiser's and their token.
fn league(arena: &Arena) -> (Site, String, String) {
    let (chair, ada) = (arena.token("Chair --organiser"), arena.token("Ada"));
    let site = arena.serve("--rounds 1 --ticks 900");
    site.tell(&chair, "PUT /api/policy", json!({ "teams_each": 20 })).json(200);
    for team in ENTERED {
        let name = if team == "playbook" { INJECTED.into() } else { format!("{team} FC") };
        assert_eq!(site.upload(&ada, &name, bundled(team)).status / 100, 2);
    }
    site.finishes("ladder", 72);
    (site, chair, ada)
}

pub fn bundled(team: &str) -> Vec<u8> {
    touchline_games::REGISTRY.first().bundled.iter().find(|one| one.name == team).unwrap().bytes.into()
}

fn is_played(site: &Site, chair: &str, name: &str) {
    eventually(|| {
        let state = site.ask(chair, &format!("GET /api/tournaments/{name}"));
        state.status == 200 && state.json(200)["running"] == false
    });
}

/// What every route that can be read says about the cup, its teams and the matches with these ids.
fn all_answers(site: &Site, token: &str, ids: std::ops::Range<u64>) -> BTreeMap<String, (u16, String)> {
    let pages = "/ /teams /teams/{name} /teams/{name}/report /tournaments/{name} /tournaments/{name}/matches \
                 /tournaments/{name}/final /tournaments/{name}/final?shown=99 /matches/{id}";
    let described = site.operations().into_iter().filter_map(|(line, _)| Some(line.strip_prefix("GET ")?.to_owned()));
    let of_results = |route: &String| {
        !["/api/me", "/api/drafts", "/api/live", "/api/coach"].iter().any(|one| route.starts_with(one))
    };
    let mut answers = BTreeMap::new();
    for route in pages.split_whitespace().map(String::from).chain(described.filter(of_results)) {
        let route = route.replace("{name}", if route.contains("tournaments") { "cup" } else { "chaser FC" });
        let query = match route.rsplit('/').next().unwrap() {
            "pov" => "?tick=60&player=0",
            "position" => "?tick=60",
            "report" | "grades" | "participants.csv" => "?tournament=cup",
            _ => "",
        };
        // A few are enough where each request counts against a limit.
        for id in ids.clone().step_by(if route.ends_with("position") { 20 } else { 1 }) {
            let path = route.replace("{id}", &id.to_string()) + query;
            answers.entry(path.clone()).or_insert_with(|| {
                let answer = site.ask(token, &format!("GET {path}"));
                (answer.status, answer.text)
            });
        }
    }
    answers
}

/// The strongest statement of secrecy: what is public is the same whoever has won.
#[test]
fn no_route_tells_a_visitor_or_an_entrant_anything_that_depends_on_hidden_results() {
    let arena = Arena::new();
    let (site, chair, ada) = league(&arena);
    let cup = json!({ "name": "cup", "format": "double-knockout", "seeding": "ladder", "top": 4, "rounds": 1, "hidden": true });
    site.tell(&chair, "POST /api/tournaments", cup).json(201);
    is_played(&site, &chair, "cup");
    let ids = 73..73 + site.get(&chair, "tournaments/cup")["matches"].as_u64().unwrap() + 2;
    let (real, real_bracket) =
        ([NOBODY, &ada].map(|by| all_answers(&site, by, ids.clone())), site.get(&chair, "tournaments/cup/bracket"));
    assert!(real[0].len() > 80 && real[1]["/api/matches/73/private"].0 == 404);
    assert_eq!(site.get(&chair, "matches/73")["id"], 73);
    site.tell(&ada, "POST /api/matches/73/continuations", json!({ "tick": 5, "side": 0 })).refuses(404, "no match 73");
    site.tell(&ada, "PUT /api/tournaments/cup/revealed", json!(1)).refuses(403, "organiser");
    drop(site);

    // The same cup again, with made-up results.
    arena.sql("DELETE FROM results WHERE match_id > 72; DELETE FROM matches WHERE id > 72 AND round > 1");
    let league = arena.league();
    let stage = |cup: &Tournament, _: &mut _| -> touchline_league::Result<()> {
        let mut work = league.competition().jobs(cup)?;
        let second_wins = |job: Job| {
            let score = if job.teams[0] < job.teams[1] { [0, 1] } else { [1, 0] };
            let outcome = Outcome { score, ..Default::default() };
            Done { id: job.id, outcome, learnt: Default::default(), worker: None }
        };
        let done = work.by_ref().map(|job| second_wins(job.unwrap())).collect();
        work.finish(done)
    };
    league.competition().run_stages(&league.competition().tournament(Some("cup")).unwrap(), stage).unwrap();
    let site = arena.serve("");
    assert_ne!(site.get(&chair, "tournaments/cup/bracket"), real_bracket);
    for (by, real) in [NOBODY, &ada].into_iter().zip(real) {
        all_answers(&site, by, ids.clone())
            .into_iter()
            .for_each(|(path, answer)| assert_eq!(answer, real[&path], "{path}"));
    }
}

#[test]
fn an_organiser_runs_a_swiss_and_a_knockout_of_its_top_eight_and_reveals_it() {
    let (arena, browser) = (Arena::new(), Browser::chromium());
    let (site, chair, _) = league(&arena);
    browser.sign_in(&format!("{}/organise", site.url), &chair);
    browser.types("#start [name=name]", "heats");
    browser.choose("[name=format]", "swiss");
    browser.click("#start button");
    is_played(&site, &chair, "heats");
    browser.choose("[name=seeding]", "heats");
    browser.choose("[name=format]", "knockout");
    browser.value("$('#start [name=name]').value = 'cup'");
    browser.types("#start [name=top]", "8");
    browser.types("#start [name=rounds]", "2\n");
    browser.follow("#tournament-list a[href$='/cup/final']");

    let revealed = || site.get(NOBODY, "tournaments/cup")["revealed"].clone();
    let decided = || {
        let rounds = site.get(NOBODY, "tournaments/cup/bracket")["rounds"].take();
        rounds
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|round| round["ties"].as_array().unwrap())
            .filter(|tie| !tie["result"].is_null())
            .count()
    };
    let seeds = column(&site.get(NOBODY, "tournaments/heats/leaderboard"), "team");
    browser.shows("#standing", &format!("Next · Quarter-finals · {}", seeds[0].as_str().unwrap()));
    site.ask(NOBODY, "GET /api/tournaments/cup/leaderboard").refuses(403, "hidden until they are revealed");

    // The match is played to the room before anybody else can know of it.
    browser.click("#next");
    browser.until("$('#showing').checkVisibility() && $('#clock').innerText !== '0:00'");
    browser.until(&format!("{} > 0", Browser::pixels([0x18, 0x72, 0x45])));
    assert_eq!((revealed(), decided()), (json!(0), 0));
    browser.until("$('#standing').dataset.shown === '1'");
    assert_eq!((revealed(), decided()), (json!(1), 1));
    browser.shows(".news h1", " beat ");

    // A whole match can be cut short, and a reload goes on from the same tie.
    browser.choose("#how", "match");
    browser.presses(RIGHT);
    browser.shows("#next", "Its result");
    browser.click("#next");
    browser.until("$('#standing').dataset.shown === '2'");
    browser.send("/refresh", json!({}));
    browser.choose("#how", "result");
    browser.value("[1, 2].map((detail) => $('#next').dispatchEvent(new MouseEvent('click', { detail })))");
    browser.until("$('#standing').dataset.shown === '3' && !$('#controls').ariaBusy");
    browser.click("#back");
    browser.until("$('#standing').dataset.shown === '2' && !$('#controls').ariaBusy");
    assert_eq!(revealed(), 3);

    // With the connection cut, it says so and stays where it was.
    browser.is_clean();
    browser.set_offline(true);
    browser.click("#round");
    browser.shows("#controls output", "did not answer");
    browser.set_offline(false);
    browser.complaints();

    // Somebody in the room follows on the tournament's own page, in another tab.
    let (room, phone) = (browser.window(), browser.send("/window/new", json!({}))["handle"].take());
    let switch = |handle: &Value| browser.send("/window", json!({ "handle": handle }));
    switch(&phone);
    browser.open(&format!("{}/tournaments/cup", site.url));
    assert_eq!(
        browser.value("[document.querySelectorAll('.bracket .won').length, $('.bracket a'), $('.standings')]"),
        json!([3, null, null])
    );
    switch(&room);
    for shown in [4, 6, 7] {
        browser.click("#round");
        browser.until(&format!("$('#standing').dataset.shown === '{shown}' && !$('#controls').ariaBusy"));
    }
    let champion = site.get(NOBODY, "tournaments/cup/leaderboard")[0]["team"].take();
    browser.shows(".champion", champion.as_str().unwrap());
    switch(&phone);
    browser.shows(".champion", champion.as_str().unwrap());
    browser.follow(".bracket .tie:last-of-type a");
    browser.shows("#viewer", champion.as_str().unwrap());
    browser.open(&format!("{}/tournaments/heats?round=1", site.url));
    browser.shows("main", "Bye: ");
    browser.is_clean();
}

#[test]
fn a_teams_page_charts_its_versions_and_names_its_hardest_opponents() {
    let (arena, browser) = (Arena::new(), Browser::chromium());
    let (site, _, ada) = league(&arena);
    site.upload(&ada, "wanderer FC", bundled("chaser"));
    let row = || {
        site.get(NOBODY, "tournaments/ladder/leaderboard")
            .as_array()
            .unwrap()
            .iter()
            .find(|row| row["team"] == "wanderer FC")
            .cloned()
    };
    eventually(|| row().is_some_and(|row| row["version"] == 2 && row["played"] == 16));

    browser.open(&format!("{}/teams/wanderer%20FC", site.url));
    let rating = row().unwrap()["rating"].as_f64().unwrap();
    browser.until(&format!("$('.chart .counts title')?.textContent.startsWith('Version 2: {rating:.0},')"));
    let heights =
        browser.value("[...document.querySelectorAll('.chart circle')].map((one) => one.getBoundingClientRect().y)");
    assert!(heights[0].as_f64() > heights[1].as_f64(), "{heights}");
    browser.shows(".columns", "Hardest opponents");
    browser.follow(".columns td a");
    assert_has(browser.value("$('h1').innerText").as_str().unwrap(), &["wanderer FC v "]);
    browser.is_clean();
}
