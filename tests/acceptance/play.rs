//! People play, in Chromium.

use std::io::copy;
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::{Value, json};

use crate::arena::{Arena, assert_has};
use crate::daemon::Daemon;
use crate::site::{NOBODY, Site, eventually};
use crate::webdriver::Browser;

const SHIFT: &str = "\u{e008}";
const ESCAPE: &str = "\u{e00c}";
const ARROW_LEFT: &str = "\u{e012}";

/// Passes connections on to a server, and can cut them all.
struct Cable {
    url: String,
    open: Arc<Mutex<Vec<TcpStream>>>,
}

impl Cable {
    fn to(site: &Site) -> Cable {
        let (listener, server) = (TcpListener::bind("127.0.0.1:0").unwrap(), site.url.replace("http://", ""));
        let cable = Cable { url: format!("http://{}", listener.local_addr().unwrap()), open: Arc::default() };
        let open = cable.open.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let far = TcpStream::connect(&server).unwrap();
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let [mut from, mut to] = [from, to].map(|end| end.try_clone().unwrap());
                    thread::spawn(move || copy(&mut from, &mut to).and_then(|_| to.shutdown(Shutdown::Both)));
                }
                open.lock().unwrap().extend([near, far]);
            }
        });
        cable
    }

    fn cut(&self) {
        self.open.lock().unwrap().drain(..).for_each(|end| drop(end.shutdown(Shutdown::Both)));
    }
}

impl Browser {
    /// Holds keys down until something is so. If a stall of the machine pauses the match, they are pressed again.
    #[track_caller]
    fn holds(&self, keys: &[&str], condition: &str) {
        eventually(|| {
            self.keys("keyDown", keys);
            self.until(&format!("{condition} || !$('#notice').innerText"));
            self.until(&format!("{condition} || $('#notice').innerText"));
            self.keys("keyUp", keys);
            self.value(&format!("Boolean({condition})")) == true
        });
    }

    fn pauses(&self) -> Value {
        self.keys("keyDown", &[ESCAPE]);
        self.keys("keyUp", &[ESCAPE]);
        self.shows("#notice", "Paused");
        self.value("$('#score').innerText")
    }

    /// Has the teams play the rest, and opens the replay.
    fn finishes(&self) {
        self.click("#finish");
        self.follow("#notice a");
        self.until("$('#scrub').valueAsNumber > 0");
    }
}

/// The clock has moved on from what it shows now.
fn later(browser: &Browser) -> String {
    format!("$('#clock').innerText > {}", browser.value("$('#clock').innerText"))
}

fn pose(site: &Site, tick: usize, number: usize) -> i64 {
    site.get(NOBODY, "matches/f1/replay")["frames"][tick][2][number].as_i64().unwrap()
}

