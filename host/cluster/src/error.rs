use std::io;
use std::path::PathBuf;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// An `address` is the server's, without credentials.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// It is not quoted, since it may have a password in it.
    #[error("the NATS server needs an address such as nats://localhost:4222")]
    BadAddress,
    #[error("{} cannot be used: {cause}", file.display())]
    BadFile { file: PathBuf, cause: io::Error },
    #[error("the NATS server at {address} cannot be reached: {cause}")]
    Unreachable { address: String, cause: String },
    #[error("the NATS server at {address} cannot hold the queues: {cause}")]
    NoQueues { address: String, cause: async_nats::Error },
    #[error("a match's settings are larger than the NATS server's max_payload")]
    LargeSpec,
    #[error(transparent)]
    League(#[from] touchline_league::Error),
}
