use std::path::PathBuf;

use jiff::Timestamp;

/// Something that was named, and does not exist. `closest` is the known name that may have been meant.
#[derive(Debug, thiserror::Error)]
pub enum Missing {
    #[error("there is no file {}", path.display())]
    File { path: PathBuf },
    #[error("there is no team named {name:?}")]
    Team { name: String, closest: Option<String> },
    #[error("there is no submitted team named {name:?}")]
    SubmittedTeam { name: String, closest: Option<String> },
    #[error("{name} is a bundled team, and is not on the roster")]
    BundledOnRoster { name: String },
    #[error("{name} is bundled, and has no versions")]
    BundledVersion { name: String },
    #[error("{team} has no version {version}; its newest is {newest}")]
    Version { team: String, version: u32, newest: u32 },
    #[error("{name} had not been submitted by {time}")]
    TeamAsOf { name: String, time: Timestamp },
    #[error("there is no tournament yet")]
    AnyTournament,
    #[error("{name} is in no tournament")]
    AnyEntry { name: String },
    #[error("there is no tournament named {name:?}")]
    Tournament { name: String, closest: Option<String> },
    #[error("{name:?} is not playing in {tournament}")]
    Entrant { name: String, tournament: String, closest: Option<String> },
    #[error("there is no match {id}")]
    Match { id: i64 },
    #[error("there is no friendly {id}")]
    Friendly { id: i64 },
    #[error("there is no participant {name:?}")]
    Participant { name: String, closest: Option<String> },
    #[error("there is no participant {id}")]
    ParticipantId { id: i64 },
    #[error("a run of the editor's is kept only for a while, and this one is gone")]
    Run,
    #[error("you have no draft {name:?}")]
    Draft { name: String },
    #[error("there is no receipt {receipt:?}")]
    Receipt { receipt: String },
    #[error("there is no such template as {name:?}")]
    Template { name: String, closest: Option<String> },
}

impl Missing {
    pub fn closest(&self) -> Option<&str> {
        match self {
            Missing::Team { closest, .. }
            | Missing::SubmittedTeam { closest, .. }
            | Missing::Tournament { closest, .. }
            | Missing::Entrant { closest, .. }
            | Missing::Participant { closest, .. }
            | Missing::Template { closest, .. } => closest.as_deref(),
            _ => None,
        }
    }
}

pub(crate) fn closest<'a>(wanted: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    touchline_source::closest(wanted, known).map(Into::into)
}
