//! What `touchline build` makes of an ONNX team. Each component carries the interpreter that reads it, so this format
//! can change freely.

use serde::{Deserialize, Serialize};

use crate::encoding::{Actions, Space};
use crate::network::Network;

/// The most ticks for which an action can stand.
pub const MOST_FRAME_SKIP: u32 = 600;

#[derive(Debug, Serialize, Deserialize)]
pub struct Policy {
    pub name: String,
    pub author: String,
    /// Those of its game that it plays; none means all.
    pub modes: Vec<String>,
    pub actions: Actions,
    pub space: Space,
    /// For how many ticks an action stands, unless a new point starts first.
    pub frame_skip: u32,
    pub network: Network,
}

impl Policy {
    /// Where it is among a team's files.
    pub const FILE: &str = ".policy";

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("plain data always encodes")
    }

    /// Inside the interpreter.
    pub fn attached() -> Policy {
        let bytes = touchline_sdk::host::read_file(Policy::FILE);
        let bytes = bytes.expect("`touchline build` makes no team of the interpreter without a policy");
        postcard::from_bytes(&bytes).expect("the policy was made for this interpreter")
    }
}
