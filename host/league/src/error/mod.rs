//! What went wrong, as data. A message states the fact alone: what to do about it depends on where its
//! reader is, so each front end words that itself.

pub(crate) mod damage;
pub(crate) mod denial;
pub(crate) mod difference;
pub(crate) mod host;
pub(crate) mod missing;
pub(crate) mod refusal;

use std::fmt::Display;

use touchline_advisor::Stop;
use touchline_match::SetupError;

use self::damage::Damage;
use self::denial::Denial;
use self::host::HostError;
use self::missing::Missing;
use self::refusal::Refusal;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A front end's own words for an error, for where the league puts one in a check or a receipt.
pub type Wording<'a> = &'a dyn Fn(&Error) -> String;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    NotFound(#[from] Missing),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Forbidden(#[from] Denial),
    #[error(transparent)]
    Host(#[from] HostError),
    #[error("the database is damaged: {0}")]
    Damaged(Damage),
    #[error(transparent)]
    Store(#[from] touchline_store::Error),
    /// A cap was reached, or the service will not answer. No match is played on without its advice.
    #[error("the advisor stopped the run: {0}")]
    Paused(Stop),
    #[error("interrupted")]
    Interrupted,
}

/// Whose problem an error is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    NotFound,
    /// The request cannot be carried out as it stands. Nothing was changed.
    Refused,
    Forbidden,
    /// Not the request's fault. The message may name this machine's files, so it is not for visitors.
    Trouble,
}

impl Error {
    pub fn kind(&self) -> Kind {
        match self {
            Error::NotFound(_) => Kind::NotFound,
            Error::Refused(_) => Kind::Refused,
            Error::Forbidden(_) => Kind::Forbidden,
            Error::Host(_) | Error::Damaged(_) | Error::Store(_) | Error::Paused(_) | Error::Interrupted => {
                Kind::Trouble
            }
        }
    }

    /// The known name that a missing one is probably a slip for.
    pub fn closest(&self) -> Option<&str> {
        if let Error::NotFound(missing) = self { missing.closest() } else { None }
    }

    /// `subject` is what the user called the component.
    pub(crate) fn about(subject: impl Display, error: touchline_sandbox::Error) -> Error {
        use touchline_sandbox::Error::{Cache, Host};

        let subject = subject.to_string();
        match error {
            Host(_) | Cache { .. } => HostError::Component { subject, error }.into(),
            _ => Refusal::Component { subject, error }.into(),
        }
    }
}

/// Not derived, since that would make the damage a source too, and a chain of causes would say it twice.
impl From<Damage> for Error {
    fn from(damage: Damage) -> Error {
        Error::Damaged(damage)
    }
}

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Error {
        Refusal::Setup(error).into()
    }
}
