//! What a new team starts from, for each game and language.

use std::fmt;

use clap::ValueEnum;

use crate::classic::HEADERS;
use crate::sdks::*;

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
        language: Language::Rust,
        own: template!["src/lib.rs" <= "gridiron-rust/lib.rs", "Cargo.toml" <= "rust/manifest.toml"],
        sdk: &[RUST_SDK, WIT],
    },
    Template {
        game: "gridiron",
        language: Language::C,
        own: template!["team.c" <= "gridiron-c/team.c"],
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