#[test]
fn a_duel_is_played_by_keys_reloaded_in_mid_match_and_replayed_to_the_same_digest() {
    let (arena, browser) = (Arena::new().with(&["standing"]), Browser::chromium());
    let player = Daemon::start(arena.command("play standing.wasm --mode football -s 1"));
    browser.open(&player.says("Play at "));
    browser.shows("#notice", "Move, and the match begins");
    browser.shows("#keys", "Left Shift");
    // The author builds again meanwhile, and the match still has the team that it began with.
    arena.write("standing.wasm", "not yet");
    browser.holds(&["d"], "$('#score').innerText.startsWith('1')");
    browser.holds(&["a", " "], &later(&browser));

    browser.send("/refresh", json!({}));
    browser.shows("#notice", "Paused");
    browser.until("$('#score').innerText.startsWith('1') && $('#clock').innerText > '0:00'");
    browser.holds(&["e", SHIFT, "w"], &later(&browser));
    browser.finishes();
    browser.shows("main", "A person steered the left side for 0:");
    browser.shows("#plots", "The tree of standing");
    browser.is_clean();

    let played = browser.value("fetch('/api/matches/f1').then((answer) => answer.json())");
    let replayed = arena.json("replay f1 --trace f1.jsonl");
    assert_eq!((&replayed["digest"], &replayed["goals"][0]["team"]), (&played["digest"], &json!(0)));
    assert!(replayed["stats"][0]["touches"].as_u64() > Some(0));
    let pressed = r#""vertical":1.0,"sprint":true,"jump":false,"kick":true"#;
    assert_has(&arena.read("f1.jsonl"), &[pressed, r#""horizontal":1.0,"vertical":-0.0,"sprint":false,"jump":true"#]);
    assert_eq!(arena.json("verify --friendlies")["differences"], json!([]));
}

#[test]
fn two_people_share_a_keyboard_and_a_second_tab_or_a_cut_connection_rejoins() {
    let arena = Arena::new();
    let (site, browser) = (arena.serve(""), Browser::chromium());
    let cable = Cable::to(&site);
    browser.open(&format!("{}/play", cable.url));
    browser.types("[name=offer]", "duel (basket)");
    browser.types("[name=opponent]", "another");
    let click = "new MouseEvent('click', { detail, bubbles: true, cancelable: true })";
    browser.value(&format!("[1, 2].map((detail) => $('#start button').dispatchEvent({click}))"));
    browser.shows("#notice", "Move, and");
    browser.holds(&["d", ARROW_LEFT], &later(&browser));

    cable.cut();
    browser.shows("#notice", "Paused");
    browser.holds(&["w"], &later(&browser));
    browser.pauses();
    browser.until("$('#clock').innerText > '0:01'");

    let tab = browser.send("/window/new", json!({ "type": "tab" }))["handle"].take();
    browser.send("/window", json!({ "handle": tab }));
    browser.open(&format!("{}/play", cable.url));
    browser.shows("#right-team", "Person 2");
    browser.until("$('#clock').innerText > '0:01'");
    browser.holds(&["s"], &later(&browser));
    browser.finishes();
    assert!(pose(&site, 30, 4) > -600 && pose(&site, 30, 12) < 600);
    assert_eq!(site.get(NOBODY, "matches/f1")["mode"], "basket");
    site.ask(NOBODY, "GET /api/matches/f2").refuses(404, "");
}

#[test]
fn a_finger_and_a_controller_steer_too() {
    let arena = Arena::new();
    let (site, browser) = (arena.serve(""), Browser::chromium());
    browser.send("/window/rect", json!({ "width": 500, "height": 900 }));
    browser.open(&format!("{}/play?team=duel-pro", site.url));
    browser.click("#start button");
    browser.shows("#right-team", "duel-pro");
    let finger = |id: &str, selector: &str, x: i32| {
        browser.element(selector);
        let land =
            json!({ "type": "pointerMove", "origin": browser.value(&format!("$({selector:?})")), "x": x, "y": 0 });
        let [down, up] = ["pointerDown", "pointerUp"].map(|kind| json!({ "type": kind, "button": 0 }));
        let actions = json!([land, down, { "type": "pause", "duration": 400 }, up]);
        json!({ "type": "pointer", "id": id, "parameters": { "pointerType": "touch" }, "actions": actions })
    };
    browser
        .send("/actions", json!({ "actions": [finger("thumb", ".stick", 60), finger("other", "#touch button", 0)] }));

    // A browser can be told of no controller but a real one, so its list of them is replaced.
    let buttons = "Array.from({ length: 16 }, (_, at) => ({ pressed: at === 1 }))";
    browser
        .value(&format!("(navigator.getGamepads = () => [null, {{ axes: [-0.5, 0.03], buttons: {buttons} }}]) && 0"));
    browser.until(&format!("{} > 5", Browser::pixels([0xff, 0x9a, 0x2e])));
    browser.finishes();
    browser.is_clean();
    arena.ok("replay f1 --trace f1.jsonl");
    let touched = r#"{"horizontal":-1.0,"vertical":-0.0,"sprint":false,"jump":true,"kick":false"#;
    assert_has(
        &arena.read("f1.jsonl"),
        &[touched, r#"{"horizontal":0.5,"vertical":-0.0,"sprint":false,"jump":false,"kick":true"#],
    );
}

#[test]
fn in_football_a_person_steers_one_player_beside_a_teams_other_three() {
    let (arena, browser) = (Arena::new(), Browser::chromium());
    let player = Daemon::start(arena.command("play wanderer --with chaser -s 1"));
    browser.open(&player.says("Play at "));
    browser.shows("#left-team", "Person with chaser");
    browser.shows("#keys", "Shoot");
    browser.until(&format!("{} > 50", Browser::pixels([0xff, 0xe1, 0x4d])));
    browser.holds(&["w", " "], &later(&browser));
    browser.finishes();
    browser.is_clean();

    arena.ok("replay f1 --trace f1.jsonl");
    let line: Value = serde_json::from_str(arena.read("f1.jsonl").lines().nth(30).unwrap()).unwrap();
    let commands = &line["teams"][0]["commands"];
    assert_eq!((&commands[2]["run"], &commands[2]["action"]), (&json!({ "x": 0.0, "y": -1.0 }), &json!("kick")));
    assert_ne!(commands[3]["run"], commands[2]["run"]);
}

#[test]
fn in_gridiron_a_person_steers_the_runner_hands_it_back_and_replays_the_match() {
    let (arena, browser) = (Arena::new(), Browser::chromium());
    // Nobody tackles, and the brain that V hands over to runs east.
    arena
        .write("east.yaml", "game: gridiron\nnodes:\n  ROOT: data['moveX'] = state['attacking'] / 4")
        .ok("build east.yaml");
    let is_first = |seed: &u32| {
        arena.ok(&format!("match east.wasm east.wasm -s {seed} --ticks 1 --trace coin.jsonl"));
        serde_json::from_str::<Value>(&arena.read("coin.jsonl")).unwrap()["teams"][0]["view"]["is_attacking"] == true
    };
    let seed = (1..20).find(is_first).unwrap();
    let player = Daemon::start(arena.command(&format!("play east.wasm --with east.wasm --goals 2 -s {seed}")));
    browser.open(&player.says("Play at "));
    browser.shows("#keys", "Escape or Space pauses");
    browser.holds(&["a", "s"], &later(&browser));
    browser.holds(&["v", "w"], &later(&browser));
    browser.keys("keyDown", &[" "]);
    browser.keys("keyUp", &[" "]);
    browser.shows("#notice", "Paused");
    browser.send("/refresh", json!({}));
    browser.until("$('#clock').innerText > '0:01'");
    browser.finishes();
    browser.shows("main", "A person steered the left side for 0:");
    browser.is_clean();

    let played = browser.value("fetch('/api/matches/f1').then((answer) => answer.json())");
    assert_eq!(arena.json("replay f1 --trace f1.jsonl")["digest"], played["digest"]);
    assert_eq!(played["score"], json!([1, 2]), "running backward loses the first round, and the second is shared");
    let runner = |line| serde_json::from_str::<Value>(line).unwrap()["teams"][0]["directions"][0].take();
    let directions = Vec::from_iter(arena.read("f1.jsonl").lines().take(110).map(runner));
    assert_eq!([&directions[30], &directions[105]], [&json!({ "x": -1.0, "y": 1.0 }), &json!({ "x": 0.25, "y": 0.0 })]);
}
