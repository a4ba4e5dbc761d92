use bytemuck::{Pod, Zeroable};

use super::ball::{Ball, BallModel};
use super::pitch::{BALL_TOP_SPEED, HARDEST_KICK, HARDEST_LIFT, LOFT, SQUAD};
use super::strategy::Strategy;
use super::vec2::Vec2;

/// What a team tells one player for one tick, in the packed layout of `docs/contract.md`.
///
/// Any bytes are a valid command: numbers out of range are clamped, and a run or an action with a
/// number that is not finite is ignored.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Command {
    /// A direction, of any length.
    pub run: Vec2,
    /// The share of top speed.
    pub effort: f32,
    aim: Vec2,
    power: f32,
    action: u8,
    strategy: u8,
    unused: [u8; 2],
}

pub type Commands = [Command; SQUAD];

/// What to do if the ball is in reach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Kick(Kick),
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kick {
    pub direction: Vec2,
    /// The share of the hardest kick, or of the hardest lift.
    pub power: f32,
    pub lift: bool,
}

const KICK: u8 = 1;
const LIFT: u8 = 2;
const STOP: u8 = 3;

/// A player slows down within this distance of where it is going. A power of two, so that SDKs
/// which compute in `f64` arrive at the same effort.
const BRAKING_DISTANCE: f32 = 16.0;

impl Command {
    pub fn running(run: Vec2, effort: f32) -> Command {
        Command { run, effort, ..Command::default() }
    }

    /// Runs flat out from `from`, easing off so as to come to rest at `to`.
    pub fn arriving(from: Vec2, to: Vec2) -> Command {
        let run = to - from;
        Command::running(run, (run.x.abs().max(run.y.abs()) / BRAKING_DISTANCE).min(1.0))
    }

    pub fn with_action(self, action: Action) -> Command {
        match action {
            Action::Stop => Command { action: STOP, ..self },
            Action::Kick(Kick { direction, power, lift }) => {
                Command { aim: direction, power, action: if lift { LIFT } else { KICK }, ..self }
            }
        }
    }

    pub fn with_strategy(self, strategy: Strategy) -> Command {
        Command { strategy: strategy.code(), ..self }
    }

    /// The same run and kick, in the other team's frame.
    #[inline]
    pub fn mirrored(self) -> Command {
        Command { run: -self.run, aim: -self.aim, ..self }
    }

    #[inline]
    pub fn action(&self) -> Option<Action> {
        let kick = Kick { direction: self.aim, power: self.power, lift: self.action == LIFT };
        match self.action {
            KICK | LIFT if kick.is_possible() => Some(Action::Kick(kick)),
            STOP => Some(Action::Stop),
            _ => None,
        }
    }

    #[inline]
    pub fn strategy(&self) -> Option<Strategy> {
        Strategy::from_code(self.strategy)
    }
}

impl Kick {
    pub fn is_possible(&self) -> bool {
        self.direction.is_finite() && self.direction != Vec2::ZERO && self.power.is_finite()
    }

    /// The ball just after this kick, by a player with the velocity `run`. One that is not possible
    /// leaves it as it is.
    pub fn strike(&self, ball: Ball, run: Vec2, model: &BallModel) -> Ball {
        if !self.is_possible() {
            return ball;
        }
        let hardest = if self.lift { HARDEST_LIFT } else { HARDEST_KICK };
        let speed = (self.power.clamp(0.0, 1.0) * hardest / model.mass).min(BALL_TOP_SPEED);
        let climb = if self.lift { speed * LOFT + 0.0 } else { 0.0 };
        let direction = self.direction.unit();
        let spin = model.effects.as_ref().map_or(0.0, |effects| effects.spin(direction, run));
        Ball { climb, spin, ..Ball::rolling(ball.position, direction * speed) }
    }
}
