//! From an ONNX file to a [`Network`](touchline_policy::network::Network) that takes one observation at a time. It knows nothing of games or of files.

mod error;
mod graph;
mod linear;
mod model;
mod node;
mod operators;
mod proto;
mod reshaping;

pub use error::Error;
pub use linear::linear;
pub use model::{Compiled, Model};
