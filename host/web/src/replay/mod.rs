//! Matches as the viewer is given them.

pub mod cache;
pub mod private;
pub mod recorder;
pub mod scenes;
