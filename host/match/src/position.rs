//! A moment that a match can start from, as a person can write it. `docs/positions.md` describes the file.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::options::Options;
use crate::outcome::Goal;
use crate::side::Side;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Position {
    /// What results call it. A file's is its own name.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub about: String,
    pub game: String,
    /// This and the next three are what a match from it has, unless it is given others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal_limit: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tick_limit: Option<u32>,
    #[serde(default)]
    pub tick: u32,
    #[serde(default)]
    pub score: [u32; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub success: Option<Success>,
    /// Where everything is, in the game's own terms.
    pub state: Options,
    /// How much of each stream of luck has been used, so that the same seed goes on with the same luck.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub draws: Vec<u64>,
}

/// What makes a position a drill. The match ends once this is decided, and is awarded 1-0 to whoever had their way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Success {
    pub team: End,
    pub must: Aim,
    /// In ticks from the start. With none, by the end of the match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub within: Option<u32>,
}

/// A side, as a person writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    /// The next goal.
    Score,
    /// Not concede the next goal.
    Hold,
    /// Be ahead when the time is up.
    Lead,
}

/// What is wrong with a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Flaw {
    /// Of the field, as in `state.left[2].position.x`.
    pub path: String,
    pub reason: String,
}

impl Success {
    pub fn side(self) -> Side {
        self.team.into()
    }

    pub(crate) fn ends_at_a_goal(self) -> bool {
        self.must != Aim::Lead
    }

    /// `goals` are those since the start. In some games both teams can score at once.
    pub(crate) fn is_met(self, score: [u32; 2], goals: &[Goal]) -> bool {
        let has_scored = goals.iter().any(|goal| goal.team == self.side());
        match self.must {
            Aim::Score => has_scored,
            Aim::Hold => has_scored || goals.is_empty(),
            Aim::Lead => score[self.side()] > score[self.side().other()],
        }
    }
}

impl From<End> for Side {
    fn from(end: End) -> Side {
        Side::BOTH[end as usize]
    }
}

impl From<Side> for End {
    fn from(side: Side) -> End {
        [End::Left, End::Right][side]
    }
}

impl Display for Success {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (aim, by) = match self.must {
            Aim::Score => ("score", "within"),
            Aim::Hold => ("hold out", "for"),
            Aim::Lead => ("lead", "after"),
        };
        write!(f, "{} must {aim}", self.side())?;
        match self.within {
            Some(ticks) => write!(f, " {by} {ticks} ticks"),
            None => f.write_str(if self.must == Aim::Hold { " to the end" } else { " by the end" }),
        }
    }
}

impl Flaw {
    pub fn new(path: impl Display, reason: impl Display) -> Flaw {
        Flaw { path: path.to_string(), reason: reason.to_string() }
    }

    /// Reads JSON into a type, and says where it does not fit.
    pub fn read<'a, T: DeserializeOwned>(json: impl serde::Deserializer<'a>) -> Result<T, Flaw> {
        serde_path_to_error::deserialize(json).map_err(|error| {
            let path = if error.path().iter().len() == 0 { String::new() } else { error.path().to_string() };
            Flaw::new(path, in_plain_words(&error.into_inner().to_string()))
        })
    }

    pub fn unless(holds: bool, path: impl Display, reason: impl Display) -> Result<(), Flaw> {
        if holds { Ok(()) } else { Err(Flaw::new(path, reason)) }
    }

    pub fn outside<T: PartialOrd + Display>(
        range: RangeInclusive<T>,
        path: impl Display,
        value: T,
    ) -> Result<(), Flaw> {
        let reason = format_args!("it is {value}, but must be from {} to {}", range.start(), range.end());
        Flaw::unless(range.contains(&value), path, reason)
    }

    /// The same, for a point and the corners of a rectangle.
    pub fn off([low, high]: [[f32; 2]; 2], path: impl Display, point: [f32; 2]) -> Result<(), Flaw> {
        (0..2).try_for_each(|axis| {
            Flaw::outside(low[axis]..=high[axis], format_args!("{path}.{}", ["x", "y"][axis]), point[axis])
        })
    }

    /// For a velocity. Rounding can leave a real one a little over its limit.
    pub fn too_fast(limit: f32, path: impl Display, [x, y]: [f32; 2]) -> Result<(), Flaw> {
        let speed = (x * x + y * y).sqrt();
        Flaw::unless(
            speed <= limit * 1.001,
            path,
            format_args!("that is a speed of {speed:.2}, and the most is {limit}"),
        )
    }

    pub(crate) fn under(self, field: &str) -> Flaw {
        Flaw { path: if self.path.is_empty() { field.into() } else { format!("{field}.{}", self.path) }, ..self }
    }
}

impl Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.path.is_empty() { f.write_str(&self.reason) } else { write!(f, "{}: {}", self.path, self.reason) }
    }
}

/// serde names Rust's types, which mean nothing to whoever typed the file.
fn in_plain_words(message: &str) -> String {
    let Some((found, wanted)) = message.split_once(", expected ") else { return message.into() };
    let wanted = match wanted {
        "f32" | "f64" => "a number",
        "u8" | "u16" | "u32" | "u64" | "usize" => "a whole number from 0 that is not too large",
        "i8" => "a small whole number",
        "fewer elements in array" => "fewer",
        _ if wanted.starts_with("struct ") || wanted == "a map" => "an object, in { }",
        _ => wanted,
    };
    format!("{found}, expected {wanted}")
}
