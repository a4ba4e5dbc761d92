//! Every page under axe-core, the jobs by keyboard alone, and the main paths in Firefox.

use serde_json::{Value, json};

use crate::arena::{Arena, checkout};
use crate::site::Site;
use crate::visit::{ENTER, ESCAPE, SHIFT, TAB};
use crate::webdriver::Browser;

fn serious_faults(browser: &Browser) -> Value {
    let axe =
        std::fs::read_to_string(checkout("host/web/node_modules/axe-core/axe.min.js")).expect("tests/run installs it");
    let run = "return axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations
        .filter(({ impact }) => ['serious', 'critical'].includes(impact))
        .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`))";
    browser.send("/execute/sync", json!({ "script": format!("{axe}; {run}"), "args": [] }))
}

/// Gives an organiser's token too, who owns `rovers`.
fn league(arena: &Arena) -> (Site, String) {
    let (chair, site) = (arena.token("Chair --organiser"), arena.serve("--rounds 1 --ticks 900"));
    site.upload(&chair, "rovers", crate::finals::bundled("tree")).json(201);
    arena.enter("united", "chaser").enter("city", "zonal");
    site.finishes("ladder", 6);
    (site, chair)
}

#[test]
fn axe_finds_nothing_serious_on_any_page_by_day_or_by_night() {
    let (arena, browser) = (Arena::new(), Browser::chromium());
    let (site, chair) = league(&arena);
    for line in [
        "grid ruck brigade",
        "heats --format swiss",
        "cup --format double-knockout",
        "secret --format knockout --hidden",
    ] {
        arena.ok(&format!("tournament run {line} --rounds 1"));
    }
    arena.ok("export cup site");
    let files =
        json!({ "after": 0, "game": "football", "files": { "team.js": "// a draft\nconst a = 1, b = 'c';\n}" } });
    site.tell(&chair, "PUT /api/drafts/rovers", files).json(200);

    let mut faults = Vec::new();
    let mut check = |what: &str| {
        for scheme in ["light", "dark"] {
            browser.devtools(
                "Emulation.setEmulatedMedia",
                json!({ "features": [{ "name": "prefers-color-scheme", "value": scheme }] }),
            );
            faults.extend(
                serious_faults(&browser).as_array().unwrap().iter().map(|fault| format!("{what}, {scheme}: {fault}")),
            );
        }
    };
    browser.open(&format!("{}/submit", site.url));
    check("signing in");
    browser.sign_in(&format!("{}/submit", site.url), &chair);
    // Each with what shows that it is complete, and a button to press first.
    for (path, button, ready) in [
        ("/", "", ".standings"),
        ("/nowhere", "", "h1"),
        ("/teams", "", "table"),
        ("/teams/rovers", "", ".chart"),
        ("/teams/rovers/source", "", "#signed-in"),
        ("/teams/rovers/report", "", "#report canvas"),
        ("/tournaments/ladder", "", ".cross"),
        ("/tournaments/ladder/matches", "", ".matches"),
        ("/tournaments/heats", "", ".rounds"),
        ("/tournaments/cup", "", ".bracket"),
        ("/tournaments/secret", "", ".bracket"),
        ("/tournaments/secret/final", "", "#next"),
        ("/matches/1#tick=500", "", "#private"),
        ("/matches/7#tick=50", "", "#private"),
        ("/editor", "", "#problems li"),
        ("/submit", "", "#teams table"),
        ("/organise", "", "#tournament-list table"),
        ("/lab", "#bench .primary", "#results"),
        ("/play", "#start button", "#keys table"),
        ("/coach", "", "#start"),
    ] {
        browser.open(&format!("{}{path}", site.url));
        if !button.is_empty() {
            browser.click(button);
        }
        browser.element(ready);
        check(path);
    }
    browser.value("void (window.confirm = () => true)");
    browser.click("#start button");
    browser.element("#side");
    browser.presses("1 ");
    check("coaching");
    browser.open(&format!("file://{}", arena.path("site/index.html").display()));
    check("an export");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// With no mouse: write a team, try it, enter it, start a tournament, and watch one of its matches.
fn the_main_jobs(browser: &Browser) {
    let arena = Arena::new();
    let (site, chair) = league(&arena);
    let go = |selector: &str, keys: &str| {
        browser.tabs_to(selector);
        browser.presses(keys);
    };
    let write = |selector: &str, text: &str| {
        go(selector, text);
        browser.presses(ENTER);
    };
    browser.open(&site.url);
    go(".hero .primary", ENTER);
    write("[name=token]", &chair);
    browser.until("$('#start [name=language] option')");
    go("#start .primary", ENTER);
    go(".cm-content", &[ESCAPE, TAB].concat());
    go("#run", ENTER);
    browser.until("$('#match').contentDocument?.querySelector('#scrub')?.valueAsNumber > 0");
    go("#enter button", ENTER);
    browser.shows("#receipt", "is accepted as version 2");

    browser.open(&format!("{}/organise", site.url));
    write("#add [name=name]", "Bo");
    browser.shows("#add output", "tl_");
    browser.tabs_to("#start [name=name]");
    browser.presses("cup");
    go("[name=format]", "k");
    write("[name=rounds]", "1");
    go("#tournament-list a[href$='/final']", ENTER);
    go("#how", "o");
    browser.keys("keyDown", &[SHIFT]);
    browser.presses(TAB);
    browser.keys("keyUp", &[SHIFT]);
    for shown in 1..=2 {
        go("#next", " ");
        browser.until(&format!("$('#standing').dataset.shown === '{shown}' && !$('#controls').ariaBusy"));
    }
    browser.open(&format!("{}/tournaments/cup", site.url));
    go(".bracket a", ENTER);
    browser.until("$('#scrub')?.valueAsNumber > 0");
    go("#play", " ");
    browser.shows("#play", "Play");

    browser.open(&format!("{}/lab", site.url));
    go(".cm-content", &[" ", ESCAPE, TAB].concat());
    go("#bench .primary", ENTER);
    browser.shows("#scores", "Yours");
    browser.open(&format!("{}/play", site.url));
    go("#start button", ENTER);
    browser.shows("#notice", "Move, and");
    browser.keys("keyDown", &["d"]);
    browser.until("!$('#notice').innerText");
    browser.keys("keyUp", &["d"]);
    go("#finish", ENTER);
    browser.shows("#notice", "Full time");
}

#[test]
fn the_main_jobs_can_be_done_by_keyboard_alone() {
    let browser = Browser::chromium();
    the_main_jobs(&browser);
    browser.is_clean();
}

#[test]
fn so_they_can_in_firefox() {
    the_main_jobs(&Browser::firefox());
}
