/// For debug drawings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it")]
#[repr(u8)]
pub enum Colour {
    White,
    Red,
    Yellow,
    Green,
    Blue,
    Magenta,
}

/// The module `draw` of a game, beside its `Vec2`.
macro_rules! module {
    ($interface:literal) => {
        /// Debug drawings, which the viewers show for one tick. They cost the same fuel whether or not anyone is
        /// watching.
        pub mod draw {
            use super::{Colour, Vec2};

            crate::abi::imports! {
                $interface:
                "draw-line" fn draw_line(x: f32, y: f32, end_x: f32, end_y: f32, colour: u32);
                "draw-circle" fn draw_circle(x: f32, y: f32, radius: f32, colour: u32);
                "draw-text" fn draw_text(x: f32, y: f32, text: *const u8, length: usize, colour: u32);
            }

            /// Draws a straight line.
            pub fn line(start: Vec2, end: Vec2, colour: Colour) {
                draw_line(start.x, start.y, end.x, end.y, colour as u32);
            }

            /// Draws the outline of a circle.
            pub fn circle(centre: Vec2, radius: f32, colour: Colour) {
                draw_circle(centre.x, centre.y, radius, colour as u32);
            }

            /// Writes up to 80 characters.
            pub fn text(at: Vec2, text: &str, colour: Colour) {
                draw_text(at.x, at.y, text.as_ptr(), text.len(), colour as u32);
            }
        }
    };
}

pub(crate) use module;
