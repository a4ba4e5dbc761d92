//! Reading and writing the files of positions.

use std::path::{Path, PathBuf};

use serde_json::Value;
use touchline_match::{Flaw, Position};
use touchline_sandbox::Registry;
use touchline_source::json::{Located, for_people};
use touchline_source::{Problem, brief, suggest};

use crate::choices::Choices;

const FILE_BYTES: usize = 64 << 10;
/// A tournament keeps them all among its settings.
const MOST_POSITIONS: usize = 200;
/// Names all of the bundled positions.
const DRILLS: &str = "drills";

/// A position, with what to type to get it alone.
pub struct NamedPosition {
    pub source: String,
    pub position: Position,
}

/// Those that `typed` names: a file, each file of a folder in order of name, a bundled drill, or all the drills.
pub fn find_positions(registry: Registry, typed: &Path) -> Result<Vec<NamedPosition>, Problem> {
    let wanted = typed.to_string_lossy();
    let drills = bundled_drills(registry).into_iter().filter(|one| wanted == DRILLS || wanted == one.source);
    let drills = Vec::from_iter(drills);
    if !typed.exists() && !drills.is_empty() {
        return Ok(drills);
    }
    let files = if typed.is_dir() { files_in(typed)? } else { vec![typed.into()] };
    let read = |file: &PathBuf| {
        let text = touchline_source::read(file, FILE_BYTES).map_err(|problem| {
            let names = registry.games().iter().flat_map(|game| game.drills).map(|(name, _)| *name);
            let help = suggest(&wanted, names.chain([DRILLS]), "give a file, a folder, or a bundled drill's name");
            if file.exists() { problem } else { problem.help(help) }
        })?;
        let (source, name) = (file.display().to_string(), file.file_stem().unwrap_or_default().to_string_lossy());
        Ok(NamedPosition { position: read_position(registry, &source, &name, &text)?, source })
    };
    files.iter().map(read).collect()
}

pub fn bundled_drills(registry: Registry) -> Vec<NamedPosition> {
    let read = |&(name, text): &(&str, &str)| {
        let position = read_position(registry, name, name, text).expect("a bundled position is a possible one");
        NamedPosition { source: name.into(), position }
    };
    registry.games().iter().flat_map(|game| game.drills).map(read).collect()
}

/// The text of its file.
pub fn write_position(position: &Position) -> String {
    let unnamed = Position { name: String::new(), ..position.clone() };
    for_people(&serde_json::to_value(unnamed).unwrap_or(Value::Null))
}

impl Choices {
    /// The positions say what these leave open, if they were saved from matches with other settings.
    pub fn starting_from(self, from: Vec<Position>) -> Choices {
        let most = |limit: fn(&Position) -> Option<u32>| from.iter().filter_map(limit).max();
        Choices {
            mode: self.mode.or_else(|| from.iter().find_map(|position| position.mode.clone())),
            rules: self.rules.or(most(|position| position.rules)),
            ticks: self.ticks.or(most(|position| position.tick_limit)),
            goals: self.goals.or(most(|position| position.goal_limit)),
            from,
            ..self
        }
    }
}

fn read_position(registry: Registry, file: &str, name: &str, text: &str) -> Result<Position, Problem> {
    let located = Located::read(file, text)?;
    let checked = Flaw::read(&located.value).and_then(|position: Position| {
        let game = registry.game(&position.game).map_err(|error| Flaw::new("game", error))?;
        Flaw::outside(1..=1_000_000, "goal_limit", position.goal_limit.unwrap_or(1))?;
        let rules = Choices::default().starting_from(vec![position.clone()]).rules_of(game);
        game.check_position(&rules, &position)?;
        Ok(Position { name: brief(name), ..position })
    });
    checked.map_err(|flaw| located.problem(&flaw.path, flaw.to_string()))
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let refuse = |message: String| Problem::error(folder.display().to_string(), None, message);
    let listed = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = listed.map_err(|error| refuse(format!("it cannot be read: {error}")))?;
    // macOS leaves a hidden twin of each file on some disks.
    let is_hidden = |file: &Path| file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    files.retain(|file| file.extension().is_some_and(|own| own.eq_ignore_ascii_case("json")) && !is_hidden(file));
    files.sort();
    match files.len() {
        0 => Err(refuse("it has no .json file in it".into())),
        count if count > MOST_POSITIONS => {
            Err(refuse(format!("it has {count} positions, and the limit is {MOST_POSITIONS}")))
        }
        _ => Ok(files),
    }
}
