use std::fmt::Display;

/// Why a match cannot be set up.
#[derive(Clone, Debug, thiserror::Error)]
pub enum SetupError {
    #[error("there is no game {game:?} in this Touchline, which has {}", listed(known))]
    UnknownGame { game: String, known: Vec<&'static str> },
    #[error("{game} has no mode {mode:?}; it has {}", listed(known))]
    UnknownMode { game: &'static str, mode: String, known: &'static [&'static str] },
    #[error("{game} has no rules version {version} in this Touchline, which has {}", listed(known))]
    UnknownVersion { game: &'static str, version: u32, known: &'static [u32] },
    #[error("{game} cannot take the option {option:?}: {reason}")]
    Options { game: &'static str, option: String, reason: String },
}

fn listed(items: &[impl Display]) -> String {
    match items {
        [] => "none".into(),
        [only] => format!("only {only}"),
        [most @ .., last] => format!("{} and {last}", Vec::from_iter(most.iter().map(ToString::to_string)).join(", ")),
    }
}
