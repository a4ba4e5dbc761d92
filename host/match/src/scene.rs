//! A tick as shapes and words, from which the terminal and the page draw any game.
//!
//! Points are `[x, y]`, with +x to the right and +y down, and the left team at the left.

use std::borrow::Cow;

use serde::Serialize;
use utoipa::ToSchema;

use crate::side::Side;

pub type Point = [f32; 2];

/// What stays the same for a whole match. It is drawn under every scene.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Backdrop {
    pub area: Area,
    pub shapes: Vec<Shape>,
}

/// Where the game is played, which also says what points mean.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Area {
    /// One character for each cell. A point is a column and a row, from 0 at the top left.
    Grid { columns: u16, rows: u16 },
    /// A walled rectangle, scaled to fit. The origin is its middle.
    Field { length: f32, width: f32 },
}

/// What there is to see on one tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct Scene {
    /// Later ones cover earlier ones.
    pub shapes: Vec<Shape>,
    /// Lines of status, shown under the field.
    pub captions: Vec<Caption>,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Caption {
    pub ink: Ink,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Shape {
    #[serde(flatten)]
    pub figure: Figure,
    pub ink: Ink,
    /// What an outline is made of where it is drawn in characters, if not the default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<char>,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Figure {
    Line {
        #[schema(value_type = [f32])]
        at: Point,
        #[schema(value_type = [f32])]
        to: Point,
    },
    /// The outline of a circle around `at`.
    Circle {
        #[schema(value_type = [f32])]
        at: Point,
        radius: f32,
    },
    /// A player or a ball: a disc with its label, or in characters the label alone.
    Piece {
        #[schema(value_type = [f32])]
        at: Point,
        radius: f32,
        label: Cow<'static, str>,
    },
    /// Words that start at `at`.
    Text {
        #[schema(value_type = [f32])]
        at: Point,
        text: Cow<'static, str>,
    },
}

/// A colour, or a role for which each front end picks one. Replays number the first six in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Ink {
    White,
    Red,
    Yellow,
    Green,
    Blue,
    Magenta,
    Left,
    Right,
    Ball,
    /// Walls and lines.
    Marking,
    /// What should not draw the eye.
    Faint,
    /// What should.
    Highlight,
}

impl Shape {
    pub fn line(at: Point, to: Point, ink: Ink) -> Shape {
        Shape { figure: Figure::Line { at, to }, ink, mark: None }
    }

    pub fn circle(at: Point, radius: f32, ink: Ink) -> Shape {
        Shape { figure: Figure::Circle { at, radius }, ink, mark: None }
    }

    pub fn piece(at: Point, radius: f32, label: impl Into<Cow<'static, str>>, ink: Ink) -> Shape {
        Shape { figure: Figure::Piece { at, radius, label: label.into() }, ink, mark: None }
    }

    pub fn text(at: Point, text: impl Into<Cow<'static, str>>, ink: Ink) -> Shape {
        Shape { figure: Figure::Text { at, text: text.into() }, ink, mark: None }
    }

    pub fn marked(self, mark: char) -> Shape {
        Shape { mark: Some(mark), ..self }
    }

    /// JSON has no way to write any other.
    pub fn is_finite(&self) -> bool {
        let (&[x, y], rest) = match &self.figure {
            Figure::Line { at, to } => (at, *to),
            Figure::Circle { at, radius } | Figure::Piece { at, radius, .. } => (at, [*radius; 2]),
            Figure::Text { at, .. } => (at, *at),
        };
        [x, y, rest[0], rest[1]].iter().all(|number| number.is_finite())
    }
}

impl Ink {
    pub fn of(side: Side) -> Ink {
        [Ink::Left, Ink::Right][side]
    }
}
