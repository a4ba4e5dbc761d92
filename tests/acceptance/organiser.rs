//! An organiser's whole job, in Chromium, behind nginx with TLS.

use std::fs;

use serde_json::{Value, json};

use crate::arena::{Arena, assert_has, checkout, column};
use crate::daemon::Daemon;
use crate::proxy::proxy;
use crate::service::{Reply, Service};
use crate::site::{NOBODY, Site, eventually};
use crate::teams::statue;
use crate::webdriver::Browser;

/// A served league, as a browser that is far from UTC sees it.
struct Session {
    browser: Browser,
    url: String,
    chair: String,
    _proxy: Daemon,
    site: Site,
    arena: Arena,
}

impl Session {
    fn new(arena: Arena, options: &str) -> Session {
        let (chair, site) = (arena.token("Chair --organiser"), arena.serve(options));
        let (proxy, url) = proxy(&arena, &site.url);
        let session = Session { browser: Browser::chromium(), url, chair, _proxy: proxy, site, arena };
        session.browser.devtools("Emulation.setTimezoneOverride", json!({ "timezoneId": "Asia/Kolkata" }));
        session.browser.devtools(
            "Browser.setDownloadBehavior",
            json!({ "behavior": "allow", "downloadPath": session.arena.path("") }),
        );
        session.sign_in("/organise", &session.chair);
        session
    }

    /// Every question that the page asks is answered with yes.
    fn open(&self, path: &str) {
        self.browser.open(&format!("{}{path}", self.url));
        self.browser.value("(window.confirm = (question) => (window.asked = question, true), null)");
    }

    fn sign_in(&self, path: &str, token: &str) {
        self.open(path);
        self.browser.value("localStorage.clear()");
        self.open(path);
        self.browser.types("[name=token]", &format!("{token}\n"));
        self.browser.element("#signed-in");
    }

    /// The button with this label, on the row that has these words.
    fn button(&self, within: &str, words: &str, label: &str) -> Value {
        let found = format!(
            "[...document.querySelectorAll('{within} button')].find((one) => one.innerText.startsWith({label:?}) && \
             (one.closest('tr') ?? one).innerText.includes({words:?}))"
        );
        self.browser.until(&format!("{found} && !$('[aria-busy]')"));
        self.browser.value(&format!("{found}.scrollIntoView({{block: 'center'}})"));
        self.browser.value(&found)
    }

    /// With a pause between clicks, in which the page can change.
    fn click(&self, button: Value, times: usize) {
        let click = [json!({ "type": "pointerDown", "button": 0 }), json!({ "type": "pointerUp", "button": 0 })];
        let mut actions = vec![json!({ "type": "pointerMove", "origin": button, "x": 0, "y": 0 })];
        for _ in 0..times {
            actions.extend(click.iter().cloned().chain([json!({ "type": "pause", "duration": 80 })]));
        }
        self.browser.send("/actions", json!({ "actions": [{ "type": "pointer", "id": "mouse", "actions": actions }] }));
    }

    fn press(&self, within: &str, words: &str, label: &str) {
        self.click(self.button(within, words, label), 1);
    }

    fn set(&self, selector: &str, value: &str) {
        self.browser.element(selector);
        self.browser
            .value(&format!("($({selector:?}).value = {value:?}, $({selector:?}).dispatchEvent(new Event('change')))"));
    }

    fn upload(&self, team: &str, file: &str) {
        self.set("[name=team]", team);
        self.browser.types("[name=file]", self.arena.path(file).to_str().unwrap());
        self.press("#upload", "", "Upload");
    }

    fn downloaded(&self, file: &str) -> String {
        eventually(|| fs::metadata(self.arena.path(file)).is_ok_and(|file| file.len() > 0));
        self.arena.read(file)
    }

    /// Waits for the words, and then reads the whole page.
    #[track_caller]
    fn says(&self, selector: &str, words: &str) {
        self.browser.shows(selector, words);
        let unfit = r"/--[a-z]|UTC|GMT|\d\dT\d\d:|\dZ\b|Failed to|deserializ|nginx|Bad Request|undefined|null/";
        assert_eq!(self.browser.value(&format!("document.body.innerText.match({unfit})?.input ?? ''")), "");
    }
}

#[test]
fn a_live_match_passes_through_the_proxy() {
    let arena = Arena::new();
    let (site, browser) = (arena.serve(""), Browser::chromium());
    let (_nginx, url) = proxy(&arena, &site.url);
    browser.open(&format!("{url}/play"));
    browser.click("#start button");
    browser.shows("#notice", "Move, and the match begins");
    browser.click("#pause");
    browser.until("$('#clock').innerText > '0:00'");
}

