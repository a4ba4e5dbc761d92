//! The editor, in Chromium.

use serde_json::json;

use crate::arena::{Arena, assert_has, listings};
use crate::site::{NOBODY, Site, eventually};
use crate::visit::{ESCAPE, TAB};
use crate::webdriver::Browser;

const CONTROL: &str = "\u{e009}";
const END: &str = "\u{e010}";
const BACKSPACE: &str = "\u{e003}";
const DRAFT: &str = "drafts/%3Cb%20class%3Dinjected%3E";
const FRAME: &str = "$('#match').contentDocument";

impl Browser {
    pub fn with_control(&self, key: &str) {
        self.keys("keyDown", &[CONTROL, key]);
        self.keys("keyUp", &[key, CONTROL]);
    }

    fn types_at_end_of(&self, line: u32, keys: &str) {
        self.click(&format!(".cm-line:nth-child({line})"));
        self.presses(&format!("{END}{keys}"));
    }

    fn pastes_over_all(&self, text: &str) {
        self.click(".cm-line");
        self.with_control("a");
        let data = format!(
            "(() => {{ const data = new DataTransfer(); data.setData('text/plain', {}); return data; }})()",
            json!(text)
        );
        self.value(&format!(
            "$('.cm-content').dispatchEvent(new ClipboardEvent('paste', {{ clipboardData: {data} }}))"
        ));
    }

    fn starts_draft(&self, site: &Site, token: &str, name: &str) {
        self.sign_in(&format!("{}/editor", site.url), token);
        self.until("$('#start [name=language]').length");
        self.types("#start [name=name]", &format!("{name}\n"));
        self.until("location.search && $('#enter [name=team]').value");
    }

    fn is_saved(&self) {
        self.until("$('#saved').innerText === 'Saved'");
    }

    fn chooses_opponent(&self, team: &str) {
        self.types("#try [name=opponent]", team);
    }

    fn asks_for(&self, form: &str, says: &str) {
        self.until(&format!("!$('#{form}').ariaBusy"));
        self.click(&format!("#{form} button"));
        self.until(&format!("!$('#{form}').ariaBusy && $('#trying').innerText.includes({says:?})"));
    }

    fn switches_to(&self, tab: &serde_json::Value) {
        self.send("/window", json!({ "handle": tab }));
    }

    fn is_offline(&self, offline: bool) {
        let conditions = json!({ "offline": offline, "latency": 0, "throughput": -1 });
        self.send("/chromium/network_conditions", json!({ "network_conditions": conditions }));
    }
}

fn with_no_compiler(arena: &Arena, options: &str) -> Site {
    let mut command = arena.command(&format!("serve --listen 127.0.0.1:0 {options}"));
    command.env("PATH", "");
    Site::of(command)
}

#[test]
fn the_tutorial_gets_a_beginner_from_a_token_to_the_ladder() {
    let arena = Arena::new().with(&["lifter"]);
    arena.ok("submit lifter.wasm --name rival");
    let (token, site, browser) = (arena.token("Ada"), with_no_compiler(&arena, "--rounds 1"), Browser::chromium());
    let (commands, listings) = (listings("tutorial", "sh").concat(), listings("tutorial", "js"));
    assert_eq!(listings.len(), 2);

    browser.starts_draft(&site, &token, "Rovers");
    browser.click("#run");
    browser.until(&format!("{FRAME}.querySelector('#scrub')?.valueAsNumber > 0"));
    browser.asks_for("enter", "Rovers is accepted as version 1");

    browser.types_at_end_of(5, " oops");
    browser.shows("#problems", "team.js, line 5 ReferenceError: oops is not defined");
    browser.element(".cm-lint-marker-error");
    browser.asks_for("try", "does not build");
    browser.presses(&BACKSPACE.repeat(5));
    browser.until("!$('#problems li') && !$('.cm-lint-marker') && !$('#try output').innerText");

    browser.chooses_opponent("chaser");
    browser.with_control("\u{e007}");
    browser.until(&format!("{FRAME}.querySelector('#private')?.innerText.includes('conceded')"));

    browser.pastes_over_all(&listings[0].replace("me.follow(", "me.folow("));
    browser.asks_for("try", "Run");
    let line = listings[0].lines().position(|line| line.contains("me.follow(")).unwrap() + 1;
    browser.shows("#problems", &format!("team.js, line {line} TypeError"));
    browser.pastes_over_all(&listings[0]);
    browser.asks_for("compare", "Yes, it is better than Rovers v1.");
    browser.asks_for("enter", "Rovers is accepted as version 2");

    browser.pastes_over_all(&listings[1]);
    browser.asks_for("try", "Run");
    browser.until(&format!("{FRAME}.querySelector('#drawings')?.checkVisibility()"));
    browser.asks_for("compare", "Yes, it is better than Rovers v2.");
    browser.asks_for("enter", "Rovers is accepted as version 3");
    browser.complaints().iter().for_each(|one| assert_has(&one.to_string(), &["/runs", "422"]));
    browser.follow("#receipt a");
    browser.shows(".standings", "Rovers");
    assert_eq!(arena.json("compare rovers chaser -s 1")["verdict"], "better");

    // The rest of it is on the command line.
    let commands = commands.lines().map(|line| line.split('#').next().unwrap().trim_start_matches("touchline "));
    let own = Arena::new();
    for command in commands.filter(|command| !command.starts_with("cargo")) {
        match command.strip_prefix("edit ") {
            Some(arguments) => drop(own.edit(arguments)),
            None => drop(own.ok(&command.replace("--watch", "--no-display"))),
        }
    }
    assert_eq!(own.played(), 120);
}

