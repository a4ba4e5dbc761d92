use touchline_match::football::Vec2;

pub use super::wit::touchline::api::football_tools::Colour;

/// A team's debug drawing, in its own frame. Its numbers are finite.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub shape: Shape,
    pub colour: Colour,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Line { start: Vec2, end: Vec2 },
    Circle { centre: Vec2, radius: f32 },
    Text { at: Vec2, text: String },
}

impl Shape {
    pub(super) fn is_finite(&self) -> bool {
        match self {
            Shape::Line { start, end } => start.is_finite() && end.is_finite(),
            Shape::Circle { centre, radius } => centre.is_finite() && radius.is_finite(),
            Shape::Text { at, .. } => at.is_finite(),
        }
    }
}
