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

crate::drawing::module!();

fn moment(tools::Moment { ticks, position, velocity }: tools::Moment) -> Moment {
    Moment { ticks, position: Vec2::new(position.x, position.y), velocity: Vec2::new(velocity.x, velocity.y) }
}
