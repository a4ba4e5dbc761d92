//! What the viewer needs in order to read a team's explanations.

use serde::{Deserialize, Serialize};
use wasmparser::{Parser, Payload};

use crate::brain::ImpulseLabel;
use crate::tree::Outline;

const LEGEND_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Legend {
    Tree(Outline),
    /// Each player's impulses.
    Brains(Vec<Vec<ImpulseLabel>>),
}

impl Legend {
    /// The custom section that holds one, as JSON.
    pub const SECTION: &str = "touchline-legend";

    /// Anybody can write such a section, so it may say anything.
    pub fn of(component: &[u8]) -> Option<Legend> {
        Parser::new(0).parse_all(component).map_while(Result::ok).find_map(|payload| match payload {
            Payload::CustomSection(section)
                if section.name() == Legend::SECTION && section.data().len() <= LEGEND_BYTES =>
            {
                serde_json::from_slice(section.data()).ok()
            }
            _ => None,
        })
    }
}
