//! Every kick that the opponent could make at its next touch, and how well each of our players would cover it. The
//! host could say, but this is asked thousands of times, about one player at a time. It is all as they see the pitch.

use std::array::from_fn;

use touchline_sdk::prelude::*;

use crate::judge::on_the_ball;
use crate::weights::Weights;

/// Kicks are kept in fours, which the compiler makes into vector instructions.
type Four = [f32; 4];

/// The ticks at which a kick's path is looked at, besides its end.
const SAMPLES: [f32; 8] = [1.0, 2.0, 3.0, 5.0, 8.0, 12.0, 18.0, 26.0];
const FRICTION: f32 = 0.94;
/// A kick that a player misses by this much is as good as safe from it.
const CLEAR: f32 = 15.0;
const NEVER: f32 = 1000.0;

pub struct Threats(Vec<Kicks>);

struct Threat {
    path: [Point; SAMPLES.len() + 1],
    kept: f32,
    freedom: f32,
}

#[derive(Clone, Copy)]
struct Point {
    position: Vec2,
    ticks: f32,
    is_high: bool,
}

/// Four threats.
struct Kicks {
    /// The last is where they would play it next, or where it goes in.
    path: [Points; SAMPLES.len() + 1],
    /// What each is worth to them if it gets there.
    kept: Four,
    /// What more it is worth for each pixel by which the receiver is free.
    freedom: Four,
}

struct Points {
    x: Four,
    y: Four,
    /// For how long a defender has been running, who saw the kick a tick late.
    running: Four,
    /// `NEVER` for a ball that is too high, and otherwise 0.
    height: Four,
    /// The same, for one that only the keeper may go to.
    area: Four,
    /// A player outside this circle is no threat to any of the four.
    centre: Vec2,
    radius_squared: f32,
}

/// By how many pixels a player falls short of each kick: at the nearest, and at the end.
#[derive(Clone, Default)]
pub struct Cover(Vec<[Four; 2]>);

impl Threats {
    pub fn new(view: &View, kicks: &[Kick], weights: &Weights) -> Threats {
        let rolled = SAMPLES.map(|ticks| (1.0 - FRICTION.powf(ticks)) * FRICTION / (1.0 - FRICTION));
        let threat = |(kick, pass): (&Kick, Pass)| {
            let (end, ticks, (kept, freedom)) = match (pass.flight.fate, pass.ours) {
                (Fate::GoalFor, _) => {
                    let on_the_line = pass.flight.end - kick.direction.unit() * 3.0;
                    (on_the_line, pass.flight.ticks as f32 - 1.0, (weights.shot_fear, 0.0))
                }
                (Fate::GoalAgainst, _) | (_, None) => return None,
                (_, Some(ours)) => (ours.position, ours.ticks, weights.danger(ours.position)),
            };
            let speed = kick.power * if kick.lift { 12.5 } else { 14.0 };
            let (velocity, climb) = (kick.direction.unit() * speed, if kick.lift { speed / 2.0 } else { 0.0 });
            let path = from_fn(|at| {
                let (position, ticks) = match SAMPLES.get(at) {
                    Some(&then) if then < ticks => (bounced(view.ball.position + velocity * rolled[at]), then),
                    _ => (end, ticks),
                };
                Point { position, ticks, is_high: ticks * (climb - (ticks - 1.0) / 4.0) > REACH_HEIGHT }
            });
            Some(Threat { path, kept, freedom })
        };
        let all = Vec::from_iter(kicks.iter().zip(on_the_ball(view).evaluate_passes(kicks)).filter_map(threat));
        let fours = all.chunks(4).map(|some| {
            let four: [&Threat; 4] = from_fn(|lane| &some[lane.min(some.len() - 1)]);
            let path = from_fn(|at| Points::new(four.map(|threat| threat.path[at])));
            Kicks { path, kept: four.map(|threat| threat.kept), freedom: four.map(|threat| threat.freedom) }
        });
        Threats(fours.collect())
    }

