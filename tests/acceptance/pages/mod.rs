//! The site as a spectator and a coach use it.

mod access;
mod coach;
mod front;
mod lab;
mod truth;
mod updates;
mod viewer;

use crate::arena::Arena;
use crate::finals::bundled;

impl Arena {
    /// Submits a bundled team of football under a name.
    fn enter(&self, name: &str, team: &str) -> &Arena {
        self.write("entry.wasm", bundled(team)).ok(&format!("submit entry.wasm --name '{name}'"));
        self
    }
}
