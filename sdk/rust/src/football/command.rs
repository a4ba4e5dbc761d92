use super::{Kick, Strategy, Vec2, tools};

/// What one player does on one tick: a run, and perhaps something to do if the ball is in reach.
///
/// Start from [`Player::run_to`](super::Player::run_to), or another of a player's methods.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Command {
    run: Vec2,
    effort: f32,
    aim: Vec2,
    power: f32,
    action: u8,
    strategy: u8,
    /// Where the ball is, for aiming at a point.
    ball: Vec2,
}

/// A command as the host reads it.
pub(super) type Packed = [u32; 7];

const NOTHING: u8 = 0;
const KICK: u8 = 1;
const LIFT: u8 = 2;
const STOP: u8 = 3;

impl Command {
    /// Shoots at a point as hard as possible.
    #[inline]
    pub fn kick_at(self, target: Vec2) -> Command {
        self.kick(Kick::ground(target - self.ball, 1.0))
    }

    /// Kicks so that the standard ball rolls a little way past a point, or as far toward it as it can.
    #[inline]
    pub fn pass_to(self, target: Vec2) -> Command {
        self.kick(Kick::pass(target - self.ball))
    }

    /// Chips toward a point as hard as possible.
    #[inline]
    pub fn lift_at(self, target: Vec2) -> Command {
        self.kick(Kick::lifted(target - self.ball, 1.0))
    }

    /// Makes exactly this kick or lift.
    #[inline]
    pub fn kick(self, kick: Kick) -> Command {
        Command { aim: kick.direction, power: kick.power, action: if kick.lift { LIFT } else { KICK }, ..self }
    }

    /// Traps the ball, which then has the player's velocity.
    #[inline]
    pub fn stop(self) -> Command {
        Command { action: STOP, ..self }
    }

    /// Leaves the ball alone.
    #[inline]
    pub fn leave_ball(self) -> Command {
        Command { action: NOTHING, ..self }
    }

    /// Runs as `other` does, and plays the ball as this one does.
    #[inline]
    pub fn with_run_of(self, other: Command) -> Command {
        Command { run: other.run, effort: other.effort, ..self }
    }

    /// Reports the player's strategy, for teammates and spectators. It changes nothing else.
    #[inline]
    pub fn reporting(self, strategy: Strategy) -> Command {
        Command { strategy: strategy as u8 + 1, ..self }
    }

    /// The same run and kick, as the other team sees the pitch.
    #[inline]
    pub fn mirrored(self) -> Command {
        Command { run: -self.run, aim: -self.aim, ball: -self.ball, ..self }
    }

    #[inline]
    pub(super) fn new(run: Vec2, effort: f32, ball: Vec2) -> Command {
        Command { run, effort, aim: Vec2::ZERO, power: 0.0, action: NOTHING, strategy: 0, ball }
    }

    /// Runs `run`, easing off so as to come to rest at its end.
    #[inline]
    pub(super) fn arriving(run: Vec2, ball: Vec2) -> Command {
        let (x, y) = (run.x.abs(), run.y.abs());
        // The host holds an effort to 1.
        Command::new(run, if x > y { x } else { y } / 16.0, ball)
    }

    pub(super) fn from_playbook(player: u8, strategy: Strategy, ball: Vec2) -> Command {
        let tools::Played([run_x, run_y, effort, aim_x, aim_y, power], [action, strategy, ..]) =
            tools::playbook(player, strategy);
        Command { run: Vec2::new(run_x, run_y), effort, aim: Vec2::new(aim_x, aim_y), power, action, strategy, ball }
    }

    #[doc(hidden)]
    #[inline]
    pub fn pack(&self) -> Packed {
        let Command { run, effort, aim, power, action, strategy, .. } = *self;
        let codes = u32::from_le_bytes([action, strategy, 0, 0]);
        [run.x.to_bits(), run.y.to_bits(), effort.to_bits(), aim.x.to_bits(), aim.y.to_bits(), power.to_bits(), codes]
    }
}
