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

/// With `from`, they are kept in that folder of the SDK, and stand where football's would.
macro_rules! sdk {
    (from $folder:literal: $($path:literal),*) => {
        &[$((concat!("sdk/", $path), include_str!(concat!("../../../sdk/", $folder, $path)))),*]
    };
    ($($path:literal),*) => {
        sdk![from "": $($path),*]
    };
}

const RUST_SDK: &[File] = sdk![
    "duel/rules/Cargo.toml",
    "duel/rules/src/arena.rs",
    "duel/rules/src/ball.rs",
    "duel/rules/src/command.rs",
    "duel/rules/src/forecast.rs",
    "duel/rules/src/geometry.rs",
    "duel/rules/src/keys.rs",
    "duel/rules/src/lib.rs",
    "duel/rules/src/player.rs",
    "duel/rules/src/view.rs",
    "duel/rules/src/world.rs",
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
    "rust/src/slot.rs",
    "rust/src/classic.rs",
    "rust/src/duel/mod.rs",
    "rust/src/duel/export.rs",
    "rust/src/duel/tools.rs",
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
const DUEL_PYTHON_SDK: &[File] = sdk![
    from "duel/":
    "python/touchline/__init__.py",
    "python/touchline/command.py",
    "python/touchline/draw.py",
    "python/touchline/look_ahead.py",
    "python/touchline/team.py",
    "python/touchline/view.py",
    "python/touchline_entry.py"
];
const COMMON_PYTHON: &[File] = sdk![
    "python/touchline_common/__init__.py",
    "python/touchline_common/host.py",
    "python/touchline_common/runtime.py",
    "python/touchline_common/vec2.py"
];

const C_SDK: &[File] = sdk!["c/touchline.h", "c/exports.c", "c/imports.c"];
const DUEL_C_SDK: &[File] = sdk![from "duel/": "c/touchline.h", "c/duel.c"];
const COMMON_C: &[File] = sdk!["c/touchline_abi.h", "c/touchline_host.h", "c/host.c"];

/// The Rust SDK has every game. In the other languages, a folder's WIT says which game it is for.
const WIT: &[File] = sdk!["wit/host.wit", "wit/football.wit", "wit/classic.wit", "wit/duel.wit"];
const FOOTBALL_WIT: &[File] = sdk!["wit/host.wit", "wit/football.wit"];
const DUEL_WIT: &[File] = sdk!["wit/host.wit", "wit/duel.wit"];

static TEMPLATES: &[Template] = &[
    Template {
        game: "football",
        language: Language::Rust,
        own: template!["src/lib.rs" <= "rust/lib.rs", "Cargo.toml" <= "rust/manifest.toml"],
        sdk: &[RUST_SDK, WIT],
    },
    Template {
        game: "football",
        language: Language::C,
        own: template!["team.c" <= "c/team.c"],
        sdk: &[C_SDK, COMMON_C, FOOTBALL_WIT],
    },
    Template {
        game: "football",
        language: Language::Python,
        own: template!["team.py" <= "python/team.py", "pyproject.toml" <= "python/project.toml"],
        sdk: &[PYTHON_SDK, COMMON_PYTHON, FOOTBALL_WIT],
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
    Template {
        game: "duel",
        language: Language::Rust,
        own: template!["src/lib.rs" <= "duel-rust/lib.rs", "Cargo.toml" <= "rust/manifest.toml"],
        sdk: &[RUST_SDK, WIT],
    },
    Template {
        game: "duel",
        language: Language::C,
        own: template!["team.c" <= "duel-c/team.c"],
        sdk: &[DUEL_C_SDK, COMMON_C, DUEL_WIT],
    },
    Template {
        game: "duel",
        language: Language::Python,
        own: template!["team.py" <= "duel-python/team.py", "pyproject.toml" <= "python/project.toml"],
        sdk: &[DUEL_PYTHON_SDK, COMMON_PYTHON, DUEL_WIT],
    },
    Template { game: "duel", language: Language::Tree, own: template!["team.yaml" <= "duel-tree/team.yaml"], sdk: &[] },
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
