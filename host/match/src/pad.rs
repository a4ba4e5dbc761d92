//! How a person steers: a stick and some buttons, whether they come from keys, a controller or a screen.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What a person is pressing. It stands until the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Pad {
    /// From −100 to 100, toward the right of the screen.
    pub x: i8,
    /// Likewise, down the screen.
    pub y: i8,
    /// A bit for each of the game's buttons, the first lowest.
    pub buttons: u8,
}

/// What the stick and the buttons do in a game that people can play.
#[derive(Debug, Serialize, ToSchema)]
pub struct Controls {
    /// What the stick does, in a word or three.
    pub stick: &'static str,
    /// Eight at most.
    #[schema(value_type = Vec<Button>)]
    pub buttons: &'static [Button],
    /// The bundled team whose place a person takes, unless they choose another.
    pub team: &'static str,
    /// Whether that team goes on playing the other players.
    pub has_teammates: bool,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Button {
    pub label: &'static str,
    /// For the left of a keyboard and for its right, as a browser's `KeyboardEvent.code`.
    #[schema(value_type = Vec<Vec<String>>)]
    pub keys: [&'static [&'static str]; 2],
    /// Its number in a browser's standard gamepad.
    pub gamepad: u8,
}

impl Pad {
    /// Each part is from −1 to 1.
    pub fn stick(self) -> [f32; 2] {
        [self.x, self.y].map(|part| f32::from(part.clamp(-100, 100)) / 100.0)
    }

    /// Whether each of the first buttons is down.
    pub fn pressed<const COUNT: usize>(self) -> [bool; COUNT] {
        std::array::from_fn(|button| self.buttons >> button & 1 == 1)
    }
}

impl Button {
    /// Five buttons, in the places that every game uses. Those beside Enter are for a keyboard with no number pad.
    pub const fn usual([first, second, third, fourth, fifth]: [&'static str; 5]) -> [Button; 5] {
        [
            Button { label: first, keys: [&["Space"], &["Numpad0", "Enter"]], gamepad: 0 },
            Button { label: second, keys: [&["ShiftLeft"], &["NumpadDecimal", "ShiftRight"]], gamepad: 7 },
            Button { label: third, keys: [&["KeyE"], &["Numpad1", "Comma"]], gamepad: 1 },
            Button { label: fourth, keys: [&["KeyQ"], &["Numpad2", "Period"]], gamepad: 3 },
            Button { label: fifth, keys: [&["KeyF"], &["Numpad3", "Slash"]], gamepad: 2 },
        ]
    }
}
