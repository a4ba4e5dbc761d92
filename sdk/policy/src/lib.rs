//! What a learnt policy sees and does. The gym and the interpreter of ONNX teams both run this code, so a network
//! meets in a match exactly what it met in training. `docs/gym.md` has the layouts in prose.
//!
//! Trained networks depend on every number's place and scale. To change one, add a `v2` beside it.

mod classic;
mod duel;
mod encoding;
mod football;
mod gridiron;
pub mod network;
mod policy;

pub use classic::Classic;
pub use duel::Duel;
pub use encoding::{Actions, Encoding, LIMIT, Layout, Space, observe};
pub use football::{Football, strategies};
pub use gridiron::Gridiron;
pub use policy::{MOST_FRAME_SKIP, Policy};

/// Of each game that has one.
pub static LAYOUTS: [Layout; 4] =
    [Layout::of::<Football>(), Layout::of::<Classic>(), Layout::of::<Duel>(), Layout::of::<Gridiron>()];
