//! A tick of `--trace`: what each team saw and answered, in its own frame.

use serde::Serialize;
use touchline_match::Side;

use super::ball::Fate;
use super::command::{Action, Command, Commands};
use super::strategy::Strategy;
use super::vec2::Vec2;
use super::view::{Interception, View};

#[derive(Serialize)]
pub struct Line {
    tick: u32,
    teams: [Turn; 2],
}

#[derive(Serialize)]
struct Turn {
    view: Seen,
    commands: [Told; 4],
    fuel: u64,
}

#[derive(Serialize)]
struct Seen {
    score: [u32; 2],
    ball: Ball,
    us: Vec<Player>,
    them: Vec<Player>,
}

#[derive(Serialize)]
struct Ball {
    position: Vec2,
    velocity: Vec2,
    height: f32,
    climb: f32,
    spin: f32,
    end: Vec2,
    ticks_to_end: u32,
    fate: Fate,
    last_touch: Option<usize>,
    ticks_to_nudge: u32,
}

#[derive(Serialize)]
struct Player {
    position: Vec2,
    velocity: Vec2,
    wait: f32,
    interception: Option<Interception>,
    ticks_to_end: f32,
    strategy: Option<Strategy>,
    sector: Option<u8>,
}

#[derive(Serialize)]
struct Told {
    run: Vec2,
    effort: f32,
    action: Option<&'static str>,
    direction: Option<Vec2>,
    power: Option<f32>,
    strategy: Option<Strategy>,
}

pub fn line(views: &[View; 2], commands: &[Commands; 2], fuel: [u64; 2]) -> Line {
    let teams = Side::BOTH.map(|side| Turn {
        view: seen(&views[side]),
        commands: commands[side].each_ref().map(told),
        fuel: fuel[side],
    });
    Line { tick: views[0].tick, teams }
}

fn seen(view: &View) -> Seen {
    let player = |number: usize| {
        let own = Some(number).filter(|number| View::US.contains(number));
        Player {
            position: view.position(number),
            velocity: view.velocity(number),
            wait: view.wait[number],
            interception: view.interception(number),
            ticks_to_end: view.ticks_to_end[number],
            strategy: own.and_then(|number| view.strategy(number)),
            sector: own.and_then(|number| view.order(number)).map(|(sector, _)| sector.into()),
        }
    };
    let flight = view.flight();
    let ball = Ball {
        position: view.ball.position,
        velocity: view.ball.velocity,
        height: view.ball.height,
        climb: view.ball.climb,
        spin: view.ball.spin,
        end: flight.end,
        ticks_to_end: flight.ticks,
        fate: flight.fate,
        last_touch: view.last_touch(),
        ticks_to_nudge: view.ticks_to_nudge,
    };
    Seen { score: view.score, ball, us: View::US.map(player).collect(), them: View::THEM.map(player).collect() }
}

fn told(command: &Command) -> Told {
    let (action, kick) = match command.action() {
        Some(Action::Kick(kick)) => (Some(if kick.lift { "lift" } else { "kick" }), Some(kick)),
        Some(Action::Stop) => (Some("stop"), None),
        None => (None, None),
    };
    let (direction, power) = kick.map(|kick| (kick.direction, kick.power)).unzip();
    Told { run: command.run, effort: command.effort, action, direction, power, strategy: command.strategy() }
}
