//! What `docs/architecture.md` says of the code's shape.

mod imports;

use std::fs;
use std::path::{Path, PathBuf};

use touchline_games::REGISTRY;

/// These serve every game.
const SHARED: [&str; 7] = ["match", "sandbox", "league", "store", "cluster", "web", "cli"];

fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// From the root of the checkout.
fn shown(path: &Path) -> String {
    path.strip_prefix(checkout("")).unwrap().display().to_string()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| !path.ends_with("node_modules"));
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn shared_code_names_no_game_outside_the_extensions() {
    let mut found = Vec::new();
    for file in SHARED.iter().flat_map(|name| files_under(&checkout(&format!("host/{name}")))) {
        let path = shown(&file);
        let is_source = [".rs", ".js", ".css"].iter().any(|extension| path.ends_with(extension));
        if !is_source || ["football", "extensions", "tests"].iter().any(|word| path.contains(word)) {
            continue;
        }
        let text = fs::read_to_string(&file).unwrap().to_lowercase();
        let names_one = |line: &&str| REGISTRY.games().iter().any(|game| line.contains(game.name()));
        found.extend(text.lines().filter(names_one).map(|line| format!("{path}: {}", line.trim())));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let crates = fs::read_dir(checkout("host")).unwrap().map(|entry| entry.unwrap().path().join("src/lib.rs"));
    let roots = Vec::from_iter(crates.filter(|root| root.exists()).chain([checkout("host/cli/lib.rs")]));
    assert!(roots.len() > 10);
    let circles = roots.iter().flat_map(|root| imports::circles(root));
    let circles = Vec::from_iter(circles.map(|files| Vec::from_iter(files.iter().map(|file| shown(file))).join(" → ")));
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}

#[test]
fn a_circle_is_found_even_through_a_re_export() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("lib", "mod a; mod b; pub use a::A;"),
        ("a", "use crate::b::f; pub struct A;"),
        ("b", "fn f(_: crate::A) {}"),
    ];
    for (name, text) in files {
        fs::write(folder.path().join(name).with_extension("rs"), text).unwrap();
    }
    let circle = ["a.rs", "b.rs", "a.rs"].map(|name| folder.path().join(name));
    assert_eq!(imports::circles(&folder.path().join("lib.rs")), [circle]);
}

#[test]
fn the_kits_need_nothing_from_the_bundled_teams() {
    for file in files_under(&checkout("host/kits")) {
        assert!(!fs::read_to_string(&file).unwrap().contains("../teams/"), "{}", shown(&file));
    }
    assert!(!fs::read_to_string(checkout("Cargo.toml")).unwrap().contains("path = \"teams/"));
}

#[test]
fn the_code_map_has_every_crate_and_names_only_what_exists() {
    let map = fs::read_to_string(checkout("docs/architecture.md")).unwrap();
    for folder in fs::read_dir(checkout("host")).unwrap().map(|entry| entry.unwrap().path()) {
        assert!(map.contains(&format!("`{}`", shown(&folder))), "{} is not on the map", shown(&folder));
    }
    let guide = fs::read_to_string(checkout("docs/new-game.md")).unwrap();
    for quoted in [&map, &guide].into_iter().flat_map(|text| text.split('`')) {
        let is_path = ["host/", "sdk/", "tests/", "teams/", "examples/"].iter().any(|top| quoted.starts_with(top));
        assert!(!is_path || quoted.contains(' ') || checkout(quoted).exists(), "there is no {quoted}");
    }
}

#[test]
fn the_guide_quotes_the_toy_game_which_is_under_200_lines() {
    let sources = files_under(&checkout("examples/tug")).into_iter().filter_map(|file| fs::read_to_string(file).ok());
    let sources = Vec::from_iter(sources);
    let guide = fs::read_to_string(checkout("docs/new-game.md")).unwrap();
    let quoted =
        Vec::from_iter(guide.split("```rust\n").skip(1).flat_map(|rest| rest.split("```").next().unwrap().lines()));
    assert!(quoted.len() > 20);
    for line in quoted {
        assert!(sources.iter().any(|source| source.contains(line.trim())), "the toy game has no line {line:?}");
    }
    let own = files_under(&checkout("examples/tug/tug")).into_iter().filter_map(|file| fs::read_to_string(file).ok());
    let lines: usize = own.map(|text| text.lines().count()).sum();
    assert!(lines < 200, "it has {lines}");
}
