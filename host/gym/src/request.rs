//! Environments as somebody asks for them.

use serde::Deserialize;
use touchline_league::TeamChoice;
use touchline_match::Side;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    pub game: String,
    /// The learner's. With none, there is one at each end.
    pub side: Option<Side>,
    pub actions: Controls,
    /// For how many ticks an action stands, unless a new point starts first.
    pub frame_skip: u32,
    /// What the game's measure of progress is worth, a goal being 1.
    pub shaping: f32,
    /// Whether the teacher plays, and the actions are ignored.
    pub follows_teacher: bool,
    pub count: usize,
    pub threads: usize,
    /// Whether a step after the end of an episode starts the next.
    pub resets: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Teams {
    /// By default, the game's sparring partner.
    pub opponent: Option<TeamChoice>,
    /// Is asked on each tick what it would do in the learner's place.
    pub teacher: Option<TeamChoice>,
}

/// What an action stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Controls {
    Direct,
    Strategies,
    /// The bytes of a command, as a component gives them.
    Packed,
}
