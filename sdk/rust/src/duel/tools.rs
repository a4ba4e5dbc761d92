use touchline_duel::{Fate, Forecast, Moment, Vec2};

use crate::abi::{List, answer, imports};

#[repr(C)]
struct RawMoment(u32, [f32; 4]);

#[repr(C)]
struct Outlook([RawMoment; 4], u8);

imports! {
    "touchline:api/duel-tools@1.0.0":
    "ball-path" fn host_ball_path(ticks: u32, path: *mut List<RawMoment>);
    "forecast" fn host_forecast(outlook: *mut Outlook);
}

/// Where the ball is now, and after each of the next ticks if nobody touches it: 150 at most, and fewer if it goes in.
pub fn ball_path(ticks: u32) -> Vec<Moment> {
    answer!(host_ball_path(ticks)).into_vec().into_iter().map(moment).collect()
}

/// The points of the ball's path that matter most.
pub fn forecast() -> Forecast {
    let Outlook(moments, fate) = answer!(host_forecast());
    let [soon, landing, meeting, end] = moments.map(moment);
    let fate = [Fate::Moving, Fate::GoalFor, Fate::GoalAgainst][usize::from(fate)];
    Forecast { soon, landing, meeting, end, fate }
}

fn moment(RawMoment(ticks, [x, y, across, up]): RawMoment) -> Moment {
    Moment { ticks, position: Vec2::new(x, y), velocity: Vec2::new(across, up) }
}
