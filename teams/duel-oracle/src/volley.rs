//! What a plan is worth in volley. A good opponent returns any ordinary ball, so the aim is to set the ball up near
//! the net, and then to send it where they cannot be in time.

use touchline_sdk::duel::{Ball, Command, LEFT, Mode, RIGHT, STANDING, View, WALL, World};

use crate::plan::{Plan, home};

const PLAYED: u32 = 55;
const FLOWN: u32 = 130;
const POINT: f32 = 100.0;
/// Where a ball should come down to be attacked, and how long that needs on the clock.
const SET_AT: f32 = 0.9;
const TICKS_TO_ATTACK: u32 = 70;

pub fn worth(mut plan: Plan, view: &View) -> f32 {
    let mut world = view.world();
    let mut clock = if world.ball.position.x > 0.0 { view.ticks_to_whistle } else { u32::MAX };
    let (is_ours, mut struck) = (world.ball.position.x > 0.0, 0);
    for tick in 0..PLAYED {
        let happened = world.step(&[defence(&world), plan.follow(&world.players[RIGHT], &world)]);
        let later = tick as f32 / 2.0;
        match happened.scorer {
            Some(RIGHT) => return POINT - later,
            Some(_) => return later - POINT,
            None if world.ball.position.x > 0.0 && tick + 1 >= clock => return -POINT,
            None if world.ball.position.x < 0.0 => clock = u32::MAX,
            None => {}
        }
        let is_met = happened.deeds[LEFT].touched || world.players[LEFT].reaches(world.ball.position, Mode::Volley);
        if is_met && world.ball.position.x < 0.0 && (tick > 0 || view.ball.position.x < 0.0) {
            return returned(&world) + if is_ours { haste(tick - struck) } else { 0.0 };
        }
        if world.ball.position.x > 0.0 {
            struck = tick;
        }
    }
    let ticks = (1..=FLOWN).find(|_| world.ball.fly(Mode::Volley)).unwrap_or(FLOWN);
    let x = world.ball.position.x;
    if x < 0.0 {
        return returned(&world);
    }
    let stretch = ((world.players[RIGHT].position.x - x).abs() + 1.0) / (0.4 * ticks as f32 + 1.0);
    let danger = 0.7 * POINT * stretch.min(1.0).powi(2);
    let has_time = clock > PLAYED + ticks + TICKS_TO_ATTACK;
    (if has_time { 12.0 - 2.0 * (x - SET_AT).abs() } else { -20.0 }) - danger
}

/// A ball that they must meet so few ticks after it crosses the net may well beat them.
fn haste(ticks: u32) -> f32 {
    (60.0 - 2.5 * ticks as f32).max(0.0)
}

/// Once the ball is theirs, all that matters is to be ready.
fn returned(world: &World) -> f32 {
    let me = &world.players[RIGHT];
    STANDING - me.position.y - (me.position.x - home(Mode::Volley)).abs()
}

/// They run to where the ball will come down.
#[inline]
fn defence(world: &World) -> Command {
    let (them, Ball { position, velocity, .. }) = (&world.players[LEFT], world.ball);
    let gravity = Mode::Volley.arena().gravity;
    let seconds =
        (velocity.y + (velocity.y * velocity.y + 2.0 * gravity * (position.y + 3.0).max(0.0)).sqrt()) / gravity;
    let x = position.x + velocity.x * seconds;
    let target = if position.x < 0.6 && x < 0.0 { x.max(-WALL) } else { them.position.x };
    Command { horizontal: 5.0 * (target - them.position.x) - 0.1 * them.velocity.x, sprint: true, ..Command::default() }
}
