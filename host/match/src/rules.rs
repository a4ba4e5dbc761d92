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
    /// The first team to score this many wins.
    pub goals: u32,
    /// The match ends after this many ticks at the latest.
    pub ticks: u32,
}

/// The game, with its mode and version where they are not the only or the first.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let version = (self.version != 1).then(|| format!("rules {}", self.version));
        match Vec::from_iter(self.mode.clone().into_iter().chain(version)).join(", ").as_str() {
            "" => f.pad(&self.game),
            details => f.pad(&format!("{} ({details})", self.game)),
        }
    }
}
