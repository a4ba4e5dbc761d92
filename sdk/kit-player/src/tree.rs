//! A decision tree as a team: it is evaluated for each player, and its `data` becomes the command.

use touchline_kit::keys::{DataKey, StateKey};
use touchline_kit::tree::{Machine, Program, Told};
use touchline_sdk::host::explain;
use touchline_sdk::prelude::*;

use crate::knowledge::Knowledge;

pub struct Trees {
    machine: Machine<'static>,
    state_keys: Vec<StateKey>,
    /// For each [`DataKey`], its place in the program's data.
    places: Vec<Option<usize>>,
    told: [Told; 4],
    pub advised: [Option<Strategy>; 4],
}

impl Trees {
    pub fn new(program: Program) -> Trees {
        let program: &Program = Box::leak(Box::new(program));
        let state_keys = program.state_keys.iter().map(|key| StateKey::named(key).expect("`build` checked the keys"));
        Trees {
            machine: Machine::new(program),
            state_keys: state_keys.collect(),
            places: DataKey::NAMED.iter().map(|(name, _)| program.place_of(name)).collect(),
            told: Default::default(),
            advised: [None; 4],
        }
    }

    pub fn command(&mut self, view: &View, me: &Player) -> Command {
        let knowledge = Knowledge { view, me, advice: self.advised[me.number] };
        self.machine.evaluate(|key| knowledge.value(self.state_keys[key]).into());
        if let Some(path) = self.told[me.number].news(&self.machine) {
            explain(me.number as u8, &path);
        }
        let get = |key: DataKey| Some(self.machine.data()[self.places[key as usize]?]? as f32);
        if is_on(get(DataKey::Log)) {
            log!("player {}: {}", me.number, self.machine.in_words());
        }
        let command = match (strategy(get(DataKey::Strategy)), run(me, get)) {
            (Some(strategy), Some(run)) => me.follow(strategy).with_run_of(run),
            (Some(strategy), None) => me.follow(strategy),
            (None, run) => run.unwrap_or(me.stand()),
        };
        let command = with_touch(command, view.ball.position, get);
        strategy(get(DataKey::Report)).map_or(command, |strategy| command.reporting(strategy))
    }
}

fn run(me: &Player, get: impl Fn(DataKey) -> Option<f32>) -> Option<Command> {
    let pair = |x, y, otherwise: Vec2| match (get(x), get(y)) {
        (None, None) => None,
        (x, y) => Some(Vec2::new(x.unwrap_or(otherwise.x), y.unwrap_or(otherwise.y))),
    };
    let effort = get(DataKey::Effort);
    match (pair(DataKey::GoToX, DataKey::GoToY, me.position), effort) {
        (Some(target), None) => Some(me.run_to(target)),
        (Some(target), Some(effort)) => Some(me.run(target - me.position, effort)),
        (None, _) => Some(me.run(pair(DataKey::MoveX, DataKey::MoveY, Vec2::ZERO)?, effort.unwrap_or(1.0))),
    }
}

fn with_touch(command: Command, ball: Vec2, get: impl Fn(DataKey) -> Option<f32>) -> Command {
    let direction =
        Vec2::new(get(DataKey::AimX).unwrap_or(THEIR_GOAL.x), get(DataKey::AimY).unwrap_or(THEIR_GOAL.y)) - ball;
    let power = get(DataKey::Power).unwrap_or(1.0);
    let touches = [DataKey::Stop, DataKey::Lift, DataKey::Pass, DataKey::Kick];
    match touches.into_iter().find(|&key| is_on(get(key))) {
        Some(DataKey::Stop) => command.stop(),
        Some(DataKey::Lift) => command.kick(Kick::lifted(direction, power)),
        Some(DataKey::Pass) => command.kick(Kick::pass(direction)),
        Some(_) => command.kick(Kick::ground(direction, power)),
        None if get(DataKey::Kick).is_some() => command.leave_ball(),
        None => command,
    }
}

fn is_on(value: Option<f32>) -> bool {
    value.is_some_and(|value| value != 0.0)
}

fn strategy(code: Option<f32>) -> Option<Strategy> {
    Strategy::ALL.get((code? as usize).checked_sub(1)?).copied()
}
