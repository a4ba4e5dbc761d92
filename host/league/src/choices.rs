use serde::{Deserialize, Serialize};
use touchline_match::{Options, Position};

/// The settings that somebody asked for. The rest are the game's defaults, or a resumed
/// tournament's own.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Choices {
    pub mode: Option<String>,
    /// The version of the rules; 1 by default.
    pub rules: Option<u32>,
    pub goals: Option<u32>,
    pub ticks: Option<u32>,
    pub fuel: Option<u64>,
    pub memory_mib: Option<u64>,
    /// The game's own.
    pub options: Options,
    /// Where matches start, in turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub from: Vec<Position>,
}

impl Choices {
    /// These, and `others` wherever these leave something open.
    pub fn or(self, mut others: Choices) -> Choices {
        others.options.0.extend(self.options.0);
        Choices {
            mode: self.mode.or(others.mode),
            rules: self.rules.or(others.rules),
            goals: self.goals.or(others.goals),
            ticks: self.ticks.or(others.ticks),
            fuel: self.fuel.or(others.fuel),
            memory_mib: self.memory_mib.or(others.memory_mib),
            options: others.options,
            from: if self.from.is_empty() { others.from } else { self.from },
        }
    }
}
