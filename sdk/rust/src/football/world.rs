//! The forward model.

use super::{Command, Score, Strategy, Vec2, View, command, view};
use crate::abi::{AnyBytes, List, answer, imports};

imports! {
    "touchline:api/football-tools@1.0.0":
    "copy-world" fn host_copy_world(world: *mut List<u8>);
    "roll-out" fn host_roll_out(start: *const World, size: usize, plan: *const Plan, plan_size: usize, end: *mut List<u8>);
    "imagine" fn host_imagine(world: *const World, size: usize, as_them: bool, view: *mut List<u8>);
    "wake" fn host_wake();
}

/// All that moves, to change at will and to play on with the engine's own tick. [`View::world`] gives the real one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct World {
    /// How many ticks have been played.
    pub tick: u32,
    /// The goals so far.
    pub score: Score,
    last_touch: i32,
    /// How long the ball can linger where it is before the referee nudges it.
    pub ticks_to_nudge: u32,
    anchor: Vec2,
    /// Any number. It decides where a contested or stuck ball goes, in place of the match's own luck.
    pub luck: u32,
    /// The ball.
    pub ball: BallState,
    /// 1 once we have scored, and −1 once they have. Then nothing moves.
    pub goal: i32,
    /// Our players, the keeper first.
    pub us: [Body; 4],
    /// Theirs.
    pub them: [Body; 4],
    orders: [u32; 3],
}

/// The ball of a [`World`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
#[expect(missing_docs, reason = "they are those of `Ball`")]
pub struct BallState {
    pub position: Vec2,
    pub velocity: Vec2,
    pub height: f32,
    pub climb: f32,
    pub spin: f32,
}

/// A player of a [`World`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
#[expect(missing_docs, reason = "they are those of `Player`")]
pub struct Body {
    pub position: Vec2,
    pub velocity: Vec2,
    pub wait: f32,
}

/// What everybody does in a roll-out. Players are numbered 0 to 7, and the playbook steers whoever has no command.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[must_use]
pub struct Plan {
    ticks: u32,
    command_ticks: u32,
    commanded: u32,
    until_in_reach: u32,
    strategies: [u8; 8],
    commands: [command::Packed; 8],
}

// SAFETY: it is made of plain numbers.
unsafe impl AnyBytes for World {}

impl View {
    /// A copy of all that moves now.
    pub fn world(&self) -> World {
        answer!(host_copy_world()).unpacked()
    }
}

impl World {
    /// Plays one tick. Both teams' commands are as we see the pitch.
    pub fn step(&mut self, ours: [Command; 4], theirs: [Command; 4]) {
        let commands = ours.into_iter().chain(theirs).enumerate();
        *self = self.roll_out(&commands.fold(Plan::new(1), |plan, (number, command)| plan.command(number, command)));
    }

    /// The world as it is at the end of the plan, or at a goal.
    #[must_use]
    pub fn roll_out(&self, plan: &Plan) -> World {
        answer!(host_roll_out(self, size_of::<World>(), plan, size_of::<Plan>())).unpacked()
    }

    /// Calls `think` with our view of this world. Meanwhile the look-ahead and the playbook answer about that view.
    pub fn imagine<T>(&self, think: impl FnOnce(&View) -> T) -> T {
        self.with_view(false, think)
    }

    /// The same, with the view that they would have, in which they are `us` and attack toward +x.
    /// [`Command::mirrored`] brings a command back from it.
    pub fn imagine_as_them<T>(&self, think: impl FnOnce(&View) -> T) -> T {
        self.with_view(true, think)
    }

    /// As [`Player::run_to`](super::Player::run_to), for the player with this number, 0 to 7.
    #[inline]
    pub fn run_to(&self, player: usize, target: Vec2) -> Command {
        let body = if player < 4 { &self.us[player] } else { &self.them[player - 4] };
        Command::arriving(target - body.position, self.ball.position)
    }

    /// The number of the player who played the ball last; none after a kick-off, a nudge or a contest.
    pub fn last_touch(&self) -> Option<usize> {
        self.last_touch.try_into().ok()
    }

    #[inline]
    fn with_view<T>(&self, as_them: bool, think: impl FnOnce(&View) -> T) -> T {
        let words: view::Packed = answer!(host_imagine(self, size_of::<World>(), as_them)).unpacked();
        let thought = think(&View::unpack(&words));
        host_wake();
        thought
    }
}

impl Plan {
    /// For so many ticks, and 1,200 at most.
    #[inline]
    pub fn new(ticks: u32) -> Plan {
        Plan { ticks, ..Plan::default() }
    }

    /// Gives a player a command for every tick. It is as we see the pitch, even for one of theirs.
    #[inline]
    pub fn command(mut self, player: usize, command: Command) -> Plan {
        self.commands[player] = command.pack();
        self.commanded |= 1 << player;
        self
    }

    /// Makes the commands hold only for the first so many ticks, and at least one.
    #[inline]
    pub fn commands_for(self, ticks: u32) -> Plan {
        Plan { command_ticks: ticks.max(1), ..self }
    }

    /// What a player follows when it has no command, if not Goalkeeping for a keeper and Balanced for the rest.
    #[inline]
    pub fn strategy(mut self, player: usize, strategy: Strategy) -> Plan {
        self.strategies[player] = strategy as u8 + 1;
        self
    }

    /// Ends the roll-out after any tick that leaves somebody able to play the ball.
    #[inline]
    pub fn until_in_reach(self) -> Plan {
        Plan { until_in_reach: 1, ..self }
    }
}
