//! Teams' memories, on their way into the database and out of it.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use touchline_sandbox::{ENCODED_MEMORY_BYTES, Memories, Memory, MemoryHash};
use touchline_store::MatchRow;

use crate::error::Result;
use crate::error::damage::Damage;
use crate::league::League;
use crate::stored::Stored;

/// The left team's, then the right's. None stands for its component's own.
pub type Hashes = [Option<MemoryHash>; 2];

impl League {
    pub fn stored_memory(&self, hash: MemoryHash) -> Result<Memory> {
        let packed = self.store.read(|db| db.memory(&hash.to_string()))?.ok_or(Damage::MemoryMissing { hash })?;
        let mut encoded = Vec::new();
        let read = DeflateDecoder::new(&packed[..]).take(ENCODED_MEMORY_BYTES as u64).read_to_end(&mut encoded);
        let memory = read.ok().and_then(|_| Memory::decode(&encoded).ok());
        Ok(memory.filter(|memory| memory.hash() == hash).ok_or(Damage::MemoryChanged { hash })?)
    }

    pub(crate) fn stored_memories(&self, hashes: Hashes) -> Result<Memories> {
        let [left, right] = hashes.map(|hash| hash.map(|hash| self.stored_memory(hash)).transpose());
        Ok([left?, right?])
    }
}

pub(crate) fn hashes(memories: &Memories) -> Hashes {
    memories.each_ref().map(|memory| memory.as_ref().map(Memory::hash))
}

/// As the database keeps it.
pub(crate) fn packed(memory: &Memory) -> Vec<u8> {
    let mut deflater = DeflateEncoder::new(Vec::new(), Compression::fast());
    deflater.write_all(&memory.encode()).and_then(|()| deflater.finish()).expect("it is written to no file")
}

pub(crate) fn started_with(row: &MatchRow) -> Result<Hashes> {
    row.memories.as_deref().map_or(Ok(Hashes::default()), serde_json::from_str).stored("a match's memories")
}
