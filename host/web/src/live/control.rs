use serde::Deserialize;
use touchline_match::Pad;

/// A change to a live match. Whatever is left out stays as it is.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Control {
    /// What each side's person is pressing.
    pub pads: [Option<Pad>; 2],
    /// A coach's, by its number.
    pub order: Option<u8>,
    pub speed: Option<f32>,
    pub paused: Option<bool>,
    /// Has the teams play the rest at once.
    pub finish: bool,
}
