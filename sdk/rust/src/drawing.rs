/// The module `draw` of a game, beside its `Colour`, its `Vec2` and its generated `tools`.
macro_rules! module {
    () => {
        /// Debug drawings, which the viewers show for one tick. They cost the same fuel whether or not anyone is
        /// watching.
        pub mod draw {
            use super::{Colour, Vec2, tools};

            /// Draws a straight line.
            pub fn line(start: Vec2, end: Vec2, colour: Colour) {
                tools::draw_line(point(start), point(end), colour);
            }

            /// Draws the outline of a circle.
            pub fn circle(centre: Vec2, radius: f32, colour: Colour) {
                tools::draw_circle(point(centre), radius, colour);
            }

            /// Writes up to 80 characters.
            pub fn text(at: Vec2, text: &str, colour: Colour) {
                tools::draw_text(point(at), text, colour);
            }

            fn point(Vec2 { x, y }: Vec2) -> tools::Vec2 {
                tools::Vec2 { x, y }
            }
        }
    };
}

pub(crate) use module;
