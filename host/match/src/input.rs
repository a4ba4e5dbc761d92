//! What reaches a match from beyond its teams and its luck: advice, a coach's orders, a person's keys.

use std::any::Any;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::options::Options;
use crate::outcome::Trouble;
use crate::side::Side;

/// It decides the match as much as the seed does, and so belongs to the spec.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Input {
    pub tick: u32,
    pub team: Side,
    /// The game's own [`Input`](crate::Game::Input).
    #[serde(flatten)]
    content: Options,
}

/// Gives the inputs of a match while it is first played. The driver records them, so a replay needs none.
pub trait Source {
    /// Called before each tick, and may wait. `game` is the state of the [`Game`](crate::Game) being played.
    fn inputs(&mut self, tick: u32, game: &dyn Any) -> Result<Vec<Input>, Trouble>;
}

impl Input {
    pub fn new(tick: u32, team: Side, content: &impl Serialize) -> Input {
        Input { tick, team, content: Options::of(content) }
    }

    pub fn read<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        self.content.read()
    }
}

/// For a source that needs only the tick, and gives one input at a time.
impl<F: FnMut(u32) -> Option<Input>> Source for F {
    fn inputs(&mut self, tick: u32, _: &dyn Any) -> Result<Vec<Input>, Trouble> {
        Ok(self(tick).into_iter().collect())
    }
}
