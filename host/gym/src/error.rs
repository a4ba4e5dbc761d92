use touchline_match::Trouble;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Nothing was changed.
    #[error("{0}")]
    Argument(String),
    #[error("there is no episode yet: call reset() first")]
    NotStarted,
    #[error("the episode is over: call reset() first")]
    Over,
    #[error(transparent)]
    League(#[from] touchline_league::Error),
    #[error("the episode cannot go on, through nobody's fault: {0}")]
    Trouble(#[from] Trouble),
}

pub(crate) fn ensure(holds: bool, message: impl FnOnce() -> String) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::Argument(message())) }
}
