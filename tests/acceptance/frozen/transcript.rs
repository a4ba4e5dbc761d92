//! Commands and requests, made again in their order, give what they gave the release.

use std::fs;

use serde_json::{Value, json};

use super::files::{self, arena_with, serve_season};
use super::pattern::{assert_none, differences};
use super::rules::pinned;
use crate::arena::Arena;
use crate::service::{Reply, Service};
use crate::site::{NOBODY, Site, eventually};

struct Session<'a> {
    arena: &'a Arena,
    site: Option<&'a Site>,
    advisor: Service,
    tokens: Value,
}

#[test]
fn the_season_reads_and_verifies_as_it_did() {
    repeat("stored", &arena_with("season.sqlite"), None);
}

#[test]
fn the_season_is_resumed_and_amended_to_the_same_results() {
    repeat("resumed", &arena_with("season.sqlite"), None);
}

#[test]
fn every_other_command_gives_what_it_gave() {
    repeat("commands", &arena_with("season.sqlite"), None);
}

#[test]
fn every_route_answers_as_it_did() {
    let (arena, site) = serve_season();
    repeat("routes", &arena, Some(&site));
}

#[test]
fn the_term_reads_verifies_and_goes_on_as_it_did() {
    repeat("term-stored", &arena_with("term.sqlite"), None);
}

#[test]
fn the_terms_other_commands_give_what_they_gave() {
    repeat("term-commands", &arena_with("term.sqlite"), None);
}

#[test]
fn the_terms_routes_answer_as_they_did() {
    let arena = arena_with("term.sqlite");
    repeat("term-routes", &arena, Some(&arena.serve("")));
}

#[test]
fn a_large_ladder_and_a_workers_results_read_as_they_did() {
    repeat("crowd", &arena_with("crowd.sqlite"), None);
}

fn repeat(transcript: &str, arena: &Arena, site: Option<&Site>) {
    let advisor = Service::new(|_| Reply::advising("Wing Play"));
    let session = Session { arena, site, advisor, tokens: files::json("tokens.json") };
    let mut found = Vec::new();
    for (number, step) in (1..).zip(steps(transcript)) {
        let (line, now) = match (step["run"].as_str(), step["ask"].as_str()) {
            (Some(line), None) => (line, session.run(line, &step)),
            (None, Some(line)) => (line, session.ask(line, &step)),
            _ => panic!("{step} is neither a command nor a request"),
        };
        let lost = differences(&now, &step["gives"], &format!("{transcript}.jsonl:{number} `{line}`: gives"));
        if now["code"] != step["gives"]["code"] || now["status"] != step["gives"]["status"] {
            // The rest would only follow from that.
            found.push(format!("{}; it said {}", lost[0], now["said"]));
        } else {
            found.extend(lost);
        }
    }
    assert_none(&found);
}

/// With each wrong result that has since been corrected in its right value.
fn steps(transcript: &str) -> Vec<Value> {
    let mut steps = files::json_lines(&files::text(&format!("transcripts/{transcript}.jsonl")));
    for one in files::json_lines(&files::text("corrections.jsonl")).iter().filter(|one| one["transcript"] == transcript)
    {
        let step = &mut steps[one["line"].as_u64().unwrap() as usize - 1];
        *step["gives"].pointer_mut(one["at"].as_str().unwrap()).unwrap() = one["right"].clone();
    }
    steps
}

impl Session<'_> {
    fn run(&self, line: &str, step: &Value) -> Value {
        let server = self.site.map(|site| format!("--server {} --token {}", site.url, self.token(step)));
        let line = pinned(line).replace("$ADVISOR", &self.advisor.url());
        let before = self.advisor.requests().len();
        let ran = self.arena.run(&line.replace("$SERVER", &server.unwrap_or_default()));
        let files = step["gives"]["files"].as_object().into_iter().flat_map(|files| files.keys());
        json!({
            "code": ran.code,
            "json": parsed(&ran.stdout),
            "csv": rows(&ran.stdout),
            "files": Value::from_iter(files.map(|file| (file, self.arena.path(file).exists()))),
            "advisor_requests": self.advisor.requests().len() - before,
            "said": ran.stderr,
        })
    }

    fn ask(&self, line: &str, step: &Value) -> Value {
        let mut answer = Value::Null;
        eventually(|| {
            answer = self.ask_once(line, step);
            answer["status"] != 200 || step["until"].as_str().is_none_or(|field| answer["json"][field].is_string())
        });
        answer
    }

    fn ask_once(&self, line: &str, step: &Value) -> Value {
        let mut request = self.site.unwrap().request(self.token(step), line);
        if let Some(body) = step.get("json") {
            request = request.json(body);
        }
        if let Some(file) = step["file"].as_str() {
            request = request.body(fs::read(self.arena.path(file)).unwrap());
        }
        if let Some(kind) = step["accept"].as_str() {
            request = request.header("Accept", kind);
        }
        let response = request.send().unwrap();
        let headers = response.headers().iter().map(|(name, value)| (name.as_str(), value.to_str().unwrap()));
        let (status, headers) = (response.status().as_u16(), Value::from_iter(headers));
        let text = response.text().unwrap();
        json!({ "status": status, "headers": headers, "json": parsed(&text), "csv": rows(&text), "said": text })
    }

    fn token(&self, step: &Value) -> &str {
        step["as"].as_str().map_or(NOBODY, |participant| self.tokens[participant].as_str().unwrap())
    }
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|_| text.into())
}

/// A cell is known by its column's number and heading, so new columns may only come last.
fn rows(text: &str) -> Value {
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let headings = reader.headers().cloned().unwrap_or_default();
    let row = |row: csv::StringRecord| {
        let cells = headings.iter().zip(&row).enumerate();
        Value::from_iter(cells.map(|(at, (heading, cell))| (format!("{at} {heading}"), parsed(cell))))
    };
    reader.records().map_while(Result::ok).map(row).collect()
}
