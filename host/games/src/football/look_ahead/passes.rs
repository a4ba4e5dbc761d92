//! Who would get to each of many kicks, with a kick in each lane.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8, mask32x8};

use super::balls::Balls;
use super::race::Meeting;
use super::runner::{LANES, Moment, OUT_OF_REACH, Points, Runners, Start, only};
use crate::football::ball::{Ball, BallModel, Flight};
use crate::football::command::Kick;
use crate::football::forecast::USUAL_TICKS;
use crate::football::pitch::{SQUAD, WAIT_AFTER_KICK};
use crate::football::vec2::Vec2;
use crate::football::view::View;

/// The others choose this tick's run before they see the kick.
const REACTION: f32 = 1.0;

/// What would come of a kick if everybody ran for it as soon as they saw it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pass {
    pub flight: Flight,
    /// The first of ours to the ball, unless it goes in before any can be.
    pub ours: Option<Meeting>,
    pub theirs: Option<Meeting>,
    /// By how many pixels the opponents fall short of the ball, at the nearest, until we have it or
    /// it is in. Negative if they get there.
    pub margin: f32,
}

/// Judges kicks that one of our players might make from where the ball is now.
pub struct Passer<'a> {
    ball: Ball,
    run: Vec2,
    model: &'a BallModel,
    starts: [Start; 2 * SQUAD],
}

impl<'a> Passer<'a> {
    pub fn new(view: &View, model: &'a BallModel, player: usize) -> Passer<'a> {
        let mut starts = Start::all(view, REACTION);
        starts[player].wait = WAIT_AFTER_KICK;
        Passer { ball: view.ball, run: view.velocity(player), model, starts }
    }

    /// It is quickest if neighbouring kicks go much the same way.
    pub fn evaluate(&self, kicks: &[Kick]) -> Vec<Pass> {
        self.evaluate_with(Level::new(), kicks)
    }

    pub(super) fn evaluate_with(&self, level: Level, kicks: &[Kick]) -> Vec<Pass> {
        dispatch!(level, simd => self.evaluate_all(simd, kicks))
    }

    #[inline(always)]
    fn evaluate_all<S: Simd>(&self, simd: S, kicks: &[Kick]) -> Vec<Pass> {
        let mut runners = [Runners::new(simd, |_| &self.starts[0]); 2 * SQUAD];
        for (runner, start) in runners.iter_mut().zip(&self.starts) {
            *runner = Runners::new(simd, |_| start);
        }
        let [us, them] = runners.as_chunks().0 else { unreachable!("there are two squads") };

        let (mut passes, mut path) = (Vec::with_capacity(kicks.len()), Vec::with_capacity(USUAL_TICKS));
        for batch in kicks.chunks(LANES) {
            let struck = |lane: usize| batch[lane.min(batch.len() - 1)].strike(self.ball, self.run, self.model);
            let mut balls = Balls::new(simd, &std::array::from_fn(struck));
            path.clear();
            while balls.moving.any_true() && path.len() < self.model.horizon as usize {
                let playable = balls.step(self.model);
                let now = Moment::new(f32x8::splat(simd, (path.len() + 1) as f32), REACTION);
                path.push(Tick { now, ball: balls.position(), playable });
            }

            let (mut ours, mut theirs) = (Chase::new(simd, us), Chase::new(simd, them));
            ours.run(&path);
            ours.fetch(&balls);
            let margin = theirs.run_against(&ours, &path);
            theirs.fetch(&balls);
            for lane in 0..batch.len() {
                let (ours, theirs) = (ours.meeting(lane), theirs.meeting(lane));
                passes.push(Pass { flight: balls.flight(lane), ours, theirs, margin: margin[lane] });
            }
        }
        passes
    }
}

/// One tick of the eight balls' paths.
struct Tick<S: Simd> {
    now: Moment<S>,
    ball: Points<S>,
    playable: mask32x8<S>,
}

/// One squad, after the ball of each lane.
struct Chase<'a, S: Simd> {
    squad: &'a [Runners<S>; SQUAD],
    has_met: mask32x8<S>,
    player: f32x8<S>,
    ticks: f32x8<S>,
    position: Points<S>,
}

/// The least of a number that each player has, and whose it is: the first, if several have it.
struct Best<S: Simd> {
    least: f32x8<S>,
    player: f32x8<S>,
}

