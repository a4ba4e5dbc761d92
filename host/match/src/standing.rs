//! Commands that stand for some ticks, on which their team is not asked.

use bytemuck::Zeroable;

/// What a team has said of the command that it just gave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Repeat {
    /// For how many more ticks it stands, at most. Any news for the team ends it sooner.
    pub ticks: u32,
    /// Whether it also ends when the ball is touched.
    pub until_touch: bool,
}

/// The command is kept, since a person who steers changes the match's copy of it.
#[derive(Clone, Copy)]
pub(crate) struct Standing<Command> {
    pub command: Command,
    pub repeat: Repeat,
}

impl<Command: Zeroable> Standing<Command> {
    pub fn none() -> Standing<Command> {
        Standing { command: Command::zeroed(), repeat: Repeat::default() }
    }
}

impl Repeat {
    #[inline]
    pub(crate) fn goes_on(self, was_touched: bool) -> bool {
        self.ticks > 0 && !(self.until_touch && was_touched)
    }
}
