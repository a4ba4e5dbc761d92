//! Each rule of `docs/gridiron.md`, with its numbers written out again.

mod plays;
mod rounds;
mod senses;

use touchline_gridiron::{End, Play, Vec2};

const NORTH: Vec2 = Vec2::new(0.0, -1.0);

/// The formation, with the defence out of the way in the far end zone.
fn open_field() -> Play {
    let mut play = Play::start([0.0; 11]);
    play.defence.iter_mut().for_each(|defender| defender.position = Vec2::new(50.0, 109.0));
    play
}

/// Only the runner moves.
fn run(play: &mut Play, direction: Vec2) -> Option<End> {
    let mut offence = [Vec2::ZERO; 7];
    offence[0] = direction;
    play.step(&offence, &[Vec2::ZERO; 11])
}

#[track_caller]
fn assert_near(actual: f32, expected: f32) {
    assert!((actual - expected).abs() < 1e-4, "{actual} is not {expected}");
}
