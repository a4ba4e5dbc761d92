//! A new team's folder, with its own copy of the SDK.

use std::fs;
use std::path::{Path, PathBuf};

use touchline_match::Game;
use touchline_sandbox::WIT;

use crate::build::folder_name;
use crate::error::At;
use crate::{Error, Language, Result};

/// What the templates call their team.
const PLACEHOLDER: &str = "new-team";
const LONGEST_NAME: usize = 40;

pub struct NewTeam {
    pub name: String,
    /// The file to edit.
    pub source: PathBuf,
    pub game: Game,
}

/// A path in the team's folder, and what goes there.
type File = (&'static str, &'static str);

macro_rules! template {
    ($($to:literal <= $from:literal),*) => {
        &[$(($to, include_str!(concat!("../../../sdk/templates/", $from)))),*]
    };
}

macro_rules! sdk {
    ($($path:literal),*) => {
        &[$((concat!("sdk/", $path), include_str!(concat!("../../../sdk/", $path)))),*]
    };
}

const RUST_SDK: &[File] = sdk![
    "impulse/Cargo.toml",
    "impulse/src/dice.rs",
    "impulse/src/drill.rs",
    "impulse/src/impulse.rs",
    "impulse/src/lib.rs",
    "impulse/src/liquid.rs",
    "impulse/src/sense.rs",
    "impulse/src/training.rs",
    "rust/Cargo.toml",
    "rust/src/lib.rs",
    "rust/src/host.rs",
    "rust/src/classic.rs",
    "rust/src/football/mod.rs",
    "rust/src/football/command.rs",
    "rust/src/football/draw.rs",
    "rust/src/football/export.rs",
    "rust/src/football/impulse.rs",
    "rust/src/football/kick.rs",
    "rust/src/football/pitch.rs",
    "rust/src/football/vec2.rs",
    "rust/src/football/view.rs"
];

/// The team's own files, its source first, and then the SDK's.
fn files(language: Language) -> (&'static [File], &'static [File]) {
    match language {
        Language::Rust => (template!["src/lib.rs" <= "rust/lib.rs", "Cargo.toml" <= "rust/manifest.toml"], RUST_SDK),
        Language::ClassicRust => {
            (template!["src/lib.rs" <= "classic-rust/lib.rs", "Cargo.toml" <= "rust/manifest.toml"], RUST_SDK)
        }
        Language::Tree => (template!["team.yaml" <= "tree/team.yaml"], &[]),
        Language::Impulse => (template!["team.yaml" <= "impulse/team.yaml"], &[]),
        Language::ClassicC => (template!["main.c" <= "classic-c/main.c"], &crate::classic::HEADERS),
        Language::C => (template!["team.c" <= "c/team.c"], sdk!["c/touchline.h", "c/exports.c", "c/imports.c"]),
        Language::Python => (
            template!["team.py" <= "python/team.py", "pyproject.toml" <= "python/project.toml"],
            sdk![
                "python/touchline/__init__.py",
                "python/touchline/command.py",
                "python/touchline/draw.py",
                "python/touchline/host.py",
                "python/touchline/look_ahead.py",
                "python/touchline/pitch.py",
                "python/touchline/snapshot.py",
                "python/touchline/team.py",
                "python/touchline/vec2.py",
                "python/touchline/view.py",
                "python/touchline_entry.py"
            ],
        ),
    }
}

pub fn scaffold(folder: &Path, language: Language) -> Result<NewTeam> {
    if folder.exists() && !fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Error::Occupied(folder.into()));
    }
    let write = |path: &str, text: &str| {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(&path, text)).at(&path)
    };
    write(".gitignore", "/target\n__pycache__\n*.wasm\ntouchline.db*\n")?;

    let (name, (own, sdk)) = (team_name(&folder_name(folder)?), files(language));
    own.iter().try_for_each(|(path, text)| write(path, &text.replace(PLACEHOLDER, &name)))?;
    sdk.iter().try_for_each(|(path, text)| write(path, text))?;
    if !matches!(language, Language::ClassicC | Language::Tree | Language::Impulse) {
        WIT.iter().try_for_each(|(file, text)| write(&format!("sdk/wit/{file}"), text))?;
    }
    let game =
        if matches!(language, Language::ClassicC | Language::ClassicRust) { Game::Classic } else { Game::Football };
    Ok(NewTeam { name, game, source: folder.join(own[0].0) })
}

/// Keeps what needs no quoting in a string literal of any of the languages.
fn team_name(folder: &str) -> String {
    let kept = folder.chars().filter(|&character| character.is_alphanumeric() || " -_".contains(character));
    let name: String = kept.take(LONGEST_NAME).collect();
    if name.trim().is_empty() { PLACEHOLDER.into() } else { name.trim().into() }
}
