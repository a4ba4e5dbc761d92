//! Putting a kit inside the interpreter's module.

use serde::{Deserialize, Serialize};
use touchline_kit::Kit;
use wasm_encoder::{
    ConstExpr, CustomSection, DataCountSection, DataSection, MemorySection, MemoryType, Module, RawSection,
};
use wasmparser::{BinaryReaderError, Parser, Payload};

use crate::brain::ImpulseLabel;
use crate::tree::Outline;

const PAGE: u64 = 65_536;
/// The name of a custom section.
const LEGEND: &str = "touchline-legend";
const LEGEND_BYTES: usize = 1 << 20;

/// What the viewer needs in order to read a team's explanations.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Legend {
    Tree(Outline),
    /// Each player's impulses.
    Brains(Vec<Vec<ImpulseLabel>>),
}

impl Legend {
    /// Anybody can write such a section, so it may say anything.
    pub fn of(component: &[u8]) -> Option<Legend> {
        Parser::new(0).parse_all(component).map_while(Result::ok).find_map(|payload| match payload {
            Payload::CustomSection(section) if section.name() == LEGEND && section.data().len() <= LEGEND_BYTES => {
                serde_json::from_slice(section.data()).ok()
            }
            _ => None,
        })
    }
}

/// The module with more pages of memory, which start with the kit's length and then the kit.
pub fn attach(player: &[u8], kit: &Kit, legend: &Legend) -> Vec<u8> {
    let kit = kit.to_bytes();
    let segment = [&(kit.len() as u32).to_le_bytes(), &kit[..]].concat();
    let mut module = with_segment(player, segment).expect("the interpreter is a valid module");
    let data = serde_json::to_vec(legend).expect("plain data is always JSON");
    module.section(&CustomSection { name: LEGEND.into(), data: data.into() });
    module.finish()
}

fn with_segment(player: &[u8], segment: Vec<u8>) -> Result<Module, BinaryReaderError> {
    let (mut module, mut old_end) = (Module::new(), 0);
    for payload in Parser::new(0).parse_all(player) {
        match payload? {
            Payload::MemorySection(memories) => {
                let mut section = MemorySection::new();
                for memory in memories {
                    let memory = memory?;
                    old_end = memory.initial * PAGE;
                    let minimum = memory.initial + (segment.len() as u64).div_ceil(PAGE);
                    section.memory(MemoryType { minimum, ..memory.into() });
                }
                module.section(&section);
            }
            Payload::DataCountSection { count, .. } => {
                module.section(&DataCountSection { count: count + 1 });
            }
            Payload::DataSection(segments) => {
                let mut section = DataSection::new();
                for own in segments {
                    section.raw(&player[own?.range]);
                }
                module.section(section.active(0, &ConstExpr::i32_const(old_end as i32), segment.iter().copied()));
            }
            other => {
                if let Some((id, range)) = other.as_section() {
                    module.section(&RawSection { id, data: &player[range] });
                }
            }
        }
    }
    Ok(module)
}
