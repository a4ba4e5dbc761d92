//! What the organiser has chosen for the database as a whole.

use serde::Serialize;
use serde::de::DeserializeOwned;
use touchline_game::Game;
use touchline_game::football::Algorithm;
use touchline_store::Db;

use crate::error::Stored;
use crate::record::json;
use crate::{Choices, League, Result};

const PREDICTOR: &str = "predictor";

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
