//! What the organiser has chosen for the database as a whole.

use serde::Serialize;
use serde::de::DeserializeOwned;
use touchline_match::Game;
use touchline_match::football::Algorithm;
use touchline_store::Db;

use crate::error::Stored;
use crate::record::json;
use crate::{Choices, League, Result, Tournament};

const PREDICTOR: &str = "predictor";
const RUNNING: &str = "running";

impl League {
    /// The predictor of new football matches and tournaments that name none.
    pub fn active_predictor(&self) -> Result<Option<Algorithm>> {
        self.store.read(|db| get(db, PREDICTOR))
    }

    /// None makes predictions exact again. What is stored keeps the predictor that it had.
    pub fn activate(&self, predictor: Option<&Algorithm>) -> Result<()> {
        // Looking first spares `lab reset` from creating a database.
        if self.active_predictor()?.as_ref() == predictor {
            return Ok(());
        }
        self.store.write(|db| set(db, PREDICTOR, predictor))
    }

    /// The tournaments that a server is to play, in turn.
    pub fn running(&self) -> Result<Vec<String>> {
        Ok(self.store.read(|db| get(db, RUNNING))?.unwrap_or_default())
    }

    pub fn set_running(&self, tournament: &Tournament, is_running: bool) -> Result<()> {
        self.store.write(|db| {
            let mut names: Vec<String> = get(db, RUNNING)?.unwrap_or_default();
            if names.contains(&tournament.name) != is_running {
                names.retain(|name| *name != tournament.name);
                names.extend(is_running.then(|| tournament.name.clone()));
            }
            set(db, RUNNING, Some(&names))
        })
    }

    /// The choices, with the active predictor if they leave that open.
    pub(crate) fn completed(&self, choices: &Choices, game: Game) -> Result<Choices> {
        if game != Game::Football || choices.ball.predictor.is_some() {
            return Ok(choices.clone());
        }
        let mut choices = choices.clone();
        choices.ball.predictor = self.active_predictor()?;
        Ok(choices)
    }
}

pub(crate) fn get<T: DeserializeOwned>(db: &mut Db<'_>, name: &str) -> Result<Option<T>> {
    db.preference(name)?.map(|value| serde_json::from_str(&value).stored("a preference")).transpose()
}

pub(crate) fn set(db: &mut Db<'_>, name: &str, value: Option<&impl Serialize>) -> Result<()> {
    Ok(db.set_preference(name, value.map(json).as_deref())?)
}
