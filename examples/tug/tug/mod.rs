//! Tug of war. On each tick a team pulls or rests, and the flag on the rope moves toward the stronger pull.

use std::borrow::Borrow;

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use touchline_match::scene::{Area, Backdrop, Caption, Ink, Scene, Shape};
use touchline_match::{About, Ending, Game, Never, NoOptions, Referee, Setup, Side, Statistic, Stream};
use touchline_sandbox::binding::Api;
use touchline_sandbox::{Bundled, Hosted};

/// A team scores by pulling the flag this far toward its own end.
const LINE: i32 = 30;

#[derive(Clone, Serialize, Deserialize)]
pub struct Tug {
    /// How far the flag is to the right of the middle.
    flag: i32,
    breath: [i32; 2],
    pulls: [u32; 2],
    /// Each end draws from its own stream, so that neither is luckier.
    footing: [Stream; 2],
    full_breath: i32,
    /// A pull moves the flag by 1 up to this, at random.
    best_pull: u32,
    recovery: i32,
}

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// How many pulls a fresh team has in it.
    breath: u8,
}

/// What a team knows, the same way round from either end.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct View {
    /// How far the flag is toward our end.
    lead: i32,
    breath: i32,
}

impl Game for Tug {
    const ABOUT: &About = &About {
        name: "tug",
        summary: "a tug of war, in which pulling costs breath",
        modes: &["grass", "mud"],
        versions: &[1, 2],
        tick_rate: 20,
        ending: Ending::FirstTo,
        goals: 3,
        ticks: |goals| goals.saturating_mul(600),
        statistics: &[Statistic::count("pulls", "Pulls")],
    };

    type Options = Options;
    type TeamOptions = NoOptions;
    type View = View;
    /// An odd number pulls, and an even one rests.
    type Command = u8;
    type Input = Never;
    type Event = Never;

    fn start(setup: &Setup<Tug>, _: &mut Referee<Never>) -> Tug {
        let full_breath = setup.options.breath.into();
        Tug {
            flag: 0,
            breath: [full_breath; 2],
            pulls: [0; 2],
            footing: Side::BOTH.map(|side| setup.luck.at_end("footing", side)),
            full_breath,
            best_pull: if setup.rules.mode.as_deref() == Some("mud") { 6 } else { 3 },
            recovery: if setup.rules.version == 1 { 1 } else { 2 },
        }
    }

    fn observe(&self, side: Side, _: &Referee<Never>) -> impl Borrow<View> {
        View { lead: self.flag * toward(side), breath: self.breath[side] }
    }

    fn step(&mut self, commands: &[u8; 2], referee: &mut Referee<Never>) {
        for side in Side::BOTH {
            if commands[side] % 2 == 1 && self.breath[side] > 0 {
                self.flag += toward(side) * (1 + self.footing[side].below(self.best_pull) as i32);
                self.breath[side] -= 1;
                self.pulls[side] += 1;
            } else {
                self.breath[side] = (self.breath[side] + self.recovery).min(self.full_breath);
            }
        }
        referee.digest(bytemuck::bytes_of(&[self.flag, self.breath[0], self.breath[1]]));
        if let Some(scorer) = Side::BOTH.into_iter().find(|&side| self.flag * toward(side) >= LINE) {
            referee.goal(scorer);
            (self.flag, self.breath) = (0, [self.full_breath; 2]);
        }
    }

    fn backdrop(&self) -> Backdrop {
        let line = |x: i32| Shape::line([x as f32, -15.0], [x as f32, 15.0], Ink::Marking).marked(':');
        Backdrop { area: Area::Field { length: 110.0, width: 30.0 }, shapes: vec![line(-LINE), line(LINE)] }
    }

    fn scene(&self, _: &[u8; 2]) -> Scene {
        let at = |along: i32| [(self.flag + along) as f32, 0.0];
        let team = |side: Side| Shape::piece(at(20 * toward(side)), 3.0, ["L", "R"][side], Ink::of(side));
        let breath = |side: Side| Caption { ink: Ink::of(side), text: format!("Breath: {}", self.breath[side]) };
        let (rope, flag) =
            (Shape::line(at(-20), at(20), Ink::White).marked('='), Shape::piece(at(0), 1.5, "F", Ink::Ball));
        Scene { shapes: vec![rope, team(Side::Left), team(Side::Right), flag], captions: Side::BOTH.map(breath).into() }
    }

    fn statistics(&self, side: Side) -> Vec<(&'static str, i64)> {
        vec![("pulls", self.pulls[side].into())]
    }
}

impl Hosted for Tug {
    const APIS: &[Api<Tug>] = &[Api::packed("1.0.0")];
    const BUNDLED: &[Bundled] =
        &[Bundled { name: "heaver", about: "pulls until it is out of breath", bytes: include_bytes!("heaver.wasm") }];
}

impl Default for Options {
    fn default() -> Options {
        Options { breath: 10 }
    }
}

/// The sign of a step toward this side's end.
fn toward(side: Side) -> i32 {
    [-1, 1][side]
}
