use std::fs;
use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// It reads the source, so that it covers the messages that no test provokes. Rust has no `--` of its own.
#[test]
fn no_message_mentions_a_flag_or_a_command() {
    let host = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let files = ["league", "store", "cluster"].map(|name| sources(&host.join(name).join("src"))).concat();
    assert!(files.iter().any(|file| file.ends_with("error/refusal.rs")));
    for file in files {
        for line in fs::read_to_string(&file).unwrap().lines().filter(|line| !line.trim().starts_with("//")) {
            let is_help = ["--", "`touchline", "help:", "command line"].iter().any(|mark| line.contains(mark));
            assert!(!is_help, "{}: {line}", file.display());
        }
    }
}
