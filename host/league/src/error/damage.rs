use touchline_sandbox::{ComponentHash, MemoryHash};

/// What is in the database is not what Touchline put there.
#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error("{what} cannot be read: {cause}")]
    Unreadable { what: &'static str, cause: String },
    #[error("component {} is missing", hash.short())]
    ComponentMissing { hash: ComponentHash },
    #[error("the bytes of component {} are not the ones entered", hash.short())]
    ComponentChanged { hash: ComponentHash },
    #[error("component {} does not play {game}", hash.short())]
    OtherGame { hash: ComponentHash, game: &'static str },
    #[error("memory {:.12} is missing", hash.to_string())]
    MemoryMissing { hash: MemoryHash },
    #[error("the bytes of memory {:.12} are not the ones that its team left", hash.to_string())]
    MemoryChanged { hash: MemoryHash },
    #[error("match {id}, which comes before it in its pairing, has no result")]
    BrokenChain { id: i64 },
    #[error("the bytes of the upload {receipt} are not the ones that arrived")]
    UploadChanged { receipt: String },
    #[error("the forfeits of match {id} do not agree with its faults")]
    Forfeits { id: i64 },
    #[error("the match does not replay as stored: {}", differences.join("; "))]
    Replay { differences: Vec<String> },
}
