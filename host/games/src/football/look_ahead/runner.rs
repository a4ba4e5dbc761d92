//! How soon a player who runs flat out can play a ball.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, mask32x8};

use crate::football::pitch::{ACCELERATION, AREA_RADIUS, KEEPER, OUR_GOAL, REACH, SQUAD, THEIR_GOAL, TOP_SPEED};
use crate::football::vec2::Vec2;
use crate::football::view::View;

pub const LANES: usize = 8;
/// The shortfall of a player who has no chance at all.
pub const OUT_OF_REACH: f32 = 1000.0;

/// A point or a velocity in each lane.
#[derive(Clone, Copy)]
pub struct Points<S: Simd> {
    pub x: f32x8<S>,
    pub y: f32x8<S>,
}

/// A player, as it will be when it starts to react.
#[derive(Clone, Copy)]
pub struct Start {
    position: Vec2,
    velocity: Vec2,
    pub wait: f32,
    own_goal_x: f32,
    /// The square of the distance from its own goal within which it cannot reach a ball.
    barred_within: f32,
}

/// A player in each lane: eight different ones, or the same one after eight balls.
#[derive(Clone, Copy)]
pub struct Runners<S: Simd> {
    position: Points<S>,
    velocity: Points<S>,
    speed_squared: f32x8<S>,
    wait: f32x8<S>,
    own_goal_x: f32x8<S>,
    barred_within: f32x8<S>,
}

/// A time in each lane, with what follows from it for every runner.
#[derive(Clone, Copy)]
pub struct Moment<S: Simd> {
    pub ticks: f32x8<S>,
    running: f32x8<S>,
    /// The share of a swerve's lost ground that has been lost by now.
    swerved: f32x8<S>,
}

impl<S: Simd> Points<S> {
    #[inline(always)]
    pub fn splat(simd: S, point: Vec2) -> Points<S> {
        Points { x: f32x8::splat(simd, point.x), y: f32x8::splat(simd, point.y) }
    }

    #[inline(always)]
    pub fn from_fn(simd: S, point: impl Fn(usize) -> Vec2) -> Points<S> {
        Points { x: f32x8::from_fn(simd, |lane| point(lane).x), y: f32x8::from_fn(simd, |lane| point(lane).y) }
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Vec2 {
        Vec2::new(self.x[lane], self.y[lane])
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, point: Vec2) {
        (self.x[lane], self.y[lane]) = (point.x, point.y);
    }

    #[inline(always)]
    pub fn length_squared(self) -> f32x8<S> {
        self.x * self.x + self.y * self.y
    }

    #[inline(always)]
    fn minus(self, other: Points<S>) -> Points<S> {
        Points { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Start {
    /// Ours and then theirs, each having kept its velocity for `reaction` ticks.
    pub fn all(view: &View, reaction: f32) -> [Start; 2 * SQUAD] {
        std::array::from_fn(|number| Start {
            position: view.position(number) + view.velocity(number) * reaction,
            velocity: view.velocity(number),
            wait: view.wait[number],
            own_goal_x: if number < SQUAD { OUR_GOAL.x } else { THEIR_GOAL.x },
            barred_within: if number % SQUAD == KEEPER { 0.0 } else { (AREA_RADIUS - REACH) * (AREA_RADIUS - REACH) },
        })
    }
}

impl<S: Simd> Moment<S> {
    #[inline(always)]
    pub fn new(ticks: f32x8<S>, reaction: f32) -> Moment<S> {
        let running = (ticks - reaction).max(0.0);
        Moment { ticks, running, swerved: (running / 6.0).min(1.0) }
    }

    /// No runner can play a ball that is farther than this from its start. The half pixel is for rounding.
    #[inline(always)]
    pub fn range(&self) -> f32x8<S> {
        self.running * TOP_SPEED + (REACH + 0.5)
    }
}

impl<S: Simd> Runners<S> {
    #[inline(always)]
    pub fn new<'a>(simd: S, start: impl Fn(usize) -> &'a Start) -> Runners<S> {
        let velocity = Points::from_fn(simd, |lane| start(lane).velocity);
        Runners {
            position: Points::from_fn(simd, |lane| start(lane).position),
            velocity,
            speed_squared: velocity.length_squared(),
            wait: f32x8::from_fn(simd, |lane| start(lane).wait),
            own_goal_x: f32x8::from_fn(simd, |lane| start(lane).own_goal_x),
            barred_within: f32x8::from_fn(simd, |lane| start(lane).barred_within),
        }
    }

    #[inline(always)]
    pub fn distance_squared(&self, point: Points<S>) -> f32x8<S> {
        point.minus(self.position).length_squared()
    }

    /// By how much each falls short of playing a ball that is at `point` then.
    #[inline(always)]
    pub fn shortfall(&self, then: &Moment<S>, point: Points<S>) -> f32x8<S> {
        let (distance, speed, swerve) = self.approach(point);
        let gaining = then.running.min((TOP_SPEED - speed) * (1.0 / ACCELERATION));
        let covered = gaining * (speed + gaining * (ACCELERATION / 2.0)) + (then.running - gaining) * TOP_SPEED
            - swerve * then.swerved;
        let unable = self.wait.simd_gt(then.ticks) | self.barred_from(point);
        unable.select(f32x8::splat(distance.simd, OUT_OF_REACH), distance - REACH - covered)
    }

    /// When each gets to a ball that comes to rest at `end` after `ticks`, having missed it on the way; infinite if
    /// never.
    #[inline(always)]
    pub fn arrival(&self, ticks: f32x8<S>, end: Points<S>, reaction: f32) -> f32x8<S> {
        let (distance, speed, swerve) = self.approach(end);
        let deficit = TOP_SPEED - speed;
        let lost = deficit * deficit * (0.5 / ACCELERATION) + swerve;
        let soonest = (distance - REACH + lost) / TOP_SPEED + reaction;
        self.barred_from(end).select(f32x8::splat(ticks.simd, f32::INFINITY), soonest.max(self.wait).max(ticks))
    }

    /// The distance to `point`, the speed toward it, and the ground lost in shedding the rest of the
    /// velocity. The last is an estimate, right to a few pixels.
    #[inline(always)]
    fn approach(&self, point: Points<S>) -> (f32x8<S>, f32x8<S>, f32x8<S>) {
        let offset = point.minus(self.position);
        let distance = offset.length_squared().sqrt();
        let speed = (offset.x * self.velocity.x + offset.y * self.velocity.y) / distance.max(1.0);
        (distance, speed, (self.speed_squared - speed * speed) * (0.22 / ACCELERATION))
    }

    #[inline(always)]
    fn barred_from(&self, point: Points<S>) -> mask32x8<S> {
        Points { x: point.x - self.own_goal_x, ..point }.length_squared().simd_lt(self.barred_within)
    }
}

/// Zero in the other lanes. Adding this is quicker than choosing a sum, which can compile to a slow, masked store.
#[inline(always)]
pub fn only<S: Simd>(lanes: mask32x8<S>, values: f32x8<S>) -> f32x8<S> {
    lanes.select(values, f32x8::splat(values.simd, 0.0))
}

/// The lanes whose bits are set.
#[inline(always)]
pub fn lanes(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then_some(bits.trailing_zeros() as usize % LANES);
        bits &= bits.wrapping_sub(1);
        lane
    })
}
