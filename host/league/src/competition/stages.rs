//! What every runner does, wherever its matches are played.

use std::borrow::Cow;

use serde::Serialize;

use super::Competition;
use super::tournament::Tournament;
use crate::error::{Error, Result};

#[derive(Debug, Default, Serialize)]
pub struct Run {
    pub played: u32,
    pub unplayed: Vec<Unplayed>,
    /// How many of the workers' results the runner played again.
    pub audited: u32,
    pub caught: Vec<Caught>,
}

/// A worker whose result was not what the teams really do.
#[derive(Debug, Serialize)]
pub struct Caught {
    pub worker: String,
    pub match_id: i64,
    /// How many stored results were taken back, to be played again.
    pub retracted: u32,
}

/// A team during whose turn the host ran into trouble. Its remaining matches were left for a later
/// run, since each might take as long to fail.
#[derive(Debug, Serialize)]
pub struct Unplayed {
    pub team: String,
    pub match_id: i64,
    pub reason: String,
}

impl Competition<'_> {
    /// Has `play` play the matches that can be played now, and again for as long as their results lead the
    /// format to call for more. It adds what it does to the run.
    pub fn run_stages<E: From<Error>>(
        &self,
        tournament: &Tournament,
        mut play: impl FnMut(&Tournament, &mut Run) -> Result<(), E>,
    ) -> Result<Run, E> {
        let (mut tournament, mut run) = (Cow::Borrowed(tournament), Run::default());
        while tournament.played < tournament.matches {
            self.check_playable(&tournament)?;
            let caught = run.caught.len();
            play(&tournament, &mut run)?;
            let now = self.league.store.read(|db| Tournament::with_id(db, tournament.id))?;
            // What an amendment has added is left to whoever made that.
            let has_grown = now.matches > tournament.matches && now.amendments.len() == tournament.amendments.len();
            if !(has_grown || run.caught.len() > caught) || !run.unplayed.is_empty() {
                break;
            }
            tournament = Cow::Owned(now);
        }
        Ok(run)
    }

    /// Refuses one that is archived, and a game, a mode, a version of the rules, a format or a meter that is not
    /// this release's.
    pub(super) fn check_playable(&self, tournament: &Tournament) -> Result<()> {
        tournament.check_not_archived()?;
        self.league.registry().game_for(&tournament.settings.rules)?;
        self.league.format(&tournament.format)?;
        tournament.check_meter()
    }
}
