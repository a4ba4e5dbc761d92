//! Live matches, through their WebSocket.

use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};

use crate::arena::{Arena, assert_has};
use crate::site::{NOBODY, Site};

pub struct Socket(WebSocket<MaybeTlsStream<TcpStream>>);

impl Site {
    fn start_play(&self, token: &str, body: Value) -> String {
        self.tell(token, "POST /api/play", body).json(201)["key"].as_str().unwrap().into()
    }

    pub fn join(&self, key: &str) -> Socket {
        Socket(tungstenite::connect(format!("{}/api/live/{key}", self.url.replace("http", "ws"))).unwrap().0)
    }
}

impl Socket {
    fn send(&mut self, control: Value) {
        self.0.send(Message::text(control.to_string())).unwrap();
    }

    /// The first message from now on that is wanted.
    #[track_caller]
    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let Message::Text(text) = self.0.read().unwrap() else { continue };
            let message = serde_json::from_str(&text).unwrap();
            if is_wanted(&message) {
                return message;
            }
            assert!(message["error"].is_null(), "{message}");
        }
    }

    #[track_caller]
    fn fails(&mut self, words: &str) {
        assert_has(self.until(|message| message["error"].is_string())["error"].as_str().unwrap(), &[words]);
    }

    fn reaches(&mut self, tick: u64) -> u64 {
        self.until(|message| message["next"].as_u64() > Some(tick))["next"].as_u64().unwrap()
    }
}

fn pad(x: i8, buttons: u8) -> Value {
    json!({ "x": x, "y": 0, "buttons": buttons })
}

#[test]
fn two_guests_play_and_their_match_replays_and_verifies() {
    let arena = Arena::new();
    let site = arena.serve("");
    let mut socket = site.join(&site.start_play(NOBODY, json!({ "game": "duel", "mode": "basket" })));
    let setting = socket.until(|message| message["match"].is_object())["match"].take();
    assert_eq!((&setting["teams"], &setting["people"]), (&json!(["Person 1", "Person 2"]), &json!([true, true])));
    assert_eq!(socket.until(|message| message["next"] == 1)["paused"], true);

    // A tap that begins and ends between two ticks still jumps.
    socket.send(json!({ "pads": [pad(100, 1), null] }));
    socket.send(json!({ "pads": [pad(100, 0), pad(-50, 0)] }));
    socket.send(json!({ "paused": false }));
    socket.reaches(20);
    socket.send(json!({ "finish": true }));
    assert_eq!(socket.until(|message| message["replay"].is_string())["replay"], "f1");

    let (played, replay) = (site.get(NOBODY, "matches/f1"), site.get(NOBODY, "matches/f1/replay"));
    let pose = |number: usize| replay["frames"][10][2][number].as_i64().unwrap();
    assert!(pose(4) > -693 && pose(5) < 300 && pose(12) < 693 && pose(13) == 392, "{}", replay["frames"][10]);
    assert!((20..played["ticks"].as_u64().unwrap()).contains(&played["steered_ticks"][1].as_u64().unwrap()));
    assert_eq!(arena.json("replay f1")["digest"], played["digest"]);
    assert_eq!(
        (arena.json("verify --friendlies")["checked"].as_u64(), arena.json("tournament list")),
        (Some(1), json!([]))
    );

    arena.sql(r#"UPDATE friendlies SET spec = replace(spec, '"x":-50', '"x":-75')"#);
    assert_has(&arena.run("verify --friendlies").stdout, &["match f1, Person 1 v Person 2: digest"]);
}

#[test]
fn a_match_waits_for_a_socket_that_has_closed_or_gone_silent() {
    let arena = Arena::new();
    let site = arena.serve("");
    let key = site.start_play(NOBODY, json!({ "opponent": "duel-rookie" }));
    let mut first = site.join(&key);
    first.send(json!({ "paused": false }));
    first.reaches(5);
    let mut second = site.join(&key);
    drop(first);
    let held = second.until(|message| message["paused"] == true)["next"].as_u64().unwrap();
    for _heartbeat in 0..2 {
        assert!(second.reaches(0) <= held + 1);
    }

    // One that is never read answers no ping, as if its cable were cut.
    let _silent = site.join(&key);
    second.send(json!({ "paused": false }));
    second.reaches(held + 5);
    second.until(|message| message["paused"] == true);
}

#[test]
fn what_cannot_be_played_is_refused_with_the_reason() {
    let arena = Arena::new().with(&["standing"]);
    let (ada, site) = (arena.token("Ada"), arena.serve(""));
    let refuses = |body, status, words| site.tell(NOBODY, "POST /api/play", body).refuses(status, words);
    refuses(json!({ "opponent": "ruck" }), 422, "classic is only for programs");
    refuses(json!({ "opponent": "standing.wasm" }), 404, "standing.wasm");
    refuses(json!({ "opponent": "duel-pro", "teammates": "duel-pro" }), 422, "no teammates");
    refuses(json!({ "opponent": "chaser", "game": "duel" }), 422, "chaser plays football");
    refuses(json!({ "opponent": "duel-pro", "mode": "hockey" }), 422, "hockey");
    arena.refuses("play ruck", &["classic is only for programs"]);
    site.join("0123").fails("no longer being played");

    let key = site.start_play(&ada, json!({ "opponent": "chaser" }));
    for (control, words) in
        [(json!({ "order": 3 }), "no coach"), (json!({ "speed": 0 }), "speed"), (json!([7]), "no control")]
    {
        let mut socket = site.join(&key);
        socket.send(control);
        socket.fails(words);
    }
    // A match that is given up for another is not kept.
    let mut socket = site.join(&key);
    site.start_play(&ada, json!({ "opponent": "chaser" }));
    socket.fails("given up");
    site.ask(NOBODY, "GET /api/matches/f1").refuses(404, "");
}

#[test]
fn guests_cannot_take_the_places_of_participants() {
    let arena = Arena::new().with(&["standing"]);
    arena.ok("submit standing.wasm");
    let (ada, site, wanted) = (arena.token("Ada"), arena.serve(""), json!({ "opponent": "standing" }));
    (0..8).for_each(|_| drop(site.start_play(NOBODY, wanted.clone())));
    site.tell(NOBODY, "POST /api/play", wanted.clone()).refuses(429, "as many live matches");
    site.start_play(&ada, wanted);
}
