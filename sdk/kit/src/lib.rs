//! A team that is data: what `touchline build` makes of a YAML file, and attaches to the kit player.
//!
//! Each component carries the player that reads it, so this format can change freely.

pub mod keys;
pub mod tree;
mod vocabulary;

use serde::{Deserialize, Serialize};
use touchline_impulse::{Impulse, Join, Keys};

pub use crate::vocabulary::{Instincts, Interpreter, Sensor, Squad, Vocabulary};

#[derive(Debug, Serialize, Deserialize)]
pub struct Kit {
    pub name: String,
    pub author: String,
    pub wants_advice: bool,
    /// Those of its game that it plays; none means all.
    pub modes: Vec<String>,
    pub mind: Mind,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Mind {
    Tree(tree::Program),
    Brains { impulses: Vec<Trained>, players: Vec<Brain> },
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Trained {
    /// Its place among its game's senses.
    pub sense: usize,
    pub range: f32,
    pub seed: u64,
    pub readout: Vec<Keys>,
    pub resting: Keys,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Brain {
    /// Each one's place among the impulses, and its weight.
    pub impulses: Vec<(usize, f32)>,
    pub blends: bool,
    pub touch: Touch,
}

/// What an impulse player does with a ball in reach.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Touch {
    Shoot,
    Pass,
    Dribble,
    Clear,
    Stop,
    Leave,
    Playbook,
}

impl Trained {
    pub fn impulse(&self) -> Impulse {
        let readout = self.readout[..].try_into().expect("the kit was trained for this player");
        Impulse::new(self.seed, readout).resting_on(self.resting)
    }
}

impl Brain {
    pub fn join(&self) -> Join {
        if self.blends { Join::Blend } else { Join::Or }
    }
}

impl Kit {
    /// Where it is among a team's files.
    pub const FILE: &str = ".kit";

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("plain data always encodes")
    }

    /// `read_file` is the SDK's.
    pub fn attached(read_file: fn(&str) -> Option<Vec<u8>>) -> Kit {
        let bytes = read_file(Kit::FILE).expect("`touchline build` makes no team of an interpreter without a kit");
        postcard::from_bytes(&bytes).expect("the kit was made for this interpreter")
    }
}