#[test]
fn no_typing_is_lost_to_a_reload_a_cut_connection_or_a_second_tab() {
    let arena = Arena::new();
    let (token, site, browser) = (arena.token("Ada"), with_no_compiler(&arena, "--ticks 60"), Browser::chromium());
    let stored = |query: &str| site.get(&token, &format!("{DRAFT}{query}"));
    let has = |words: &str| eventually(|| stored("")["files"]["team.js"].as_str().unwrap().contains(words));
    browser.starts_draft(&site, &token, "<b class=injected>");

    browser.types_at_end_of(1, " one");
    browser.send("/refresh", json!({}));
    browser.shows(".cm-content", "(0, 0). one");
    browser.is_saved();
    has("(0, 0). one\n");

    browser.is_offline(true);
    browser.types_at_end_of(1, " two");
    browser.shows("#saved", "no connection");
    browser.is_offline(false);
    has("one two\n");
    browser.is_saved();

    let (first, second) = (browser.window(), browser.send("/window/new", json!({ "type": "tab" }))["handle"].take());
    browser.switches_to(&second);
    browser.open(&format!("{}/editor", site.url));
    browser.types_at_end_of(1, " theirs");
    has("theirs");
    browser.switches_to(&first);
    browser.shows(".cm-content", "two theirs");

    // Another computer saves while this one is being typed on.
    let mut latest = stored("");
    latest["files"]["team.js"] = latest["files"]["team.js"].as_str().unwrap().replace("theirs", "afar").into();
    let change = json!({ "after": latest["revision"], "game": "football", "files": latest["files"] });
    site.tell(&token, &format!("PUT /api/{DRAFT}"), change).json(200);
    browser.types_at_end_of(1, " mine");
    browser.shows("#conflict", "changed in another tab");
    has("two afar\n");
    browser.click("#take-theirs");
    browser.shows(".cm-content", "two afar");
    browser.is_saved();

    let history = stored("/revisions");
    let is_mine = |one: &&serde_json::Value| {
        stored(&format!("?revision={}", one["revision"])).to_string().contains("theirs mine")
    };
    let mine = &history.as_array().unwrap().iter().find(is_mine).unwrap()["revision"];
    browser.click("#more summary");
    browser.click("#show-history");
    browser.click(&format!("#history [value='{mine}']"));
    browser.shows("#history pre", "theirs mine");
    browser.click("#restore");
    has("theirs mine\n");

    browser.until("!$('#history').open");
    let twice = json!([{ "type": "pointerMove", "origin": browser.value("$('#enter button')"), "x": 0, "y": 0 },
        { "type": "pointerDown", "button": 0 }, { "type": "pointerUp", "button": 0 },
        { "type": "pointerDown", "button": 0 }, { "type": "pointerUp", "button": 0 }]);
    browser.send("/actions", json!({ "actions": [{ "type": "pointer", "id": "mouse", "actions": twice }] }));
    browser.shows("#receipt", "<b class=injected> is accepted");
    assert_eq!(site.get(&token, "receipts").as_array().unwrap().len(), 1);
    assert_eq!(browser.value("$('.injected')"), json!(null));
}

#[test]
fn edit_works_on_ones_own_files_with_completion_and_help() {
    let arena = Arena::new();
    let (site, browser) = (arena.edit("rovers"), Browser::chromium());
    browser.open(&site.url);
    let completes = |typed: &str, offered: &str| {
        browser.presses(typed);
        browser.shows(".cm-tooltip-autocomplete [aria-selected]", offered);
        // CodeMirror takes no choice in the first moments that its list is open.
        eventually(|| {
            browser.click(".cm-tooltip-autocomplete [aria-selected]");
            browser.value("!$('.cm-tooltip-autocomplete')") == true
        });
    };
    browser.types_at_end_of(11, "\n");
    completes("dra", "draw");
    completes(".circ", "circle");
    completes("(view.us[1].meeting", "meetingPoint");
    completes(", 20, \"mag", "magenta");
    browser.presses(&format!("{ESCAPE}{END};"));
    eventually(|| arena.read("rovers/team.js").contains("  draw.circle(view.us[1].meetingPoint, 20, \"magenta\");\n"));
    assert_has(&arena.read("rovers/team.js"), &["import { draw, THEIR_GOAL } from"]);

    let word = browser
        .value("[...document.querySelectorAll('.cm-line span')].find((one) => one.innerText === 'meetingPoint')");
    let hover = json!([{ "type": "pointerMove", "origin": word, "x": 0, "y": 0 }]);
    browser.send("/actions", json!({ "actions": [{ "type": "pointer", "id": "mouse", "actions": hover }] }));
    browser.shows(".cm-tooltip-hover", "Where it can first get to the ball");

    browser.click("#run");
    browser.until(&format!("{FRAME}.querySelector('#drawings')?.checkVisibility()"));
    assert_eq!(browser.value("$('#try > output').innerText"), "");
    browser.is_clean();

    // Another program changes the file while nothing is unsaved.
    arena.write(
        "rovers/team.js",
        "// Mine\r\nexport const play = (view) => view.us.map((me) => me.follow('balanced'));\r\n",
    );
    browser.value("dispatchEvent(new Event('focus'))");
    browser.shows(".cm-content", "// Mine");
    browser.types_at_end_of(1, &format!("!{TAB}"));
    eventually(|| arena.read("rovers/team.js").contains("// Mine!\r\nexport"));
    browser.asks_for("compare", "than what you started with. It won");
    assert_eq!(site.ask(NOBODY, "GET /submit").status, 404);
}
