use touchline_duel::{Fate, Forecast, Moment, Vec2};

use super::bindings::touchline::api::duel_tools as tools;
pub use super::bindings::touchline::api::duel_tools::Colour;

/// Where the ball is now, and after each of the next ticks if nobody touches it: 150 at most, and fewer if it goes in.
pub fn ball_path(ticks: u32) -> Vec<Moment> {
    tools::ball_path(ticks).into_iter().map(moment).collect()
}

/// The points of the ball's path that matter most.
pub fn forecast() -> Forecast {
    let ahead = tools::forecast();
    let [soon, landing, meeting, end] = [ahead.soon, ahead.landing, ahead.meeting, ahead.end].map(moment);
    let fate = [Fate::Moving, Fate::GoalFor, Fate::GoalAgainst][ahead.fate as usize];
    Forecast { soon, landing, meeting, end, fate }
}

/// Debug drawings, which the viewers show for one tick. They cost the same fuel whether or not anyone is watching.
pub mod draw {
    use super::{Colour, Vec2, point, tools};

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
}

fn point(Vec2 { x, y }: Vec2) -> tools::Vec2 {
    tools::Vec2 { x, y }
}

fn moment(tools::Moment { ticks, position, velocity }: tools::Moment) -> Moment {
    Moment { ticks, position: Vec2::new(position.x, position.y), velocity: Vec2::new(velocity.x, velocity.y) }
}
