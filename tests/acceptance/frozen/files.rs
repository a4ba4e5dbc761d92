//! Getting at `tests/frozen`.

use std::fs;

use serde_json::Value;

use crate::arena::{Arena, Ran, checkout};
use crate::site::Site;

pub fn text(file: &str) -> String {
    fs::read_to_string(checkout("tests/frozen").join(file)).unwrap()
}

pub fn json(file: &str) -> Value {
    serde_json::from_str(&text(file)).unwrap()
}

pub fn json_lines(text: &str) -> Vec<Value> {
    assert!(!text.is_empty());
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A copy of the whole folder, with this one of its databases as the league's.
pub fn arena_with(database: &str) -> Arena {
    let arena = Arena::new();
    assert_eq!(Ran::of(arena.program("cp").arg("-R").arg(checkout("tests/frozen/.")).arg(".")).code, Some(0));
    fs::rename(arena.path(database), arena.path("touchline.db")).unwrap();
    arena
}

/// Serves the season, once the tournament that was waiting for a server has been played.
pub fn serve_season() -> (Arena, Site) {
    let arena = arena_with("season.sqlite");
    // A server has no --accept-meter, and this machine's meter may not be the release's.
    arena.ok("tournament run new chaser wanderer --rounds 1 --ticks 1 --db new.db");
    let meter = arena.json("tournament show --db new.db")["meter"].take();
    arena.sql(&format!("UPDATE tournaments SET meter = '{}' WHERE name = 'queued'", meter.as_str().unwrap()));
    let site = arena.serve("");
    site.finishes("queued", 4);
    (arena, site)
}
