use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

/// The SHA-256 of a component's bytes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[schema(value_type = String)]
pub struct ComponentHash(#[serde(with = "hex")] [u8; 32]);

impl ComponentHash {
    pub fn of(bytes: &[u8]) -> ComponentHash {
        ComponentHash(Sha256::digest(bytes).into())
    }

    /// Of the bytes before `split` and of them all, in one pass.
    pub(crate) fn of_start_and_whole(bytes: &[u8], split: usize) -> [ComponentHash; 2] {
        let start = Sha256::new_with_prefix(&bytes[..split]);
        [start.clone(), start.chain_update(&bytes[split..])].map(|hasher| ComponentHash(hasher.finalize().into()))
    }

    /// Enough of it to tell components apart by eye.
    pub fn short(&self) -> String {
        hex::encode(&self.0[..6])
    }
}

impl fmt::Display for ComponentHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl fmt::Debug for ComponentHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for ComponentHash {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<ComponentHash, hex::FromHexError> {
        hex::FromHex::from_hex(text).map(ComponentHash)
    }
}
