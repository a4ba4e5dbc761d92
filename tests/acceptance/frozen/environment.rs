//! The release's environment variables, and the JSON of the commands that run until they are stopped.

use rustix::process::{Pid, Signal, kill_process};

use super::files::{self, arena_with};
use crate::arena::{Arena, Ran};
use crate::daemon::Daemon;
use crate::service::{Reply, Service};

#[track_caller]
fn ok_with(arena: &Arena, variable: &str, value: impl AsRef<std::ffi::OsStr>, line: &str) {
    let ran = Ran::of(arena.command(line).env(variable, value));
    assert_eq!(ran.code, Some(0), "`{line}` with {variable}: {ran:?}");
}

#[test]
fn variables_name_the_database_and_the_cache() {
    let arena = Arena::new();
    ok_with(&arena, "TOUCHLINE_DB", "named.db", "token add Ada");
    assert!(arena.path("named.db").exists(), "TOUCHLINE_DB");
    ok_with(&arena, "TOUCHLINE_CACHE", arena.path("named"), "match ruck ruck --ticks 1");
    assert!(arena.path("named").exists(), "TOUCHLINE_CACHE");
}

#[test]
fn variables_hold_the_advisors_key() {
    for variable in ["TOUCHLINE_ADVISOR_KEY", "OPENROUTER_API_KEY"] {
        let service = Service::new(|_| Reply::advising("Wing Play"));
        ok_with(&Arena::new(), variable, "sk-1", &format!("advisor check {}", service.url()));
        assert_eq!(service.requests()[0].authorization.as_deref(), Some("Bearer sk-1"), "{variable}");
    }
}

#[test]
fn a_server_gives_its_url_and_a_variable_holds_the_token() {
    let arena = arena_with("season.sqlite");
    let server = Daemon::start(arena.command("serve --listen 127.0.0.1:0 --json"));
    let (url, tokens) = (server.says("\"url\": "), files::json("tokens.json"));
    let line = format!("submit tree.wasm --name rovers --server {url}");
    ok_with(&arena, "TOUCHLINE_TOKEN", tokens["ada"].as_str().unwrap(), &line);
}

#[test]
fn a_variable_holds_the_clusters_secret_and_a_worker_counts_what_it_played() {
    let arena = Arena::new();
    let (_server, address) = Daemon::nats(&arena.path("nats"), "-1", &["--auth", "sesame"]);
    let mut worker = Daemon::start(arena.command(&format!("worker --nats {address} --nats-secret sesame --json")));
    let line = format!("tournament run cup ruck ruck:name=twin --rounds 1 --ticks 1 --nats {address}");
    ok_with(&arena, "TOUCHLINE_NATS_SECRET", "sesame", &line);
    kill_process(Pid::from_child(&worker.child), Signal::INT).unwrap();
    // A batch that is delivered again counts again.
    assert!(worker.says("\"played\": ").parse::<u32>().unwrap() >= 2);
    assert!(worker.child.wait().unwrap().success());
}
