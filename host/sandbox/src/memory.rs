//! What a team keeps from one match to the next. Databases and components hold its encoding, which never changes.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use bytes::Bytes;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::hash::ComponentHash;

/// For its bytes and its files together.
pub const MEMORY_BYTES: usize = 4 << 20;
/// With room for the names of its files.
pub const ENCODED_MEMORY_BYTES: usize = MEMORY_BYTES + (2 << 20);
pub(crate) const PATH_BYTES: usize = 400;
/// Files and folders, those of the component included.
pub(crate) const MOST_ENTRIES: usize = 2000;
const FORMAT: u8 = 1;

/// It is cheap to clone. The default is empty.
#[derive(Clone, Debug, Default)]
pub struct Memory(Arc<(Contents, OnceLock<MemoryHash>)>);

/// The left team's, then the right's.
pub type Memories = [Option<Memory>; 2];

/// The SHA-256 of a memory's encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[schema(value_type = String)]
pub struct MemoryHash(ComponentHash);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Contents {
    /// What it last gave `remember`.
    pub bytes: Bytes,
    /// Each path at which its folder is not as it was built. None is for something that it has removed.
    pub changes: BTreeMap<String, Option<Entry>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Entry {
    Folder,
    File(Bytes),
}

impl Memory {
    /// Anybody can have written the bytes.
    pub fn decode(encoded: &[u8]) -> Result<Memory, String> {
        let [FORMAT, rest @ ..] = encoded else { return Err("its format is not one that this Touchline has".into()) };
        let memory = Memory::from(postcard::from_bytes::<Contents>(rest).map_err(|error| error.to_string())?);
        let paths = memory.contents().changes.keys();
        if memory.size() > MEMORY_BYTES
            || paths.len() > 2 * MOST_ENTRIES
            || paths.into_iter().any(|path| path.len() > PATH_BYTES)
        {
            return Err(format!("it is past the limit of {} MiB and {MOST_ENTRIES} files", MEMORY_BYTES >> 20));
        }
        Ok(memory)
    }

    pub fn encode(&self) -> Vec<u8> {
        postcard::to_extend(self.contents(), vec![FORMAT]).expect("plain data always encodes")
    }

    pub fn hash(&self) -> MemoryHash {
        *self.0.1.get_or_init(|| MemoryHash(ComponentHash::of(&self.encode())))
    }

    /// How many bytes count against the limit.
    pub fn size(&self) -> usize {
        self.contents().bytes.len() + self.files().map(|(_, bytes)| bytes.len()).sum::<usize>()
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = (&String, &Bytes)> {
        self.contents().changes.iter().filter_map(|(path, entry)| match entry {
            Some(Entry::File(bytes)) => Some((path, bytes)),
            _ => None,
        })
    }

    pub(crate) fn contents(&self) -> &Contents {
        &self.0.0
    }
}

impl From<Contents> for Memory {
    fn from(contents: Contents) -> Memory {
        Memory(Arc::new((contents, OnceLock::new())))
    }
}

impl PartialEq for Memory {
    fn eq(&self, other: &Memory) -> bool {
        self.contents() == other.contents()
    }
}

impl fmt::Display for MemoryHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_file(bytes: Vec<u8>) -> Memory {
        let changes = [("a", Some(Entry::Folder)), ("a/b", Some(Entry::File(bytes.into()))), ("c", None)];
        Contents { bytes: "hi".into(), changes: changes.map(|(path, entry)| (path.into(), entry)).into() }.into()
    }

    #[test]
    fn the_encoding_is_the_one_that_is_stored() {
        let (memory, stored) = (with_file(vec![7]), b"\x01\x02hi\x03\x01a\x01\x00\x03a/b\x01\x01\x01\x07\x01c\x00");
        assert_eq!(memory.encode(), stored);
        assert_eq!(Memory::decode(stored), Ok(memory));
    }

    #[test]
    fn one_that_no_match_could_have_left_is_refused() {
        assert!(Memory::decode(&with_file(vec![0; MEMORY_BYTES - 2]).encode()).is_ok());
        assert!(Memory::decode(&with_file(vec![0; MEMORY_BYTES - 1]).encode()).unwrap_err().contains("4 MiB"));
        assert!(Memory::decode(b"\x02\x00\x00").unwrap_err().contains("format"));
        assert!(Memory::decode(b"\x01\x09").is_err());
    }
}
