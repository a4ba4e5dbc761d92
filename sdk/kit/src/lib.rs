//! A team that is data: what `touchline build` makes of a YAML file, and attaches to the kit player.
//!
//! Each component carries the player that reads it, so this format can change freely.

pub mod keys;
pub mod tree;

use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub struct Kit {
    pub name: String,
    pub author: String,
    pub wants_advice: bool,
    pub mind: Mind,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Mind {
    Tree(tree::Program),
    Brains { impulses: Vec<Trained>, players: [Brain; 4] },
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Trained {
    /// Its place in `Sense::NAMED`.
    pub sense: usize,
    pub range: f32,
    pub seed: u64,
    pub readout: Vec<[f32; 4]>,
}

#[derive(Debug, Serialize, Deserialize)]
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

impl Kit {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("plain data always encodes")
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Kit> {
        postcard::from_bytes(bytes).ok()
    }
}
