//! Where to run while the ball is loose. A player's target is moved at random, and stays moved if the next touch is
//! then better for us.

use std::f32::consts::TAU;

use touchline_sdk::prelude::*;

use crate::future::{Mind, can_play};
use crate::judge;
use crate::shape::Shape;
use crate::threats::{Cover, Threats};

/// So many runs are tried against a touch of theirs, each time that it thinks as hard as usual.
const TRIALS: f32 = 25.0;

type Targets = [Vec2; 4];

#[derive(Default)]
pub struct Runs {
    targets: Option<Targets>,
    /// Where the ball's path ended when they were chosen. If that changes, so has everything.
    ball_end: Vec2,
    /// The tick on which to think again.
    due: u32,
}

/// What a search of runs starts from.
struct Search<'a> {
    mind: &'a Mind,
    world: World,
    shape: Shape,
}

impl Runs {
    pub fn targets(&mut self, mind: &Mind, view: &View) -> Targets {
        let kept = self.targets.filter(|_| self.ball_end == view.ball.flight.end);
        if let Some(targets) = kept.filter(|_| view.tick < self.due) {
            return targets;
        }
        let shape = Shape::of(view, &mind.weights);
        let (search, think) = (Search { mind, world: view.world(), shape }, mind.weights.think);
        // The first steps count most.
        let effort = if kept.is_some() { 1.0 } else { 3.0 };
        let touch = mind.next_touch(&search.world, shape);
        let targets = if touch.goal == 0 && can_play(&touch.them, &touch) && !can_play(&touch.us, &touch) {
            search.defend(&touch, kept, (TRIALS * think * effort) as u32)
        } else {
            // These trials are dear, and the shape attacks well enough as it is.
            search.attack(kept, ((think - 1.0) * effort) as u32)
        };
        let wait = (shape.ticks / 4.0).max(3.0) as u32;
        *self = Runs { targets: Some(targets), ball_end: view.ball.flight.end, due: view.tick + wait };
        targets
    }
}

impl Search<'_> {
    /// Each trial is a roll-out.
    fn attack(&self, kept: Option<Targets>, trials: u32) -> Targets {
        if trials == 0 {
            return self.shape.ours;
        }
        let value = |ours: Targets| {
            let touch = self.mind.next_touch(&self.world, Shape { ours, ..self.shape });
            (self.mind.value(&touch, 0) - self.straying(&ours), ours)
        };
        let better = |a: (f32, _), b: (f32, _)| if b.0 > a.0 { b } else { a };
        let start = kept.into_iter().map(value).fold(value(self.shape.ours), better);
        (0..trials).fold(start, |best, _| better(best, value(self.moved(best.1).1))).1
    }

    /// Their touch hardly depends on our runs, so a trial need only put one player where it would be by then.
    fn defend(&self, touch: &World, kept: Option<Targets>, trials: u32) -> Targets {
        let (weights, ticks) = (&self.mind.weights, touch.tick - self.world.tick);
        let threats =
            touch.imagine_as_them(|view| Threats::new(view, &judge::with_aimed(&self.mind.feared, view), weights));
        let cover = |player: usize, target, cover: &mut Cover| {
            threats.cover(&arriving(self.world.us[player], target, ticks, player == 0), player == 0, cover);
        };
        let mut targets = kept.unwrap_or(self.shape.ours);
        let (mut covers, mut tried) = (<[Cover; 4]>::default(), Cover::default());
        covers.iter_mut().enumerate().for_each(|(player, each)| cover(player, targets[player], each));
        let mut least = threats.value(covers.each_ref(), weights) + self.straying(&targets);
        for _ in 0..trials {
            let (player, moved) = self.moved(targets);
            cover(player, moved[player], &mut tried);
            let mut all = covers.each_ref();
            all[player] = &tried;
            let value = threats.value(all, weights) + self.straying(&moved);
            if value < least {
                (least, targets) = (value, moved);
                std::mem::swap(&mut covers[player], &mut tried);
            }
        }
        targets
    }

    /// The same targets but for one player's, and who that is. The keeper is left alone while the ball is in their half.
    fn moved(&self, mut targets: Targets) -> (usize, Targets) {
        let bits = random();
        let (first, byte) = (usize::from(self.shape.touch.x > 0.0), |at: usize| bits.to_le_bytes()[at]);
        let player = first + usize::from(byte(0)) % (4 - first);
        let step = Vec2::from_angle(f32::from(byte(1)) * (TAU / 256.0)) * (0.3 + f32::from(byte(2)) / 256.0);
        let range = 20.0 + TOP_SPEED * self.shape.ticks;
        targets[player] = match byte(3) % 8 {
            0 => self.shape.ours[player],
            1 => self.shape.touch + step * 40.0,
            2 | 3 => self.world.us[player].position + step * range,
            4 | 5 => targets[player] + step * 40.0,
            _ => targets[player] + step * 12.0,
        };
        (player, targets)
    }

    /// The shape knows what the touch after next needs, which the search does not.
    fn straying(&self, targets: &Targets) -> f32 {
        let weights = &self.mind.weights;
        let [keeper, a, b, c] = [0, 1, 2, 3].map(|player| targets[player].distance(self.shape.ours[player]) / 100.0);
        weights.keeper_stray * keeper + weights.stray * (a + b + c)
    }
}

/// About how a player will be after running to a target for so long.
fn arriving(mut body: Body, target: Vec2, ticks: u32, is_keeper: bool) -> Body {
    let within = |vector: Vec2, most: f32| vector * (most / vector.length().max(most));
    let steps = ticks.min(6);
    let stride = ticks as f32 / steps as f32;
    for _ in 0..steps {
        let wanted = within((target - body.position) / stride.max(16.0 / TOP_SPEED), TOP_SPEED);
        let change = within(wanted - body.velocity, ACCELERATION * stride);
        let lag = (change.length() / ACCELERATION - 1.0).max(0.0) / 2.0;
        body.velocity = body.velocity + change;
        body.position = body.position + body.velocity * stride - change * lag;
    }
    body.position = Vec2::new(body.position.x.clamp(-488.0, 488.0), body.position.y.clamp(-288.0, 288.0));
    if !is_keeper && body.position.distance(OUR_GOAL) < AREA_RADIUS {
        body.position = OUR_GOAL.toward(body.position, AREA_RADIUS);
    }
    body
}
