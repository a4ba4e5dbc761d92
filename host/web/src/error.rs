use std::io;
use std::path::PathBuf;

use reqwest::StatusCode;

/// Why a league could not be served, exported or uploaded to. It is for whoever is at this machine.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    League(#[from] touchline_league::Error),
    #[error("the server cannot run: {cause}")]
    Server { cause: io::Error },
    #[error("{} exists and is not an empty folder, so it was left as it is", folder.display())]
    NotEmpty { folder: PathBuf },
    #[error("{} cannot be written: {cause}", folder.display())]
    Unwritable { folder: PathBuf, cause: io::Error },
    #[error("match {id} is in {actual}, not {asked}")]
    OtherTournament { id: i64, actual: String, asked: String },
    #[error("{server:?} is not an address such as https://league.example.org")]
    NotAnAddress { server: String },
    #[error("{server} did not answer: {cause}")]
    Unreachable { server: String, cause: String },
    #[error("{server} answered {status}, and not as Touchline does")]
    NotALeague { server: String, status: StatusCode },
    /// In the server's words, when it gave no receipt.
    #[error("{reason}")]
    Refused { reason: String },
}
