//! What gridiron's impulses sense, and the drills of game-102.

use touchline_impulse::{Drill, Example, Keys, Percept, octant};
use touchline_vec2::Vec2;

use crate::field::{LENGTH, WIDTH};
use crate::play::Play;

/// The usual distance at which nearness falls to 0: the square root of 150.
pub const RANGE: f32 = 12.247_449;

const NONE: Keys = [0.0; 4];
const U: Keys = [1.0, 0.0, 0.0, 0.0];
const R: Keys = [0.0, 1.0, 0.0, 0.0];
const D: Keys = [0.0, 0.0, 1.0, 0.0];
const L: Keys = [0.0, 0.0, 0.0, 1.0];
const UR: Keys = [1.0, 1.0, 0.0, 0.0];
const UL: Keys = [1.0, 0.0, 0.0, 1.0];
const DR: Keys = [0.0, 1.0, 1.0, 0.0];
const DL: Keys = [0.0, 0.0, 1.0, 1.0];

/// What an impulse looks for. No player senses itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    /// The runner carries it.
    Ball,
    /// Where the runner is.
    Runner,
    /// Held or not.
    Blockers,
    /// Held or not.
    Defenders,
    /// Those who are not held.
    FreeDefenders,
    /// The nearest point of each.
    Sidelines,
    /// Three flags: x > 52, x < 1 and y > 100.
    Bounds,
}

/// The original's impulses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standard {
    /// Toward the ball.
    SeekBall,
    /// Toward the runner.
    SeekRunner,
    /// Toward a free defender, and otherwise north.
    Block,
    /// North, stepping aside from free defenders.
    RunForYards,
    /// Back from a sideline, and out of our own end zone.
    KeepInBounds,
}

impl Sense {
    /// Each in order, with its name in a YAML file.
    pub const NAMED: [(&str, Sense); 7] = [
        ("ball", Sense::Ball),
        ("runner", Sense::Runner),
        ("blockers", Sense::Blockers),
        ("defenders", Sense::Defenders),
        ("free-defenders", Sense::FreeDefenders),
        ("sidelines", Sense::Sidelines),
        ("bounds", Sense::Bounds),
    ];

    /// What each of its numbers says, if they are not octants.
    pub fn flags(self) -> &'static [&'static str] {
        if self == Sense::Bounds { &["x > 52", "x < 1", "y > 100"] } else { &[] }
    }

    /// For each octant around `from`, 1 − distance² / `range`² of the nearest thing in it; or else the flags.
    pub fn perceive(self, range: f32, play: &Play, from: Vec2) -> Percept {
        let mut percept = [0.0_f32; 8];
        let mut notice = |place: Vec2| {
            let offset = place - from;
            if offset != Vec2::ZERO {
                let near = &mut percept[octant(offset.x, offset.y)];
                *near = near.max(1.0 - offset.dot(offset) / (range * range));
            }
        };
        match self {
            Sense::Ball | Sense::Runner => notice(play.runner().position),
            Sense::Blockers => play.blockers().iter().for_each(|one| notice(one.position)),
            Sense::Defenders => play.defence.iter().for_each(|one| notice(one.position)),
            Sense::FreeDefenders => play.defence.iter().filter(|one| !one.is_held).for_each(|one| notice(one.position)),
            Sense::Sidelines => {
                // A line's nearest point is on the border of two octants, and is seen in both.
                for (x, aside) in [(0.0, -0.01), (0.0, 0.01), (WIDTH, -0.01), (WIDTH, 0.01)] {
                    notice(Vec2::new(x, from.y + aside));
                }
            }
            Sense::Bounds => {
                percept[..3].copy_from_slice(&[from.x > 52.0, from.x < 1.0, from.y > LENGTH].map(f32::from))
            }
        }
        percept
    }
}

impl Standard {
    /// Each, with its name in a YAML file.
    pub const NAMED: [(&str, Standard); 5] = [
        ("seek-ball", Standard::SeekBall),
        ("seek-runner", Standard::SeekRunner),
        ("block", Standard::Block),
        ("run-for-yards", Standard::RunForYards),
        ("keep-in-bounds", Standard::KeepInBounds),
    ];

    /// What it looks for, and how it is taught to react.
    pub fn lesson(self) -> (Sense, Drill) {
        let seek = || table(NONE, &[U, UL, L, DL, DR, R, UR, U], &[1.0, 0.5]);
        match self {
            Standard::SeekBall => (Sense::Ball, seek()),
            Standard::SeekRunner => (Sense::Runner, seek()),
            Standard::Block => (Sense::FreeDefenders, table(U, &[U, UL, L, D, D, R, UR, U], &[1.0])),
            Standard::RunForYards => {
                let mut drill = table(U, &[R, UR, U, U, U, U, UL, L], &[1.0]);
                drill.0.extend([
                    Example { percept: [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5], keys: R },
                    Example { percept: [0.5, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0], keys: L },
                    Example { percept: [1.0, 0.5, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0], keys: R },
                    Example { percept: [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5, 1.0], keys: L },
                ]);
                (Sense::FreeDefenders, drill)
            }
            Standard::KeepInBounds => (Sense::Bounds, table(NONE, &[L, R, U], &[1.0])),
        }
    }
}

/// A row for sensing nothing, and one for each number alone at each strength.
fn table(nothing: Keys, alone: &[Keys], strengths: &[f32]) -> Drill {
    let mut rows = vec![Example { percept: [0.0; 8], keys: nothing }];
    for &strength in strengths {
        for (at, &keys) in alone.iter().enumerate() {
            rows.push(Example { percept: std::array::from_fn(|other| if other == at { strength } else { 0.0 }), keys });
        }
    }
    Drill(rows)
}
