use touchline_league::extensions::AdvisorPermission;
use touchline_league::{Choices, LineUp, Pace};
use touchline_match::Seed;

use crate::editor::folder::Folder;

/// How a server is run.
pub struct Options {
    pub pace: Pace,
    /// Only a tournament that an organiser starts with the advisor uses it.
    pub advisor: Option<AdvisorPermission>,
    /// Is told what the organiser should know, and visitors should not.
    pub report: fn(&str),
    pub purpose: Purpose,
}

pub enum Purpose {
    League,
    /// Only the Play page and its replays, on a person's own machine.
    Play(Box<Local>),
    /// Only the editor, likewise.
    Edit(Box<Folder>),
}

impl Options {
    pub(crate) fn local(&self) -> Option<&Local> {
        if let Purpose::Play(local) = &self.purpose { Some(local) } else { None }
    }

    pub(crate) fn folder(&self) -> Option<&Folder> {
        if let Purpose::Edit(folder) = &self.purpose { Some(folder) } else { None }
    }

    pub(crate) fn is_league(&self) -> bool {
        matches!(self.purpose, Purpose::League)
    }
}

/// What somebody asked to play on their own machine.
pub struct Local {
    /// Its teams may be files, which are read again for each match.
    pub line_up: LineUp,
    pub choices: Choices,
    /// Of every match.
    pub seed: Option<Seed>,
}
