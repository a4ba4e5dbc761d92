//! Files that people type, and saying what is wrong with them.

pub mod json;
pub mod pasted;
mod problem;
pub mod sheet;
mod slips;
mod text;

pub use problem::{Problem, Problems, Severity, brief, closest, line_at, suggest};
pub use text::{read, read_bytes, text};
