//! A record of one match of random play, which a released version of the rules must repeat for ever.
//!
//! Its first line names the state's fields. Each tick then has a line with the digest and two characters
//! of a hash of each field. Only digests are compared; the rest is there to say what changed.

use xxhash_rust::xxh3::xxh3_64;

use super::fields::Fields;
use super::trial::{Failure, Trial};
use crate::any::{AnyGame, AnyMatch};
use crate::luck::{Luck, Seed};
use crate::rules::Rules;

const TICKS: u32 = 1500;
const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub fn record(game: &AnyGame, rules: &Rules) -> Result<String, Failure> {
    let mut trial = start(game, rules)?;
    let names = Fields::of(&*trial.state).names();
    let mut record = names.join(" ") + "\n";
    while !trial.state.is_over() {
        trial.step();
        record += &format!("{} {}\n", trial.state.digest(), hashes(&*trial.state, &names).concat().escape_ascii());
    }
    Ok(record)
}

/// Plays the match again, and names the first tick and the fields that are not as recorded.
pub fn compare(game: &AnyGame, rules: &Rules, record: &str) -> Result<(), Failure> {
    let (mut trial, mut lines) = (start(game, rules)?, record.lines());
    let names = Vec::from_iter(lines.next().unwrap_or_default().split(' ').map(String::from));
    for (digest, recorded) in lines.filter_map(|line| line.split_once(' ')) {
        if trial.state.is_over() {
            return Err(Failure(format!("{rules} has changed: it now ends early, on tick {}", trial.state.tick())));
        }
        trial.step();
        if trial.state.digest().to_string() != digest {
            let hashes = hashes(&*trial.state, &names).into_iter().zip(recorded.as_bytes().chunks(2));
            let changed = names.iter().zip(hashes).filter(|(_, (now, then))| now != *then);
            let fields = changed.map(|(name, _)| format!("`{name}`")).reduce(|all, one| format!("{all}, {one}"));
            let (tick, fields) = (trial.state.tick(), fields.unwrap_or("what the digest covers".into()));
            return Err(Failure(format!("{rules} has changed: tick {tick} first differs, in {fields}")));
        }
    }
    if !trial.state.is_over() {
        return Err(Failure(format!("{rules} has changed: it now goes on after tick {}", trial.state.tick())));
    }
    Ok(())
}

fn start(game: &AnyGame, rules: &Rules) -> Result<Trial, Failure> {
    Trial::start(game, &Rules { ticks: TICKS, ..rules.clone() }, Luck::new(Seed::default()))
}

fn hashes(state: &dyn AnyMatch, names: &[String]) -> Vec<[u8; 2]> {
    let fields = Fields::of(state);
    let hash = |name: &String| xxh3_64(fields.get(name).to_string().as_bytes());
    names.iter().map(|name| [0, 8].map(|shift| ALPHABET[(hash(name) >> shift) as usize % ALPHABET.len()])).collect()
}
