//! Putting a kit inside the interpreter's module.

use touchline_kit::Kit;
use wasm_encoder::{ConstExpr, DataCountSection, DataSection, MemorySection, MemoryType, Module, RawSection};
use wasmparser::{BinaryReaderError, Parser, Payload};

const PAGE: u64 = 65_536;

/// The module with more pages of memory, which start with the kit's length and then the kit.
pub fn attach(player: &[u8], kit: &Kit) -> Vec<u8> {
    let kit = kit.to_bytes();
    let segment = [&(kit.len() as u32).to_le_bytes(), &kit[..]].concat();
    with_segment(player, segment).expect("the interpreter is a valid module")
}

fn with_segment(player: &[u8], segment: Vec<u8>) -> Result<Vec<u8>, BinaryReaderError> {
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
    Ok(module.finish())
}
