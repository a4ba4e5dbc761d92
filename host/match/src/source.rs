use crate::any::AnyMatch;
use crate::input::Input;
use crate::outcome::Trouble;

/// Gives the inputs of a match while it is first played. The driver records them, so a replay needs none.
pub trait Source {
    /// Called before each tick, straight after the last, and may wait.
    fn inputs(&mut self, state: &dyn AnyMatch) -> Result<Vec<Input>, Trouble>;
}

impl<F: FnMut(&dyn AnyMatch) -> Vec<Input>> Source for F {
    fn inputs(&mut self, state: &dyn AnyMatch) -> Result<Vec<Input>, Trouble> {
        Ok(self(state))
    }
}
