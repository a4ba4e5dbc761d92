//! The pages, in Chromium.

use serde_json::json;

use crate::arena::{Arena, assert_has};
use crate::site::NOBODY;
use crate::webdriver::Browser;

const NAME: &str = "<b class=injected>FC";
const ARROW_RIGHT: &str = "\u{e014}";
const HOME: &str = "\u{e011}";

#[test]
fn a_team_is_uploaded_reaches_the_ladder_and_is_watched_with_its_html_as_text() {
    let arena = Arena::new().with(&["markup", "lifter"]);
    arena.ok("submit lifter.wasm --name rival");
    let (token, site, browser) =
        (arena.token(&format!("'{NAME}'")), arena.serve("--rounds 1 --ticks 390"), Browser::chromium());

    browser.sign_in(&format!("{}/submit", site.url), &token);
    browser.types("[name=team]", NAME);
    browser.types("[name=file]", arena.path("markup.wasm").to_str().unwrap());
    browser.click("#upload button");
    browser.shows("#receipt", &format!("{NAME} is accepted as version 1"));
    browser.shows(".steps", "by <img src=author");
    browser.shows("#receipts", "v1");
    browser.is_clean();

    browser.follow("#receipt a");
    browser.shows(".standings", NAME);
    browser.until("$('.interval circle') && !$('progress')");
    browser.is_clean();
    browser.follow("section h2 a");
    browser.follow(".cross a");
    browser.follow(".matches a");

    browser.until("$('#scrub').valueAsNumber > 0");
    // It may have played to its end already.
    browser.value("$('#play').innerText === 'Pause' && $('#play').click()");
    browser.types("#scrub", &format!("{HOME}{}", ARROW_RIGHT.repeat(7)));
    browser.shows("#clock", "tick 7");
    browser.click("#on");
    assert_eq!(browser.value("$('#link').hash"), "#tick=8");
    browser.value("location.hash = 'tick=380'");
    browser.click("[name=player][value='5']");
    browser
        .until("$('#pov').src.includes('tick=380&player=5') && $('#pov').complete && $('#pov').naturalWidth === 640");
    browser.until("$('#snapshots img')?.naturalWidth === 320");
    browser.until(&format!("{} > 100", Browser::pixels([0xf2, 0x48, 0x4f])));
    browser.shows("#private", "</code><img src=log class=injected>");
    browser.element("#drawings");
    browser.is_clean();

    browser.open(&format!("{}/teams", site.url));
    browser.shows("main", "<img src=author");
    browser.follow("tbody a");
    browser.shows("h1", NAME);
    browser.is_clean();
}

#[test]
fn a_player_is_coached_into_a_sector_and_the_match_replays() {
    let arena = Arena::new();
    let (token, site, browser) = (arena.token("Ada"), arena.serve(""), Browser::chromium());
    browser.sign_in(&format!("{}/coach", site.url), &token);
    browser.click("#start button");
    let pressed = |sector: u8| format!("$('[data-sector=\"{sector}\"]').ariaPressed === 'true'");
    let ordered = format!("{} && {} > 100", pressed(3), Browser::pixels([0xff, 0xb0, 0x20]));
    browser.passes_through(&ordered, || browser.click("[data-sector='3']"));
    browser.passes_through(&pressed(0), || browser.types("#pause", "1"));
    browser.click("#pause");
    browser.shows("#pause", "Play on");
    browser.click("#pause");
    browser.shows("#pause", "Pause");
    browser.send("/refresh", json!({}));
    browser.shows("#notice", "Paused");
    browser.click("#finish");
    browser.follow("#notice a");
    browser.until("$('#scrub').valueAsNumber > 0");
    browser.shows("main", "To sector 4");
    browser.is_clean();

    let replay = site.get(NOBODY, "matches/f1/replay");
    let players = replay["frames"].as_array().unwrap().iter().flat_map(|frame| frame[3].as_array().unwrap());
    let mut ordered =
        players.filter(|player| player[10] == 3).map(|player| [0, 1].map(|at| player[at].as_i64().unwrap()));
    assert!(ordered.any(|[x, y]| x < -1600 && y.abs() < 1100));
    assert_eq!(arena.json("tournament list"), json!([]));
}

