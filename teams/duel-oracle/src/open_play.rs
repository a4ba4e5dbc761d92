//! What a plan is worth in football and basket, where both players go for the ball.

use touchline_sdk::duel::{Command, LEFT, Mode, RIGHT, View, World};

use crate::plan::Plan;

/// How long the players are followed, and then the ball alone.
const PLAYED: u32 = 55;
const FLOWN: u32 = 45;
/// A goal is worth this share of one that comes a tick sooner, since the far future is mostly guesswork.
const PATIENCE: f32 = 0.985;
const GOAL: f32 = 100.0;

pub fn worth(mut plan: Plan, view: &View) -> f32 {
    let (mut world, mut theirs, mut weight, mut sum) = (view.world(), Plan::CHASE, 1.0, 0.0);
    for _ in 0..PLAYED {
        let commands = [reply(&mut theirs, &world), plan.follow(&world.players[RIGHT], &world)];
        if let Some(scorer) = world.step(&commands).scorer {
            return sum + weight * if scorer == RIGHT { GOAL } else { -GOAL };
        }
        weight *= PATIENCE;
        sum += weight * advantage(&world) / PLAYED as f32;
    }
    sum + weight * (advantage(&world) + prospect(world))
}

/// What the opponent is expected to do.
#[inline]
fn reply(plan: &mut Plan, world: &World) -> Command {
    let seen = world.mirrored();
    let (them, ball) = (&seen.players[RIGHT], seen.ball.position + seen.ball.velocity * 0.12);
    let jump = (ball.x - them.position.x).abs() < 1.0 && (0.6..3.0).contains(&(ball.y - them.position.y));
    Command { jump, ..plan.follow(them, &seen) }.mirrored()
}

/// It is good to have the ball at their end, to be behind it, and to be nearer to it than they are.
#[inline]
fn advantage(world: &World) -> f32 {
    let [them, me] = world.players.map(|player| player.position.x);
    let ball = world.ball.position.x + 0.2 * world.ball.velocity.x;
    let (nearer, beaten) = ((them - ball).abs() - (me - ball).abs(), (ball - me).max(0.0));
    if world.mode == Mode::Football {
        0.5 * (nearer - ball) - 2.0 * beaten + (them - ball).max(0.0)
    } else {
        nearer - beaten - 0.2 * ball
    }
}

/// A ball that would go in by itself counts for less the more time there is to get to it.
fn prospect(mut world: World) -> f32 {
    let Some(ticks) = (1..=FLOWN).find(|_| world.ball.fly(world.mode)) else { return 0.0 };
    let x = world.ball.position.x;
    let (defender, sign) = if x < 0.0 { (LEFT, 1.0) } else { (RIGHT, -1.0) };
    let stretch = ((world.players[defender].position.x - x).abs() + 1.0) / (0.2 * ticks as f32 + 1.0);
    sign * 0.7 * GOAL * stretch.min(1.0)
}