#[test]
fn from_a_class_list_to_grades_with_an_advised_final() {
    let (arena, service) =
        (Arena::new().with(&["playbook", "lifter", "panic"]), Service::new(|_| Reply::advising("Wing Play")));
    arena.write("latin.csv", b"name\nN\xfa\xf1ez").write("large.wasm", vec![0; 3 << 20]).write("still.wasm", statue(0));
    let session = Session::new(arena, &format!("--rounds 1 --ticks 2500 --advisor {}", service.url()));
    let browser = &session.browser;

    browser.types("#import input", session.arena.path("latin.csv").to_str().unwrap());
    session.says("#import output", "line 2: it is not UTF-8 text; save it as an Excel workbook");
    browser.types("#import input", checkout("tests/class-lists/google-classroom.csv").to_str().unwrap());
    session.says("#import output", "add 3, keep 0 and skip 2. Nothing has been changed yet");
    assert_eq!(session.arena.json("token list").as_array().unwrap().len(), 1);
    session.click(session.button("#import", "", "Add 3"), 2);
    let tokens = session.downloaded("tokens.csv");
    let tokens = Vec::from_iter(tokens.lines().skip(1).map(|line| line.rsplit(',').next().unwrap()));
    session.says("#participant-list", "Sample Gamma");

    session.sign_in("/submit", tokens[0]);
    session.upload("Alphas", "playbook.wasm");
    session.says("#receipt", "Alphas is accepted as version 1");
    session.upload("Alphas", "large.wasm");
    session.says("#upload output", "ask the organiser to raise its limit");
    assert_eq!(browser.value("$('#receipt').innerText"), "", "no green verdict stays above a refusal");
    session.upload("Alphas", "panic.wasm");
    session.says("#receipt", "Mend what failed");

    session.sign_in("/organise", &session.chair);
    browser.until("$('[name=teams_each]').value");
    session.set("#policy [name=deadline]", "2020-06-30T17:00");
    session.press("#policy", "", "Save");
    session.says("#policy output", "Uploads close on Jun 30, 2020, 5:00:00");
    assert_eq!(session.site.get(NOBODY, "policy")["deadline"], "2020-06-30T11:30:00Z");
    session.press("#participant-list", "Sample Beta", "Edit");
    session.set("[name=extension]", "2999-01-01T09:00");
    session.press("#edit", "", "Save");
    session.says("#participant-list", "until Jan 1, 2999, 9:00:00");

    session.sign_in("/submit", tokens[2]);
    session.upload("Gammas", "still.wasm");
    session.says("#receipt", "closed at Jun 30, 2020, 5:00:00");
    session.says("#receipt", "ask the organiser for an extension");
    session.sign_in("/submit", tokens[1]);
    session.says("#allowance", "Your own deadline is Jan 1, 2999");
    session.upload("Betas", "lifter.wasm");
    session.says("#receipt", "Betas is accepted");
    session.sign_in("/submit", &session.chair);
    session.set("[name=for]", "gamma@example.edu");
    session.upload("Gammas", "still.wasm");
    session.says("#receipts", "Gammas (Sample Gamma) sent by Chair");

    service.answer_only(0);
    session.open("/organise");
    session.press("#participant-list", "Sample Beta", "Edit");
    session.set("[name=extension]", "");
    session.press("#edit", "", "Save");
    browser.until("!$('dialog').open");
    session.set("#start [name=name]", "Final");
    session.set("#start [name=rounds]", "2");
    browser.click("[name=advisor]");
    session.set("[name=advisor_every]", "5");
    for is_valid in [true, false] {
        browser.click("[name=advisor]");
        assert_eq!(browser.value("$('#start').checkValidity()"), is_valid);
    }
    session.set("[name=advisor_every]", "150");
    session.set("[name=advisor_prompt]", "<b>Be bold.</b> {situaton}");
    session.press("#start", "", "Start");
    session.says("#start output", "{situaton} stands for nothing");
    session.set("[name=advisor_prompt]", "<b>Be bold.</b> {situation}");
    session.click(session.button("#start", "", "Start"), 2);
    session.says("#start output", "Final has started.");
    session.press("#start", "", "Start");
    session.says("#start output", "a tournament named Final already; choose another name");
    session.click(session.button("#tournament-list", "Final", "Pause"), 2);
    session.says("#tournament-list", "paused");
    assert_eq!(session.site.get(&session.chair, "tournaments/Final")["running"], false);
    browser.until("$('[name=tournament] [value=Final]')");
    session.set("[name=tournament]", "Final");
    session.says("#grades", "Not final: Final is unfinished");

    service.release();
    session.press("#tournament-list", "Final", "Resume");
    session.says("#tournament-list", "finished");
    browser.until("$('#grades table') && !$('#grades .warning')");
    session.press("#results", "", "Download");
    let grades = session.downloaded("grades-Final.csv");
    assert_eq!(grades, session.arena.ok("token list --csv --tournament Final").stdout);
    assert_has(&grades, &["Sample Alpha,alpha@example.edu,2,Alphas,1,", "Sample Gamma,gamma@example.edu,2,Gammas,1,"]);
    assert!(grades.matches(",Final,1,").count() == 3 && !service.requests().is_empty());
    session.arena.ok("verify Final");
    assert_has(&session.arena.ok("tournament show Final").stdout, &["every 150 ticks", "<b>Be bold.</b> {situation}"]);

    for (path, words) in [
        ("/", "Final"),
        ("/teams", "Gammas"),
        ("/teams/Alphas", "Versions"),
        ("/tournaments/ladder", "came in"),
        ("/tournaments/finale", "did you mean"),
        ("/tournaments/Final/matches?after=x", "check it for a slip"),
        ("/matches/x", "check it for a slip"),
        ("/lab", "the truth"),
    ] {
        session.open(path);
        session.says("main", words);
    }
}

