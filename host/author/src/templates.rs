//! What a new team starts from, for each game and language.

use touchline_sandbox::Files;

use crate::classic::HEADERS;
use crate::error::{Error, Result};
use crate::language::Language;
use crate::sdks::*;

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

static TEMPLATES: &[Template] = &[
    Template {
        game: "football",
        language: Language::Js,
        own: template!["team.js" <= "js/team.js", "jsconfig.json" <= "js/project.json"],
        sdk: &[COMMON_JS, FOOTBALL_JS],
    },
    Template {
        game: "football",
        language: Language::Rust,
        own: template!["src/lib.rs" <= "rust/lib.rs", "Cargo.toml" <= "rust/manifest.toml"],
        sdk: &[RUST_SDK, WIT],
    },
    Template {
        game: "football",
        language: Language::C,
        own: template!["team.c" <= "c/team.c", "compile_flags.txt" <= "c/flags.txt"],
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
        language: Language::Js,
        own: template!["team.js" <= "classic-js/team.js", "jsconfig.json" <= "js/project.json"],
        sdk: &[COMMON_JS, CLASSIC_JS],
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
        language: Language::Js,
        own: template!["team.js" <= "duel-js/team.js", "jsconfig.json" <= "js/project.json"],
        sdk: &[COMMON_JS, DUEL_JS],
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
        own: template!["team.c" <= "duel-c/team.c", "compile_flags.txt" <= "c/flags.txt"],
        sdk: &[DUEL_C_SDK, C_HOOKS, COMMON_C, DUEL_WIT],
    },
    Template {
        game: "duel",
        language: Language::Python,
        own: template!["team.py" <= "duel-python/team.py", "pyproject.toml" <= "python/project.toml"],
        sdk: &[DUEL_PYTHON_SDK, COMMON_PYTHON, DUEL_WIT],
    },
    Template { game: "duel", language: Language::Tree, own: template!["team.yaml" <= "duel-tree/team.yaml"], sdk: &[] },
    Template {
        game: "gridiron",
        language: Language::Js,
        own: template!["team.js" <= "gridiron-js/team.js", "jsconfig.json" <= "js/project.json"],
        sdk: &[COMMON_JS, GRIDIRON_JS],
    },
    Template {
        game: "gridiron",
        language: Language::Rust,
        own: template!["src/lib.rs" <= "gridiron-rust/lib.rs", "Cargo.toml" <= "rust/manifest.toml"],
        sdk: &[RUST_SDK, WIT],
    },
    Template {
        game: "gridiron",
        language: Language::C,
        own: template!["team.c" <= "gridiron-c/team.c", "compile_flags.txt" <= "c/flags.txt"],
        sdk: &[GRIDIRON_C_SDK, C_HOOKS, COMMON_C, GRIDIRON_WIT],
    },
    Template {
        game: "gridiron",
        language: Language::Python,
        own: template!["team.py" <= "gridiron-python/team.py", "pyproject.toml" <= "python/project.toml"],
        sdk: &[GRIDIRON_PYTHON_SDK, COMMON_PYTHON, GRIDIRON_WIT],
    },
    Template {
        game: "gridiron",
        language: Language::Tree,
        own: template!["team.yaml" <= "gridiron-tree/team.yaml"],
        sdk: &[],
    },
    Template {
        game: "gridiron",
        language: Language::Impulse,
        own: template!["team.yaml" <= "gridiron-impulse/team.yaml"],
        sdk: &[],
    },
    Template {
        game: "football",
        language: Language::Onnx,
        own: template!["train.py" <= "onnx/train.py", "policy.json" <= "onnx/football.json"],
        sdk: &[],
    },
    Template {
        game: "classic",
        language: Language::Onnx,
        own: template!["train.py" <= "onnx/train.py", "policy.json" <= "onnx/classic.json"],
        sdk: &[],
    },
    Template {
        game: "duel",
        language: Language::Onnx,
        own: template!["train.py" <= "onnx/train.py", "policy.json" <= "onnx/duel.json"],
        sdk: &[],
    },
    Template {
        game: "gridiron",
        language: Language::Onnx,
        own: template!["train.py" <= "onnx/train.py", "policy.json" <= "onnx/gridiron.json"],
        sdk: &[],
    },
];

impl Template {
    /// With no game, the first that has a template in the language.
    pub fn find(game: Option<&str>, language: Language) -> Result<&'static Template> {
        let (implied, plain) = match language {
            Language::ClassicC => (Some("classic"), Language::C),
            Language::ClassicRust => (Some("classic"), Language::Rust),
            language => (None, language),
        };
        let is_for_game = |template: &Template| [game, implied].iter().flatten().all(|&game| game == template.game);
        TEMPLATES.iter().find(|template| template.language == plain && is_for_game(template)).ok_or_else(|| {
            let game = game.unwrap_or_default();
            let known = Vec::from_iter(languages(game).map(|known| known.to_string()));
            Error::NoTemplate { game: game.into(), language: language.to_string(), known }
        })
    }
}

/// Words that only a team of one game has in its code.
const CLUES: &[(&str, Language, &[&str])] = &[
    ("classic", Language::Js, &["touchline/classic"]),
    ("duel", Language::Js, &["touchline/duel"]),
    ("duel", Language::C, &["tl_command tl_play"]),
    ("duel", Language::Python, &["view.me.", "view.other.", "horizontal="]),
    ("duel", Language::Tree, &["game: duel"]),
    ("gridiron", Language::Tree, &["game: gridiron"]),
    ("gridiron", Language::Js, &["touchline/gridiron"]),
    ("gridiron", Language::C, &["tl_attack"]),
    ("gridiron", Language::Python, &["def attack(self, view"]),
];

/// The game of a team that does not say, if its code shows it.
pub fn game_of(language: Language, files: &Files) -> Option<&'static str> {
    let code = files.iter().filter(|(path, _)| language.is_code(path));
    let code = String::from_iter(code.map(|(_, bytes)| String::from_utf8_lossy(bytes)));
    let fits =
        |(_, of, words): &&(_, Language, &[&str])| *of == language && words.iter().any(|word| code.contains(word));
    CLUES.iter().find(fits).map(|(game, ..)| *game)
}

/// Those in which a game has a template.
pub fn languages(game: &str) -> impl Iterator<Item = Language> {
    TEMPLATES.iter().filter(move |template| template.game == game).map(|template| template.language)
}
