//! A `touchline serve` on loopback.

use std::process::Command;
use std::time::{Duration, Instant};

use reqwest::blocking::{Client, RequestBuilder};
use serde_json::Value;

use crate::arena::Arena;
use crate::daemon::{Daemon, PATIENCE, http_client};

pub const NOBODY: &str = "";

pub struct Site {
    pub url: String,
    pub server: Daemon,
    pub client: Client,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub text: String,
}

/// Waits on what has happened rather than on the clock, so that a slow machine tests the same.
#[track_caller]
pub fn eventually(mut condition: impl FnMut() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < PATIENCE, "it never came about");
        std::thread::sleep(Duration::from_millis(30));
    }
}

impl Arena {
    pub fn serve(&self, options: &str) -> Site {
        Site::of(self.command(&format!("serve --listen 127.0.0.1:0 {options}")))
    }

    pub fn token(&self, arguments: &str) -> String {
        self.ok(&format!("token add {arguments}")).stdout.trim().into()
    }
}

impl Site {
    pub fn of(command: Command) -> Site {
        let server = Daemon::start(command);
        Site { url: server.says("The league is at "), server, client: http_client() }
    }

    /// `line` is a method and a path.
    pub fn request(&self, token: &str, line: &str) -> RequestBuilder {
        let (method, path) = line.split_once(' ').unwrap();
        let request = self.client.request(method.parse().unwrap(), format!("{}{path}", self.url));
        if token == NOBODY { request } else { request.bearer_auth(token) }
    }

    pub fn ask(&self, token: &str, line: &str) -> Answer {
        Answer::to(self.request(token, line))
    }

    pub fn tell(&self, token: &str, line: &str, body: Value) -> Answer {
        Answer::to(self.request(token, line).json(&body))
    }

    #[track_caller]
    pub fn get(&self, token: &str, path: &str) -> Value {
        self.ask(token, &format!("GET /api/{path}")).json(200)
    }

    /// Each operation of the API's description: its method and path, and itself, with its path's parameters too.
    pub fn operations(&self) -> Vec<(String, Value)> {
        let mut operations = Vec::new();
        for (path, item) in self.get(NOBODY, "openapi.json")["paths"].as_object().unwrap() {
            for (method, one) in item.as_object().unwrap().iter().filter(|(_, one)| one["responses"].is_object()) {
                let parameters = [item, one].into_iter().filter_map(|owner| owner["parameters"].as_array()).flatten();
                let mut operation = one.clone();
                operation["parameters"] = parameters.cloned().collect();
                operations.push((format!("{} {path}", method.to_uppercase()), operation));
            }
        }
        operations
    }

    pub fn upload(&self, token: &str, name: &str, bytes: Vec<u8>) -> Answer {
        Answer::to(self.request(token, &format!("POST /api/teams/{name}")).body(bytes))
    }

    /// Waits until this many matches count, and all are played.
    #[track_caller]
    pub fn finishes(&self, tournament: &str, matches: u32) {
        eventually(|| {
            let state: Value =
                serde_json::from_str(&self.ask(NOBODY, &format!("GET /api/tournaments/{tournament}")).text).unwrap();
            state["matches"] == matches && state["played"] == matches
        });
    }
}

impl Answer {
    pub fn to(request: RequestBuilder) -> Answer {
        let response = request.send().unwrap();
        Answer { status: response.status().as_u16(), text: response.text().unwrap() }
    }

    #[track_caller]
    pub fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    #[track_caller]
    pub fn refuses(&self, status: u16, words: &str) {
        crate::arena::assert_has(self.json(status)["error"].as_str().unwrap(), &[words]);
    }
}