#[test]
fn an_organiser_runs_a_tournament_and_benchmarks_an_algorithm() {
    let arena = Arena::new();
    let (token, site, browser) = (arena.token("Chair --organiser"), arena.serve(""), Browser::chromium());
    browser.sign_in(&format!("{}/organise", site.url), &token);
    browser.types("#add [name=name]", &format!("{NAME}\n"));
    browser.shows("#add output", "tl_");
    browser.shows("#participants", NAME);
    browser.types("#start [name=game]", "classic");
    browser.click("[name=bundled]");
    browser.types("#start [name=name]", "Winter cup\n");
    browser.shows("#tournament-list", "finished");
    browser.is_clean();
    browser.follow("#tournament-list a");
    browser.follow(".matches a");
    browser.until(&format!("$('#scrub').valueAsNumber > 0 && {} > 0", Browser::pixels([0x0a, 0x15, 0x10])));
    browser.is_clean();

    browser.open(&format!("{}/lab", site.url));
    browser.shows("#ready", "ready");
    browser.choose("#template", "wind");
    browser.click("#bench .primary");
    browser.until("$('#scores tbody')?.rows.length === 2 && $('#plot').naturalWidth > 0");
    assert_eq!(
        browser.value("[...$('#scores tbody').rows].map((row) => parseFloat(row.cells[1].innerText) > 0)"),
        json!([false, true])
    );
    browser.click("#activate");
    browser.shows("#bench output", "teams are told what Wind predicts");
    assert!(!arena.json("lab list")["active"].is_null());
    browser.click("#reset");
    browser.shows("#bench output", "truth");
    browser.is_clean();
}

#[test]
fn exported_files_play_without_a_server_and_hold_nothing_of_the_teams() {
    let arena = Arena::new().with(&["markup"]);
    arena.ok(&format!("submit markup.wasm --name '{NAME}'"));
    arena.ok(&format!("tournament run cup '{NAME}' markup.wasm --rounds 1"));
    arena.ok("export cup site");
    arena.refuses("export cup site", &["not an empty folder"]);
    let score = arena.json("match planner chaser -s 1 --html one.html")["score"].clone();
    arena.refuses("match planner chaser --html markup.wasm", &[".html"]);
    for file in std::fs::read_dir(arena.path("site")).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        assert!(!["src=log", "src=panic", "\0asm", "AGFzbQ"].iter().any(|secret| text.contains(secret)));
    }
    assert_has(&arena.read("site/matches.jsonl"), &["\"digest\""]);

    let browser = Browser::chromium();
    browser.open(&format!("file://{}", arena.path("site/index.html").display()));
    browser.shows(".standings", NAME);
    browser.click(".cross a");
    browser.until("$('#scrub')?.valueAsNumber > 0");
    browser.is_clean();

    browser.open(&format!("file://{}#tick=99999", arena.path("one.html").display()));
    browser.shows("#score", &format!("{}–{}", score[0], score[1]));
    browser.until("$('#snapshots').children.length === 5 && $('#snapshots img').naturalWidth === 320");
    browser.passes_through("$('#score').innerText === '1–0'", || browser.click(".goals button"));
    browser.is_clean();
}

#[test]
fn the_viewer_shows_the_strategies_and_knowledge_that_the_trace_has() {
    let (arena, browser) = (Arena::new(), Browser::chromium());
    arena.ok("match playbook planner -s 1 --ticks 900 --html one.html --trace one.jsonl");
    let trace = arena.read("one.jsonl");
    let letters = |name: &serde_json::Value| name.as_str().unwrap().to_lowercase().replace([' ', '-'], "");
    for tick in (30..900).step_by(70) {
        browser.open(&format!("file://{}#tick={tick}", arena.path("one.html").display()));
        browser.shows("#clock", &format!("tick {tick}"));
        let rows =
            browser.value("[...$('#players tbody').rows].map((row) => [...row.cells].map((one) => one.innerText))");
        let traced: serde_json::Value = serde_json::from_str(trace.lines().nth(tick).unwrap()).unwrap();
        for at in 0..8 {
            let (row, team) = (&rows[at], &traced["teams"][at / 4]);
            assert_eq!(letters(&row[1]), letters(&team["commands"][at % 4]["strategy"]));
            let confidence = team["view"]["us"][at % 4]["interception"]["confidence"].as_f64();
            assert_eq!(row[3], confidence.map_or("–".into(), |share| format!("{}%", (100.0 * share).round())));
        }
    }
}
