//! What a new team starts from, for each game and language.

use std::fmt;

use clap::ValueEnum;

use crate::classic::HEADERS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Language {
    Rust,
    C,
    Python,
    /// A decision tree in YAML, which needs no compiler
    Tree,
    /// Impulse brains in YAML, which need no compiler
    Impulse,
    /// Short for `--game classic --lang c`: as teams were written for the original ASCII Soccer
    ClassicC,
    /// Short for `--game classic --lang rust`
    ClassicRust,
}

/// A path in the team's folder, and what goes there.
pub type File = (&'static str, &'static str);

pub struct Template {
    pub game: &'static str,
    pub language: Language,
    /// The team's own files, its source first.
    pub own: &'static [File],
    pub sdk: &'static [&'static [File]],
}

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

const PYTHON_SDK: &[File] = sdk![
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
];
const C_SDK: &[File] = sdk!["c/touchline.h", "c/exports.c", "c/imports.c"];
const WIT: &[File] = sdk!["wit/host.wit", "wit/football.wit", "wit/classic.wit"];

static TEMPLATES: [Template; 7] = [
    Template {
        game: "football",
        language: Language::Rust,
        own: template!["src/lib.rs" <= "rust/lib.rs", "Cargo.toml" <= "rust/manifest.toml"],
        sdk: &[RUST_SDK, WIT],
    },
    Template { game: "football", language: Language::C, own: template!["team.c" <= "c/team.c"], sdk: &[C_SDK, WIT] },
    Template {
        game: "football",
        language: Language::Python,
        own: template!["team.py" <= "python/team.py", "pyproject.toml" <= "python/project.toml"],
        sdk: &[PYTHON_SDK, WIT],
    },
    Template { game: "football", language: Language::Tree, own: template!["team.yaml" <= "tree/team.yaml"], sdk: &[] },
    Template {
        game: "football",
        language: Language::Impulse,
        own: template!["team.yaml" <= "impulse/team.yaml"],
        sdk: &[],
    },
    Template {
        game: "classic",
        language: Language::Rust,
        own: template!["src/lib.rs" <= "classic-rust/lib.rs", "Cargo.toml" <= "rust/manifest.toml"],
        sdk: &[RUST_SDK, WIT],
    },
    Template {
        game: "classic",
        language: Language::C,
        own: template!["main.c" <= "classic-c/main.c"],
        sdk: &[&HEADERS],
    },
];

impl Template {
    /// With no game, the first that has a template in the language.
    pub fn find(game: Option<&str>, language: Language) -> Option<&'static Template> {
        let (implied, language) = match language {
            Language::ClassicC => (Some("classic"), Language::C),
            Language::ClassicRust => (Some("classic"), Language::Rust),
            language => (None, language),
        };
        let is_for_game = |template: &Template| [game, implied].iter().flatten().all(|&game| game == template.game);
        TEMPLATES.iter().find(|template| template.language == language && is_for_game(template))
    }

    pub fn languages(game: &str) -> impl Iterator<Item = Language> {
        TEMPLATES.iter().filter(move |template| template.game == game).map(|template| template.language)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.pad(value.get_name()))
    }
}
