//! A headless browser, driven through WebDriver.

use std::process::Command;
use std::time::{Duration, Instant};

use reqwest::Method;
use reqwest::blocking::Client;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::daemon::{Daemon, http_client};

const PATIENCE: Duration = Duration::from_secs(120);

pub struct Browser {
    session: String,
    client: Client,
    _driver: Daemon,
    /// Its profile and sockets, which a driver that is killed does not clear away.
    _scratch: TempDir,
}

impl Browser {
    pub fn chromium() -> Browser {
        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync --disable-dev-shm-usage --no-proxy-server \
                     --window-size=1280,900";
        let flags = flags.split(' ').chain(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
        let wanted = json!({
            // For a proxy with a certificate that a test has made.
            "acceptInsecureCerts": true,
            "goog:chromeOptions": { "args": Vec::from_iter(flags) },
            "goog:loggingPrefs": { "browser": "ALL" },
        });
        Browser::start(&["chromedriver", "--port=0"], "started successfully on port ", wanted)
    }

    /// It has no [`Self::complaints`] and no DevTools.
    #[allow(dead_code, reason = "the benchmarks have one browser")]
    pub fn firefox() -> Browser {
        let options =
            json!({ "args": ["--headless", "--width=1280", "--height=900"], "prefs": { "network.proxy.type": 0 } });
        let driver = ["geckodriver", "--port=0", "--websocket-port=0"];
        Browser::start(&driver, "Listening on 127.0.0.1:", json!({ "moz:firefoxOptions": options }))
    }

    /// The driver says its port after `words`.
    fn start(driver: &[&str], words: &str, wanted: Value) -> Browser {
        let (mut command, scratch) = (Command::new(driver[0]), TempDir::new().unwrap());
        command.args(&driver[1..]).env("TMPDIR", scratch.path());
        let driver = Daemon::start(command);
        let session = format!("http://127.0.0.1:{}/session", driver.says(words).trim_end_matches('.'));
        let mut browser = Browser { session, client: http_client(), _driver: driver, _scratch: scratch };
        let started = browser.send("", json!({ "capabilities": { "alwaysMatch": wanted } }));
        browser.session += &format!("/{}", started["sessionId"].as_str().unwrap());
        browser
    }

    #[track_caller]
    pub fn send(&self, command: &str, body: Value) -> Value {
        let mut answer: Value =
            self.client.post(format!("{}{command}", self.session)).json(&body).send().unwrap().json().unwrap();
        assert!(answer["value"]["error"].is_null(), "{command} {body}: {}", answer["value"]["message"]);
        answer["value"].take()
    }

    #[allow(dead_code, reason = "the benchmarks have one tab")]
    pub fn window(&self) -> Value {
        self.client.get(format!("{}/window", self.session)).send().unwrap().json::<Value>().unwrap()["value"].take()
    }

    pub fn open(&self, url: &str) {
        self.send("/url", json!({ "url": url }));
    }

    /// The value of a JavaScript expression, in which `$` finds an element.
    #[track_caller]
    pub fn value(&self, expression: &str) -> Value {
        let script = format!("const $ = (selector) => document.querySelector(selector); return {expression};");
        self.send("/execute/sync", json!({ "script": script, "args": [] }))
    }

    #[track_caller]
    pub fn until(&self, condition: &str) {
        let started = Instant::now();
        while self.value(&format!("Boolean({condition})")) != true {
            if started.elapsed() > PATIENCE {
                println!("never {condition}, in:\n{}", self.value("document.body.innerText"));
                panic!("its console has {:?}", self.complaints());
            }
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// `action` is `keyDown` or `keyUp`.
    pub fn keys(&self, action: &str, keys: &[&str]) {
        let actions = Vec::from_iter(keys.iter().map(|key| json!({ "type": action, "value": key })));
        self.send("/actions", json!({ "actions": [{ "type": "key", "id": "keyboard", "actions": actions }] }));
    }

    /// The console's errors and warnings since the last call.
    pub fn complaints(&self) -> Vec<Value> {
        let entries = self.send("/se/log", json!({ "type": "browser" }));
        entries
            .as_array()
            .unwrap()
            .iter()
            .filter(|entry| entry["level"] == "SEVERE" || entry["level"] == "WARNING")
            .cloned()
            .collect()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.client.request(Method::DELETE, &self.session).send();
    }
}
