//! The tournaments that a server is to play.

use super::Competition;
use super::tournament::Tournament;
use crate::error::Result;
use crate::stored::{preference, set_preference};

const RUNNING: &str = "running";

impl Competition<'_> {
    /// Their names, in the order of their turns.
    pub fn running(&self) -> Result<Vec<String>> {
        Ok(self.league.store.read(|db| preference(db, RUNNING))?.unwrap_or_default())
    }

    pub fn set_running(&self, tournament: &Tournament, is_running: bool) -> Result<()> {
        self.league.store.write(|db| {
            let mut names: Vec<String> = preference(db, RUNNING)?.unwrap_or_default();
            if names.contains(&tournament.name) != is_running {
                names.retain(|name| *name != tournament.name);
                names.extend(is_running.then(|| tournament.name.clone()));
            }
            set_preference(db, RUNNING, Some(&names))
        })
    }
}
