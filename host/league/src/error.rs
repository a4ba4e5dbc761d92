use std::fmt::Display;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The variants say whose problem it is; the messages say what, where, and what to do.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Something was named that does not exist.
    #[error("{0}")]
    NotFound(String),
    /// The request cannot be carried out as it stands. Nothing was changed.
    #[error("{0}")]
    Refused(String),
    /// This participant may not do that.
    #[error("{0}")]
    Forbidden(String),
    /// The machine got in the way. No team is to blame, and trying again may work.
    #[error("{0}")]
    Host(String),
    #[error("the database is damaged: {0}")]
    Damaged(String),
    #[error(transparent)]
    Store(#[from] touchline_store::Error),
    /// A cap was reached, or the service will not answer. No match is played on without its advice.
    #[error("the advisor stopped the run: {0}")]
    Paused(String),
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    /// For somebody who is not at this machine: it names none of its files, and none of its commands.
    pub fn for_strangers(&self) -> String {
        let (Error::NotFound(message) | Error::Refused(message) | Error::Forbidden(message)) = self else {
            return "the server ran into trouble, which its log explains; trying again may work".into();
        };
        match message.split_once("\n  help: ") {
            Some((message, help)) if help.contains("`touchline") || help.contains("--") => message.into(),
            Some((message, help)) => format!("{message}; {help}"),
            None => message.clone(),
        }
    }

    /// `subject` is what the user called the component.
    pub(crate) fn about(subject: impl Display, error: &touchline_sandbox::Error) -> Error {
        use touchline_sandbox::Error::{Cache, Host};

        let message = format!("{subject} {error}");
        if matches!(error, Host(_) | Cache { .. }) { Error::Host(message) } else { Error::Refused(message) }
    }
}

/// For what was read from the database, and should always parse.
pub(crate) trait Stored<T> {
    fn stored(self, what: &str) -> Result<T>;
}

impl<T, E: Display> Stored<T> for Result<T, E> {
    fn stored(self, what: &str) -> Result<T> {
        self.map_err(|error| Error::Damaged(format!("{what} cannot be read: {error}")))
    }
}

/// A `help:` line offering the known name that is most like `wanted`, or else `otherwise`.
pub(crate) fn suggestion<'a>(wanted: &str, known: impl Iterator<Item = &'a str>, otherwise: &str) -> String {
    format!("\n  help: {}", touchline_source::suggest(wanted, known, otherwise))
}
