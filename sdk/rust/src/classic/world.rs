//! The forward model.

use super::{Action, Sight};
use crate::abi::{AnyBytes, List, answer, imports};

imports! {
    "touchline:api/classic-tools@1.0.0":
    "copy-world" fn host_copy_world(player: usize, area: u32, ball: u32, x: i32, y: i32, world: *mut List<u8>);
    "roll-out" fn host_roll_out(start: *const World, size: usize, plan: *const Plan, plan_size: usize, end: *mut List<u8>);
}

/// The field as a team believes it to be, to play on with the engine's own turn. [`Sight::world`] starts one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct World {
    /// Whose turn it is: ours are 0 to 3, and theirs 4 to 7.
    pub next: u32,
    /// Any number. It decides where a stuck ball goes, in place of the match's own luck.
    pub luck: u32,
    /// 1 to suppose that we are really West, who moves second, and whose missed kick steps south as it sees it.
    pub is_west: u32,
    /// 1 once we have scored, and −1 once they have. Then nothing moves.
    pub goal: i32,
    /// A bit for each player whose cell looks empty, as it does from a push until its next turn.
    pub unmarked: u32,
    /// For how many turns the ball has lain beside a player.
    pub stuck: u32,
    /// For how many more turns a kicked ball flies.
    pub flight_left: u32,
    /// Its step on each.
    pub flight: Place,
    /// The ball.
    pub ball: Place,
    /// Our players. One whose x is negative is not on the field.
    pub us: [Place; 4],
    /// Theirs.
    pub them: [Place; 4],
}

/// A column and a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Place {
    pub x: i32,
    pub y: i32,
}

/// What everybody does in a roll-out. Whoever has no action heads for the ball, and kicks it forward.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[must_use]
pub struct Plan {
    turns: u32,
    action_turns: u32,
    commanded: u32,
    actions: [i32; 8],
}

// SAFETY: it is made of plain numbers.
unsafe impl AnyBytes for World {}

impl Sight {
    /// A world with this player and its neighbours in it. A ball that is out of sight is put five cells away.
    pub fn world(&self) -> World {
        answer!(host_copy_world(self.player, self.area, self.ball as u32, self.x, self.y)).unpacked()
    }
}

impl World {
    /// Plays one turn, in which whoever is next does this.
    pub fn step(&mut self, action: Action) {
        *self = self.roll_out(&Plan::new(1).action(self.next as usize % 8, action));
    }

    /// The world as it is at the end of the plan, or at a goal.
    #[must_use]
    pub fn roll_out(&self, plan: &Plan) -> World {
        answer!(host_roll_out(self, size_of::<World>(), plan, size_of::<Plan>())).unpacked()
    }
}

impl Plan {
    /// For so many turns, and 1,200 at most. Each player has one in eight.
    pub fn new(turns: u32) -> Plan {
        Plan { turns, ..Plan::default() }
    }

    /// Gives a player an action for each of its turns. It is as we see the field, even for one of theirs.
    pub fn action(mut self, player: usize, action: Action) -> Plan {
        self.actions[player] = action.code();
        self.commanded |= 1 << player;
        self
    }

    /// Makes the actions hold only for the first so many turns, and at least one.
    pub fn actions_for(self, turns: u32) -> Plan {
        Plan { action_turns: turns.max(1), ..self }
    }
}
