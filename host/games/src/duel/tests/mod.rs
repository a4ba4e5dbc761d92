//! Each rule of `docs/duel.md`, with its numbers written out again.

mod ball;
mod knowledge;
mod players;
mod points;

use touchline_duel::{Ball, Command, Happened, Mode, Player, Vec2, World};

const STILL: Command =
    Command { horizontal: 0.0, vertical: 0.0, sprint: false, jump: false, kick: false, lift: false, stop: false };

/// Our player stands at x = 3 and faces −x. The other and the ball are out of the way.
fn world(mode: Mode) -> World {
    World { mode, ball: ball([-3.0, 4.0], [0.0, 0.0]), players: [-5.0, 3.0].map(Player::standing_at) }
}

fn ball([x, y]: [f32; 2], [across, up]: [f32; 2]) -> Ball {
    Ball { position: Vec2::new(x, y), velocity: Vec2::new(across, up), spin: 0.0 }
}

/// Our player gives one command for so many ticks, and this is how it is afterwards.
fn hold(world: &mut World, command: Command, ticks: u32) -> Player {
    (0..ticks).for_each(|_| _ = press(world, command));
    world.players[1]
}

fn press(world: &mut World, command: Command) -> Happened {
    world.step(&[STILL, command])
}

#[track_caller]
fn assert_near<const COUNT: usize>(actual: [f32; COUNT], expected: [f32; COUNT]) {
    assert!(
        actual.iter().zip(expected).all(|(one, other)| (one - other).abs() < 2e-3),
        "{actual:?} is not {expected:?}"
    );
}

fn parts(Vec2 { x, y }: Vec2) -> [f32; 2] {
    [x, y]
}
