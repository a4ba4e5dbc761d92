use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Which game a match is, under which version of its rules, and when it ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Rules {
    pub game: String,
    /// Only a game that has modes has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// Covers all that a team can observe, the answers of host imports included.
    pub version: u32,
    /// The first team to score this many wins. A game that is played in rounds has this many.
    pub goals: u32,
    /// The match ends after this many ticks at the latest.
    pub ticks: u32,
}

/// A game in one of its modes, if it has any. Each has a ladder of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Division<'a> {
    pub game: &'a str,
    pub mode: Option<&'a str>,
}

impl Rules {
    pub fn division(&self) -> Division<'_> {
        Division { game: &self.game, mode: self.mode.as_deref() }
    }

    /// The game, with its mode if it has one, and its version if that is not the first.
    pub fn title(game: &str, mode: Option<&str>, version: u32) -> String {
        let version = (version != 1).then(|| format!("rules {version}"));
        match Vec::from_iter(mode.into_iter().chain(version.as_deref())).join(", ").as_str() {
            "" => game.into(),
            details => format!("{game} ({details})"),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Rules::title(&self.game, self.mode.as_deref(), self.version))
    }
}
