use std::io;

/// How the machine got in the way. No team is to blame, and trying again may work.
#[derive(Debug, thiserror::Error)]
pub enum HostError {
    /// `subject` is what the user called the component.
    #[error("{subject} {error}")]
    Component { subject: String, error: touchline_sandbox::Error },
    #[error("{subject} could not be tried: {reason}")]
    Untried { subject: String, reason: String },
    #[error(
        "the match was left unplayed{}: {reason}",
        team.as_ref().map_or(String::new(), |team| format!(" while {team} was running"))
    )]
    Unplayed { team: Option<String>, reason: String },
    #[error("{count} threads cannot be started: {cause}")]
    Threads { count: usize, cause: io::Error },
    #[error("there is no source of randomness: {cause}")]
    Randomness { cause: getrandom::Error },
}
