//! Eight balls, followed together.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, mask32x8};

use super::runner::{LANES, Points, lanes, only};
use crate::football::ball::{Ball, BallModel, Fate, Flight};
use crate::football::pitch::{BALL_TOP_SPEED, GRAVITY, HALF_LENGTH, HALF_WIDTH, REACH_HEIGHT};

#[derive(Clone, Copy)]
struct Motion<S: Simd> {
    position: Points<S>,
    velocity: Points<S>,
    height: f32x8<S>,
    climb: f32x8<S>,
}

pub struct Balls<S: Simd> {
    motion: Motion<S>,
    spin: [f32; LANES],
    /// How long each has been followed, which is no longer once it has stopped or gone in.
    pub ticks: f32x8<S>,
    pub moving: mask32x8<S>,
    pub in_goal: mask32x8<S>,
}

impl<S: Simd> Balls<S> {
    #[inline(always)]
    pub fn new(simd: S, balls: &[Ball; LANES]) -> Balls<S> {
        let motion = Motion {
            position: Points::from_fn(simd, |lane| balls[lane].position),
            velocity: Points::from_fn(simd, |lane| balls[lane].velocity),
            height: f32x8::from_fn(simd, |lane| balls[lane].height),
            climb: f32x8::from_fn(simd, |lane| balls[lane].climb),
        };
        let (ticks, in_goal) = (f32x8::splat(simd, 0.0), mask32x8::splat(simd, false));
        Balls { motion, spin: balls.map(|ball| ball.spin), ticks, moving: motion.is_moving(), in_goal }
    }

    #[inline(always)]
    pub fn position(&self) -> Points<S> {
        self.motion.position
    }

    /// Moves each on by a tick, just as [`BallModel::step`] would, and says which can then be played.
    #[inline(always)]
    pub fn step(&mut self, model: &BallModel) -> mask32x8<S> {
        let (before, stepped) = (self.motion, self.moving);
        let is_eventful = if model.effects.is_none() { self.motion.go_freely(model, stepped) } else { stepped };
        if is_eventful.any_true() {
            let mut goals = 0;
            let mut after = self.motion;
            for lane in lanes(is_eventful.to_bitmask()) {
                let mut ball = Ball { spin: self.spin[lane], ..before.get(lane) };
                goals |= u64::from(model.step(&mut ball).is_goal()) << lane;
                self.spin[lane] = ball.spin;
                after.set(lane, &ball);
            }
            self.motion = after;
            self.in_goal |= mask32x8::from_bitmask(self.ticks.simd, goals);
        }
        self.ticks += only(stepped, f32x8::splat(self.ticks.simd, 1.0));
        self.moving = self.motion.is_moving() & !self.in_goal;
        stepped & self.motion.height.simd_le(REACH_HEIGHT) & !self.in_goal
    }

    #[inline(always)]
    pub fn flight(&self, lane: usize) -> Flight {
        let end = self.motion.position.get(lane);
        let fate = match (self.in_goal.test(lane), self.moving.test(lane)) {
            (true, _) if end.x > 0.0 => Fate::GoalFor,
            (true, _) => Fate::GoalAgainst,
            (_, true) => Fate::Moving,
            _ => Fate::Stopped,
        };
        Flight { end, ticks: self.ticks[lane] as u32, fate }
    }
}

impl<S: Simd> Motion<S> {
    /// A plain ball's tick in the open. It is wrong for the lanes that it gives, which met a wall or the top speed.
    #[inline(always)]
    fn go_freely(&mut self, model: &BallModel, moving: mask32x8<S>) -> mask32x8<S> {
        let slowed = Points { x: self.velocity.x * model.friction, y: self.velocity.y * model.friction };
        let speed_squared = slowed.length_squared();
        let stops = speed_squared.simd_lt(model.stop_below * model.stop_below);
        self.velocity = Points { x: only(!stops, slowed.x), y: only(!stops, slowed.y) };
        self.position.x += only(moving, self.velocity.x);
        self.position.y += only(moving, self.velocity.y);

        let height = self.height + self.climb;
        let flies = height.simd_gt(0.0);
        (self.height, self.climb) = (only(flies, height), only(flies, self.climb - GRAVITY));

        let at_wall = self.position.x.abs().simd_gt(HALF_LENGTH - model.radius)
            | self.position.y.abs().simd_gt(HALF_WIDTH - model.radius);
        moving & (at_wall | speed_squared.simd_gt(BALL_TOP_SPEED * BALL_TOP_SPEED))
    }

    #[inline(always)]
    fn is_moving(&self) -> mask32x8<S> {
        let is_still = self.velocity.x.simd_eq(0.0) & self.velocity.y.simd_eq(0.0);
        !is_still | self.height.simd_gt(0.0) | self.climb.simd_gt(0.0)
    }

    #[inline(always)]
    fn get(&self, lane: usize) -> Ball {
        let rolling = Ball::rolling(self.position.get(lane), self.velocity.get(lane));
        Ball { height: self.height[lane], climb: self.climb[lane], ..rolling }
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, ball: &Ball) {
        self.position.set(lane, ball.position);
        self.velocity.set(lane, ball.velocity);
        (self.height[lane], self.climb[lane]) = (ball.height, ball.climb);
    }
}
