//! Playing a world on to its next touch, and what it is worth then.

use touchline_sdk::prelude::*;

use crate::judge::{self, Rated, on_the_ball};
use crate::shape::Shape;
use crate::weights::Weights;

/// A run is aimed again after so many ticks.
const STRIDE: u32 = 6;
/// A ball that nobody has reached by then is judged where it lies.
const LONGEST: u32 = 120;
/// How much a roll-out of a later touch is believed, beside one look at it.
const TRUST: f32 = 0.8;

pub struct Mind {
    pub weights: Weights,
    /// The kicks that are tried at a touch of the future, at one of theirs that we defend, and at ours now.
    pub coarse: Vec<Kick>,
    pub feared: Vec<Kick>,
    pub fine: Vec<Kick>,
}

impl Default for Mind {
    fn default() -> Mind {
        Mind { weights: Weights::default(), coarse: judge::fan(16), feared: judge::fan(24), fine: judge::fan(36) }
    }
}

impl Mind {
    pub fn shape(&self, world: &World) -> Shape {
        world.imagine(|view| Shape::of(view, &self.weights))
    }

    /// Everybody runs by the shape, until somebody can play the ball or it is in.
    pub fn next_touch(&self, start: &World, mut shape: Shape) -> World {
        let (mut world, mut due) = (*start, start.tick as f32 + shape.ticks + 2.0);
        while world.tick < start.tick + LONGEST {
            world = world.roll_out(&running(&world, &shape, STRIDE).until_in_reach());
            if world.goal != 0 || can_play(&world.us, &world) || can_play(&world.them, &world) {
                break;
            }
            if world.tick as f32 > due {
                shape = self.shape(&world);
                due = world.tick as f32 + shape.ticks + 2.0;
            }
        }
        world
    }

    /// What a world at a touch is worth to us. Our own touches are followed for `depth` more.
    pub fn value(&self, world: &World, depth: u32) -> f32 {
        let (weights, ball) = (&self.weights, world.ball.position);
        match (can_play(&world.us, world), can_play(&world.them, world)) {
            _ if world.goal != 0 => world.goal as f32,
            (true, false) => {
                let rated = world.imagine(|view| self.options(view, &self.coarse));
                let now = weights.best_value(&rated);
                let best = shortlist(rated, 1).pop().filter(|_| depth > 0 && now < 0.95);
                best.map_or(now, |best| now + TRUST * (self.follow(world, &best, depth - 1).0 - now))
            }
            (false, true) => -weights.best_value(&world.imagine_as_them(|view| self.options(view, &self.coarse))),
            _ => (weights.worth(ball) - weights.worth(-ball)) / 2.0,
        }
    }

    /// The kicks of whoever is on the ball.
    pub fn options(&self, view: &View, fan: &[Kick]) -> Vec<Rated> {
        self.weights.rate(on_the_ball(view), &judge::with_aimed(fan, view))
    }

    /// What a kick comes to, and the runs to make as it is struck.
    pub fn follow(&self, world: &World, rated: &Rated, depth: u32) -> (f32, [Vec2; 4]) {
        let (player, kick) = (rated.player, world.run_to(rated.player, rated.next).kick(rated.kick));
        let after = world.roll_out(&coasting(world).command(player, kick));
        let shape = self.shape(&after);
        let value = self.value(&self.next_touch(&after, shape), depth);
        // The roll-out is of one opponent among many, so a near thing stays a risk.
        (value.min(rated.lost + rated.odds * (value - rated.lost)), shape.ours)
    }
}

/// The best so many, leaving out any that would end much where a better one does.
pub fn shortlist(mut rated: Vec<Rated>, count: usize) -> Vec<Rated> {
    let mut chosen = Vec::with_capacity(count);
    while chosen.len() < count {
        let Some(&best) = rated.iter().max_by(|a, b| a.value.total_cmp(&b.value)) else { break };
        chosen.push(best);
        if chosen.len() < count {
            rated.retain(|other| other.next.distance(best.next) > 60.0 / (count as f32).sqrt());
        }
    }
    chosen
}

/// A tick on which everybody goes on as they were, having seen nothing yet.
pub fn coasting(world: &World) -> Plan {
    let bodies = world.us.iter().chain(&world.them).enumerate();
    bodies.fold(Plan::new(1), |plan, (number, body)| {
        plan.command(number, world.run_to(number, body.position + body.velocity * 6.0))
    })
}

fn running(world: &World, shape: &Shape, ticks: u32) -> Plan {
    let mut plan = Plan::new(ticks);
    for number in 0..4 {
        plan = plan.command(number, world.run_to(number, shape.ours[number]));
        plan = plan.command(4 + number, world.run_to(4 + number, shape.theirs[number]));
    }
    plan
}

pub fn can_play(squad: &[Body; 4], world: &World) -> bool {
    let reaches = |body: &Body| {
        let offset = body.position - world.ball.position;
        body.wait == 0.0 && offset.dot(offset) <= REACH * REACH
    };
    world.ball.height <= REACH_HEIGHT && squad.iter().any(reaches)
}
