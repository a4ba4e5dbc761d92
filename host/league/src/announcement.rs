//! The settings that a league was served with, as the database keeps them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use touchline_store::Db;

use crate::choices::Choices;
use crate::error::Result;
use crate::stored::{preference, set_preference};

const ANNOUNCEMENT: &str = "announcement";

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Announcement {
    /// What the ladders' names begin with.
    pub ladder: String,
    pub games: BTreeMap<String, ForGame>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct ForGame {
    /// Of a new ladder.
    pub rounds: Option<u32>,
    pub choices: Choices,
}

impl Announcement {
    /// None if the league has not been served by this release.
    pub fn read(db: &mut Db<'_>) -> Result<Option<Announcement>> {
        preference(db, ANNOUNCEMENT)
    }

    pub fn write(&self, db: &mut Db<'_>) -> Result<()> {
        set_preference(db, ANNOUNCEMENT, Some(self))
    }

    pub fn drop_option(db: &mut Db<'_>, game: &str, option: &str) -> Result<()> {
        let Some(mut announcement) = Announcement::read(db)? else { return Ok(()) };
        if let Some(of_game) = announcement.games.get_mut(game) {
            of_game.choices.options.0.shift_remove(option);
        }
        announcement.write(db)
    }
}
