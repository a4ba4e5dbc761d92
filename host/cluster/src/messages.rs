//! What runners and workers say to each other: JSON arrays, of jobs one way and of notes the other.

use serde::{Deserialize, Serialize};
use touchline_match::Outcome;
use touchline_sandbox::{ComponentHash, MemoryHash};

/// Half of what a server allows by default.
const MESSAGE_BYTES: usize = 512 << 10;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Note {
    Played {
        id: i64,
        outcome: Box<Outcome>,
        /// The memories that changed, if the job asked for them. The object store has them.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        learnt: Option<[Option<MemoryHash>; 2]>,
        /// What it calls itself. One of the first release does not say.
        #[serde(default)]
        worker: String,
    },
    /// The host ran into trouble during this team's turn.
    Unplayed { id: i64, team: String, reason: String },
    /// The object store lacks it, or has other bytes under its hash.
    Lacking(ComponentHash),
    /// The same, of a memory that a job starts with.
    LackingMemory(MemoryHash),
    /// The batch is left for another worker.
    Refused(String),
}

/// As few arrays as will hold the items. An item that is too large for any gets one of its own.
pub fn pack<Item: Serialize>(items: impl IntoIterator<Item = Item>) -> Vec<Vec<u8>> {
    let mut arrays: Vec<Vec<u8>> = Vec::new();
    for item in items {
        let item = serde_json::to_vec(&item).expect("jobs and notes are plain data");
        match arrays.last_mut().filter(|array| array.len() + item.len() < MESSAGE_BYTES) {
            Some(array) => array.extend([&b","[..], &item].concat()),
            None => arrays.push([&b"["[..], &item].concat()),
        }
    }
    arrays.iter_mut().for_each(|array| array.push(b']'));
    arrays
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_are_spread_over_messages_that_fit() {
        let items = Vec::from_iter((0..30).map(|number| number.to_string().repeat(30_000)));
        let arrays = pack(&items);
        assert_eq!(arrays.len(), 4);
        assert!(arrays.iter().all(|array| array.len() <= MESSAGE_BYTES + 1));
        let read = arrays.iter().flat_map(|array| serde_json::from_slice::<Vec<String>>(array).unwrap());
        assert_eq!(Vec::from_iter(read), items);
    }
}
