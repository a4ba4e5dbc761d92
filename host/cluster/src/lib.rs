//! Playing a tournament on many machines, through NATS JetStream. `docs/cluster.md` is its manual.
//!
//! The runner's database is the only record. JetStream carries work and results, and redelivers what a
//! worker does not finish; whatever it loses, the runner publishes again. A match is a pure function of
//! its spec, so playing one twice does no harm.

mod allowance;
mod connection;
mod error;
mod messages;
mod news;
mod queues;
mod runner;
mod worker;

pub use connection::{Access, Cluster};
pub use error::Error;
pub use news::News;
