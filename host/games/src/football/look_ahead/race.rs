//! The race for the ball as it is going now, with a player in each lane.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8};

use super::runner::{LANES, Moment, Points, Runners, Start, lanes};
use crate::football::ball::{Ball, BallModel, Fate};
use crate::football::pitch::SQUAD;
use crate::football::vec2::Vec2;
use crate::football::view::View;

/// Where and when a player can first play the ball, allowing for inertia, reach and waiting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meeting {
    /// 0 to 3, within the player's own team.
    pub player: usize,
    pub ticks: f32,
    pub position: Vec2,
}

/// When each of the eight players can first play the ball.
pub fn race(view: &View, model: &BallModel) -> [Option<Meeting>; 2 * SQUAD] {
    race_with(Level::new(), view, model)
}

pub(super) fn race_with(level: Level, view: &View, model: &BallModel) -> [Option<Meeting>; 2 * SQUAD] {
    dispatch!(level, simd => run(simd, view, model))
}

#[inline(always)]
fn run<S: Simd>(simd: S, view: &View, model: &BallModel) -> [Option<Meeting>; 2 * SQUAD] {
    let starts = Start::all(view, 0.0);
    let runners = Runners::new(simd, |lane| &starts[lane]);
    let mut race = Race { simd, runners, racing: (1 << LANES) - 1, meetings: [None; 2 * SQUAD] };
    race.look(0, &view.ball, Fate::Moving);
    let flight = model.follow(
        view.ball,
        #[inline(always)]
        |ticks, ball, fate| race.look(ticks, ball, fate),
    );

    if !flight.fate.is_goal() {
        let ticks = runners.arrival(f32x8::splat(simd, flight.ticks as f32), Points::splat(simd, flight.end), 0.0);
        for number in lanes(race.racing).filter(|&number| ticks[number].is_finite()) {
            race.meetings[number] =
                Some(Meeting { player: number % SQUAD, ticks: ticks[number], position: flight.end });
        }
    }
    race.meetings
}

struct Race<S: Simd> {
    simd: S,
    runners: Runners<S>,
    /// A bit for each player who has not got there yet.
    racing: u64,
    meetings: [Option<Meeting>; 2 * SQUAD],
}

impl<S: Simd> Race<S> {
    #[inline(always)]
    fn look(&mut self, ticks: u32, ball: &Ball, fate: Fate) {
        if self.racing == 0 || !ball.is_low() || fate.is_goal() {
            return;
        }
        let (ticks, position) = (ticks as f32, ball.position);
        let now = Moment::new(f32x8::splat(self.simd, ticks), 0.0);
        let (point, range) = (Points::splat(self.simd, position), now.range());
        if self.runners.distance_squared(point).simd_le(range * range).to_bitmask() & self.racing == 0 {
            return;
        }
        for number in lanes(self.runners.shortfall(&now, point).simd_le(0.0).to_bitmask() & self.racing) {
            self.racing &= !(1 << number);
            self.meetings[number] = Some(Meeting { player: number % SQUAD, ticks, position });
        }
    }
}