    /// `body` is one of ours, as we see it.
    #[cfg_attr(target_family = "wasm", target_feature(enable = "simd128"))]
    pub fn cover(&self, body: &Body, is_keeper: bool, cover: &mut Cover) {
        let (Vec2 { x, y }, velocity) = (-(body.position + body.velocity), -body.velocity);
        let (barred, speed_squared) = (f32::from(!is_keeper), velocity.dot(velocity));
        let shortfall = |points: &Points, i: usize| {
            let (across, down, running) = (points.x[i] - x, points.y[i] - y, points.running[i]);
            let distance = (across * across + down * down + 1.0).sqrt();
            let speed = (across * velocity.x + down * velocity.y) / distance;
            let gaining = least(running, (TOP_SPEED - speed) * (1.0 / ACCELERATION));
            let swerve = (speed_squared - speed * speed) * least(running, 6.0) * 0.09;
            let run = running * TOP_SPEED - gaining * (TOP_SPEED - speed - gaining * (ACCELERATION / 2.0)) - swerve;
            distance - run + points.height[i] + barred * points.area[i]
        };
        cover.0.clear();
        for kicks in &self.0 {
            let [way @ .., end] = &kicks.path;
            let last = from_fn(|i| shortfall(end, i));
            let mut nearest = last;
            for points in way {
                let offset = points.centre - Vec2::new(x, y);
                if offset.dot(offset) < points.radius_squared {
                    nearest = from_fn(|i| least(nearest[i], shortfall(points, i)));
                }
            }
            cover.0.push([nearest, last]);
        }
    }

    /// What the touch is worth to them, against these four.
    #[cfg_attr(target_family = "wasm", target_feature(enable = "simd128"))]
    pub fn value(&self, [a, b, c, d]: [&Cover; 4], weights: &Weights) -> f32 {
        let (mut sum, sharpness) = ([0.0_f32; 4], 1.0 / (16.0 * weights.fear));
        let (caution, doubt) = (REACH + weights.guard_margin, 1.0 / weights.guard_doubt);
        for (at, kicks) in self.0.iter().enumerate() {
            let [a, b, c, d] = [&a.0[at], &b.0[at], &c.0[at], &d.0[at]];
            let best = |part: usize, i: usize| least(least(a[part][i], b[part][i]), least(c[part][i], d[part][i]));
            sum = from_fn(|i| {
                let edge = (best(0, i) - caution) * doubt;
                let odds = 0.5 + 0.5 * edge / (1.0 + edge * edge).sqrt();
                let kept = kicks.kept[i] + kicks.freedom[i] * least(best(1, i) - REACH, weights.room);
                // Its sixteenth power stands in for an exponential.
                let mut weight = 1.0 + (odds * (kept + weights.stolen) - weights.stolen) * sharpness;
                weight = if weight > 0.1 { weight } else { 0.1 };
                for _ in 0..4 {
                    weight *= weight;
                }
                sum[i] + weight
            });
        }
        (sum.iter().sum::<f32>().sqrt().sqrt().sqrt().sqrt() - 1.0) / sharpness
    }
}

impl Points {
    fn new(four: [Point; 4]) -> Points {
        let never_if = |is: bool| if is { NEVER } else { 0.0 };
        let centre = (four[0].position + four[2].position) / 2.0;
        let ranges = four.map(|point| point.position.distance(centre) + TOP_SPEED * point.ticks);
        Points {
            x: four.map(|point| point.position.x),
            y: four.map(|point| point.position.y),
            running: four.map(|point| (point.ticks - 1.0).max(0.0)),
            height: four.map(|point| never_if(point.is_high)),
            area: four.map(|point| never_if(point.position.distance(THEIR_GOAL) < AREA_RADIUS - REACH)),
            centre,
            radius_squared: (ranges.into_iter().fold(0.0, f32::max) + REACH + CLEAR).powi(2),
        }
    }
}

/// `f32::min` would spend time on NaN.
#[inline(always)]
fn least(a: f32, b: f32) -> f32 {
    if b < a { b } else { a }
}

/// Where a ball is that would be here but for the walls.
fn bounced(point: Vec2) -> Vec2 {
    let fold = |at: f32, wall: f32| if at.abs() > wall { (wall - 0.8 * (at.abs() - wall)).copysign(at) } else { at };
    Vec2::new(fold(point.x, HALF_LENGTH - 8.0), fold(point.y, HALF_WIDTH - 8.0))
}
