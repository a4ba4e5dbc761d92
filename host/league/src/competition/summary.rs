//! The words of an amendment. They are all that is stored of whom it concerns, and `verify` reads them back, so
//! they can never change.

use std::fmt;

/// An edition is a version or a component, in words.
#[derive(Clone, Copy)]
pub(crate) enum Summary<'a> {
    Added { team: &'a str, edition: &'a str },
    Replaced { team: &'a str, old: &'a str, new: &'a str },
    Disqualified { team: &'a str },
    Extended { old: u32, new: u32 },
    Metered { old: &'a str, new: &'a str },
    Caught { worker: &'a str },
    // The rest are a ladder's.
    CameIn { team: &'a str, edition: &'a str },
    Left { team: &'a str, edition: &'a str },
    Reinstated { team: &'a str },
}

impl Summary<'_> {
    pub fn kind(self) -> &'static str {
        match self {
            Summary::Added { .. } | Summary::CameIn { .. } => "add",
            Summary::Replaced { .. } | Summary::Left { .. } => "replace",
            Summary::Disqualified { .. } => "disqualify",
            Summary::Reinstated { .. } => "reinstate",
            Summary::Extended { .. } => "extend",
            Summary::Metered { .. } => "meter",
            Summary::Caught { .. } => "worker",
        }
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Summary::Added { team, edition } => write!(f, "{team} was added, as {edition}"),
            Summary::Replaced { team, old, new } => write!(f, "{team} went from {old} to {new}"),
            Summary::Disqualified { team } => write!(f, "{team} was disqualified"),
            Summary::Extended { old, new } => write!(f, "the rounds went from {old} to {new}"),
            Summary::Metered { old, new } => write!(f, "the meter went from ({old}) to ({new})"),
            Summary::Caught { worker } => write!(f, "the worker {worker} was wrong, and its results were played again"),
            Summary::CameIn { team, edition } => write!(f, "{team} came in, as {edition}"),
            Summary::Left { team, edition } => write!(f, "{team} left, as {edition}"),
            Summary::Reinstated { team } => write!(f, "{team} was reinstated"),
        }
    }
}