impl<'a, S: Simd> Chase<'a, S> {
    #[inline(always)]
    fn new(simd: S, squad: &'a [Runners<S>; SQUAD]) -> Chase<'a, S> {
        let (zero, has_met) = (f32x8::splat(simd, 0.0), mask32x8::splat(simd, false));
        Chase { squad, has_met, player: zero, ticks: zero, position: Points { x: zero, y: zero } }
    }

    /// Meets each ball on its way, if it can.
    #[inline(always)]
    fn run(&mut self, path: &[Tick<S>]) {
        for Tick { now, ball, playable } in path {
            let chasing = *playable & !self.has_met;
            if chasing.any_true() {
                let best = self.nearest(now, *ball, chasing, f32x8::splat(now.ticks.simd, 0.0));
                self.meet(chasing & best.least.simd_le(0.0), best.player, now.ticks, *ball);
            }
        }
    }

    /// Does the same, and gives its least shortfall until the others have the ball.
    #[inline(always)]
    fn run_against(&mut self, others: &Chase<'_, S>, path: &[Tick<S>]) -> f32x8<S> {
        // That is usually at the last moment, and knowing it spares working out most of those before.
        let none = f32x8::splat(others.ticks.simd, OUT_OF_REACH);
        let last = self.nearest(&Moment::new(others.ticks, REACTION), others.position, others.has_met, none);
        let mut margin = others.has_met.select(last.least.min(none), none);
        for Tick { now, ball, playable } in path {
            let chasing = *playable & !self.has_met;
            let counts = *playable & (now.ticks.simd_lt(others.ticks) | !others.has_met);
            if (chasing | counts).any_true() {
                let limit = only(counts, chasing.select(margin.max(0.0), margin));
                let best = self.nearest(now, *ball, chasing | counts, limit);
                self.meet(chasing & best.least.simd_le(0.0), best.player, now.ticks, *ball);
                margin = margin.min(counts.select(best.least, none));
            }
        }
        margin
    }

    /// The least shortfall. It is right only in the lanes that are `wanted`, and there only if it is at most `limit`,
    /// since a player who is plainly too far away is passed over. Most are, most of the time.
    #[inline(always)]
    fn nearest(&self, then: &Moment<S>, ball: Points<S>, wanted: mask32x8<S>, limit: f32x8<S>) -> Best<S> {
        let (simd, range) = (limit.simd, then.range() + limit);
        let range_squared = wanted.select(range * range, f32x8::splat(simd, -1.0));
        let mut best = Best::new(simd);
        for (player, runner) in self.squad.iter().enumerate() {
            if runner.distance_squared(ball).simd_le(range_squared).any_true() {
                best.offer(player, runner.shortfall(then, ball));
            }
        }
        best
    }

    /// Sends the soonest to each ball that nobody met and that is not in a goal.
    #[inline(always)]
    fn fetch(&mut self, balls: &Balls<S>) {
        let missed = !(self.has_met | balls.in_goal);
        if missed.any_true() {
            let mut best = Best::new(balls.ticks.simd);
            for (player, runner) in self.squad.iter().enumerate() {
                best.offer(player, runner.arrival(balls.ticks, balls.position(), REACTION));
            }
            self.meet(missed, best.player, best.least, balls.position());
        }
    }

    /// Each lane is met once, and holds zeros until then.
    #[inline(always)]
    fn meet(&mut self, lanes: mask32x8<S>, player: f32x8<S>, ticks: f32x8<S>, ball: Points<S>) {
        self.has_met |= lanes;
        self.player += only(lanes, player);
        self.ticks += only(lanes, ticks);
        self.position.x += only(lanes, ball.x);
        self.position.y += only(lanes, ball.y);
    }

    #[inline(always)]
    fn meeting(&self, lane: usize) -> Option<Meeting> {
        let (player, ticks) = (self.player[lane] as usize, self.ticks[lane]);
        self.has_met.test(lane).then_some(Meeting { player, ticks, position: self.position.get(lane) })
    }
}

impl<S: Simd> Best<S> {
    #[inline(always)]
    fn new(simd: S) -> Best<S> {
        Best { least: f32x8::splat(simd, f32::INFINITY), player: f32x8::splat(simd, 0.0) }
    }

    #[inline(always)]
    fn offer(&mut self, player: usize, value: f32x8<S>) {
        self.player = value.simd_lt(self.least).select(f32x8::splat(value.simd, player as f32), self.player);
        self.least = self.least.min(value);
    }
}
