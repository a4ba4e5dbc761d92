use touchline_duel::{Fate, Forecast, Moment, PackedView, Vec2, View};

use crate::abi::{List, answer, imports};

#[repr(C)]
struct RawMoment(u32, [f32; 4]);

#[repr(C)]
struct Outlook([RawMoment; 4], u8);

imports! {
    "touchline:api/duel-tools@1.0.0":
    "ball-path" fn host_ball_path(ticks: u32, path: *mut List<RawMoment>);
    "ball-path-from" fn host_ball_path_from(view: &PackedView, size: usize, ticks: u32, path: *mut List<RawMoment>);
    "forecast" fn host_forecast(outlook: *mut Outlook);
    "forecast-from" fn host_forecast_from(view: &PackedView, size: usize, outlook: *mut Outlook);
}

/// Where the ball is now, and after each of the next ticks if nobody touches it: 150 at most, and fewer if it goes in.
pub fn ball_path(ticks: u32) -> Vec<Moment> {
    answer!(host_ball_path(ticks)).into_vec().into_iter().map(moment).collect()
}

/// The same, for a view that the team has made up.
pub fn ball_path_from(view: &View, ticks: u32) -> Vec<Moment> {
    answer!(host_ball_path_from(&view.pack(), size_of::<PackedView>(), ticks))
        .into_vec()
        .into_iter()
        .map(moment)
        .collect()
}

/// The points of the ball's path that matter most.
pub fn forecast() -> Forecast {
    outlook(answer!(host_forecast()))
}

/// The same, for a view that the team has made up.
pub fn forecast_from(view: &View) -> Forecast {
    outlook(answer!(host_forecast_from(&view.pack(), size_of::<PackedView>())))
}

fn outlook(Outlook(moments, fate): Outlook) -> Forecast {
    let [soon, landing, meeting, end] = moments.map(moment);
    let fate = [Fate::Moving, Fate::GoalFor, Fate::GoalAgainst][usize::from(fate)];
    Forecast { soon, landing, meeting, end, fate }
}

fn moment(RawMoment(ticks, [x, y, across, up]): RawMoment) -> Moment {
    Moment { ticks, position: Vec2::new(x, y), velocity: Vec2::new(across, up) }
}
