//! Every command, flag and route of the release is still there.

use serde_json::Value;

use super::files;
use super::pattern::assert_none;
use crate::arena::Arena;

/// Each is described with the query parameters, statuses and need of a token that it had.
#[track_caller]
pub fn assert_has_the_released_routes(operations: &[(String, Value)]) {
    let mut lost = Vec::new();
    for (route, facts) in listed(&files::text("routes.txt")) {
        let Some((_, operation)) = operations.iter().find(|(line, _)| line == route) else {
            lost.push(format!("{route} is not in the API's description"));
            continue;
        };
        let is_described = |fact: &&str| match (*fact, fact.strip_prefix('?')) {
            (_, Some(name)) => operation["parameters"]
                .as_array()
                .unwrap()
                .iter()
                .any(|one| one["in"] == "query" && one["name"] == name),
            ("token", _) => operation["security"][0]["token"].is_array(),
            ("organiser", _) => operation["security"][0]["token"][0] == "organiser",
            (status, _) => operation["responses"][status].is_object(),
        };
        lost.extend(
            facts.filter(|fact| !is_described(fact)).map(|fact| format!("{route} is described without {fact}")),
        );
    }
    assert_none(&lost);
}

/// `--help` is reached only if all before it has been understood, and then nothing is run.
#[test]
fn every_command_takes_the_flags_that_it_took() {
    let (arena, mut lost) = (Arena::new(), Vec::new());
    assert_eq!(arena.run("teams --never-released --help").code, Some(2));
    for (command, flags) in listed(&files::text("flags.txt")) {
        for flag in flags {
            let ran = arena.run(&format!("{} {flag} --help", command.strip_prefix("touchline").unwrap()));
            if ran.code != Some(0) {
                lost.push(format!("`{command} {flag}` is refused: {}", ran.stderr.lines().next().unwrap_or_default()));
            }
        }
    }
    assert_none(&lost);
}

/// Each line is a name, a colon and some words.
fn listed(text: &str) -> impl Iterator<Item = (&str, impl Iterator<Item = &str>)> {
    assert!(!text.is_empty());
    text.lines().map(|line| line.split_once(": ").unwrap()).map(|(name, words)| (name, words.split(' ')))
}
