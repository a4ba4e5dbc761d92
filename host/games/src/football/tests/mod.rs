//! The rules on a training ground, and properties of whole matches.

mod effects;
mod knowledge;
mod model;
mod pictures;
mod properties;
mod rules;
mod steering;

use touchline_match::{Game, Luck, Seed, Side};

pub use self::effects::lopsided;
use super::forecast::Forecasts;
use super::lanes::Vec2s;
use super::state::{Chance, Incidents, State};
use super::{Action, Ball, BallModel, Command, Commands, Football, Kick, Models, Vec2, View};

pub static MODEL: BallModel = BallModel::STANDARD;

/// A match in which anything can be put anywhere. Places are as the left team sees them, and
/// players are numbered 0 to 7.
pub struct Ground {
    pub state: State,
    chance: Chance,
}

pub fn exact(physics: &BallModel) -> Models {
    Models { physics: physics.clone(), predictors: [physics.clone(), physics.clone()] }
}

pub fn at(x: f32, y: f32) -> Vec2 {
    Vec2::new(x, y)
}

pub fn kick(direction: Vec2, power: f32, lift: bool) -> Command {
    Command::default().with_action(Action::Kick(Kick { direction, power, lift }))
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

impl Ground {
    /// Everybody starts out of the way, along the top wall.
    pub fn new(ball: Vec2, velocity: Vec2) -> Ground {
        let (mut state, mut chance) = (State::default(), Chance::new(Luck::new(Seed::default())));
        state.kick_off(&mut chance);
        state.ball = Ball::rolling(ball, velocity);
        let aside =
            |number: usize| (number, at(if number < 4 { -480.0 } else { 210.0 } + 40.0 * number as f32, -285.0));
        Ground { state, chance }.with(&Vec::from_iter((0..8).map(aside)))
    }

    pub fn with(mut self, players: &[(usize, Vec2)]) -> Ground {
        for &(number, place) in players {
            let side = Side::BOTH[number / 4];
            let squad = &mut self.state.squads[side];
            let mut places = [0, 1, 2, 3].map(|player| squad.position.get(player));
            places[number % 4] = place.seen_from(side);
            squad.position = Vec2s::new(places);
        }
        self
    }

    pub fn position(&self, number: usize) -> Vec2 {
        self.view().position(number)
    }

    pub fn view(&self) -> View {
        self.views()[Side::Left]
    }

    pub fn views(&self) -> [View; 2] {
        let mut views = [View::new(&Football::ABOUT.standard_rules(), &MODEL); 2];
        super::knowledge::refresh(&mut views, &self.state, &Forecasts::new(self.state.ball, &exact(&MODEL)));
        views
    }

    /// One tick. Each command is in its own team's frame, and the others brake.
    pub fn step(&mut self, told: &[(usize, Command)]) -> Incidents {
        let mut commands = [Commands::default(); 2];
        for &(number, command) in told {
            commands[number / 4][number % 4] = command;
        }
        self.state.step(&commands, &MODEL, || self.chance.direction())
    }

    /// Gives the side that scored, if one did.
    pub fn repeat(&mut self, ticks: u32, told: &[(usize, Command)]) -> Option<Side> {
        (0..ticks).find_map(|_| self.step(told).scorer)
    }
}
