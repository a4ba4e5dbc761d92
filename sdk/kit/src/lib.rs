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
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("plain data always encodes")
    }

    /// The kit of the module that calls this.
    ///
    /// # Safety
    /// It must be an interpreter, to which `touchline build` has attached one.
    #[expect(unsafe_code, reason = "the kit is in memory that the compiler does not know of")]
    #[inline]
    pub unsafe fn attached() -> Kit {
        unsafe extern "C" {
            /// The linker's name for the end of the memory that the module started with.
            static __heap_end: u8;
        }
        let start = (&raw const __heap_end).addr();
        // SAFETY: `touchline build` adds pages there, with a length and then that many bytes. The allocator
        // takes only what is below them and what `memory.grow` gives, which is above.
        let bytes = unsafe {
            let length = std::ptr::with_exposed_provenance::<u32>(start).read();
            std::slice::from_raw_parts(std::ptr::with_exposed_provenance(start + 4), length as usize)
        };
        postcard::from_bytes(bytes).expect("the kit was made for this player")
    }
}