#[test]
fn a_second_tab_a_stale_form_and_a_cut_connection_do_no_harm() {
    let session = Session::new(Arena::new(), "--rounds 1 --ticks 100");
    let (browser, site, ada) = (&session.browser, &session.site, session.arena.token("Ada"));
    browser.until("$('[name=teams_each]').value");
    site.tell(&session.chair, "PUT /api/policy", json!({ "deadline": "2999-01-01T00:00:00Z", "teams_each": 1 }))
        .json(200);
    session.set("[name=teams_each]", "2");
    session.press("#policy", "", "Save");
    session.says("#policy output", "make your change again");
    assert_eq!(browser.value("$('[name=deadline]').value"), "2999-01-01T05:30");

    site.upload(&ada, "rovers", statue(1)).json(201);
    session.press("#team-list", "rovers", "Retire");
    session.says("#teams", "rovers is retired");
    session.press("#team-list", "rovers", "Bring back");
    session.says("#teams", "rovers plays again");
    session.press("#tournament-list", "ladder", "Teams");
    session.says("#health", "The teams of ladder");
    session.press("#tournament-list", "ladder", "Archive");
    session.says("#tournament-list", "ladder-2");
    assert_eq!(column(&site.get(NOBODY, "tournaments"), "archived"), json!([true, false]));

    let offline =
        |offline| json!({ "offline": offline, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1 });
    session.browser.devtools("Network.enable", json!({}));
    session.browser.devtools("Network.emulateNetworkConditions", offline(true));
    browser.types("#add [name=name]", "Bo\n");
    session.says("#add output", "reload the page to see whether it was done");
    session.browser.devtools("Network.emulateNetworkConditions", offline(false));

    let first = browser.send("/goog/cdp/execute", json!({ "cmd": "Target.getTargetInfo", "params": {} }));
    let second = browser.send("/window/new", json!({ "type": "tab" }));
    browser.send("/window", json!({ "handle": second["handle"] }));
    session.sign_in("/submit", &ada);
    browser.send("/window", json!({ "handle": first["targetInfo"]["targetId"] }));
    session.says("main", "signed out in another tab");
    browser.value("$('#add').requestSubmit()");
    browser.until("$('#add output').textContent.includes('signed out')");
    assert_eq!(column(&session.arena.json("token list"), "name"), json!(["Chair", "Ada"]));
}

#[test]
fn a_sign_out_while_a_page_checks_its_token_is_not_undone() {
    let session = Session::new(Arena::new(), "");
    let source = "const asks = fetch; window.fetch = (...request) => (localStorage.clear(), asks(...request));";
    session.browser.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    session.open("/submit");
    session.browser.shows("main", "You were signed out in another tab");
    assert_eq!(session.browser.value("localStorage.length"), 0);
}

#[test]
fn an_organiser_starts_a_tournament_that_remembers() {
    let session = Session::new(Arena::new().with(&["diarist"]), "--rounds 1 --ticks 10");
    session.arena.ok("submit diarist.wasm");
    session.arena.ok("submit diarist.wasm --name twin");
    session.set("#start [name=name]", "rematch");
    session.browser.value("$('#start [name=remember]').click()");
    session.press("#start", "", "Start");
    session.says("#tournament-list", "rematch");
    session.site.finishes("rematch", 20);
    assert_eq!(session.site.get(NOBODY, "tournaments/rematch")["remember"], true);
    assert!(session.arena.json("matches rematch")[19]["memories"][0].is_string());
}
