//! Debug drawings, which the watch view shows for one tick.
//!
//! They cost the same fuel whether or not anyone is watching, so watching changes no match.

use super::{Colour, Vec2, tools};

/// Draws a straight line.
pub fn line(start: Vec2, end: Vec2, colour: Colour) {
    tools::draw_line(start, end, colour);
}

/// Draws the outline of a circle.
pub fn circle(centre: Vec2, radius: f32, colour: Colour) {
    tools::draw_circle(centre, radius, colour);
}

/// Writes up to 80 characters.
pub fn text(at: Vec2, text: &str, colour: Colour) {
    tools::draw_text(at, text, colour);
}
