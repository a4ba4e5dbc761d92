//! The grid game of ASCII Soccer: implement [`Team`], and name it in
//! [`export_classic_team!`](crate::export_classic_team).
//!
//! A team always sees itself as East, attacking toward column 0. Row 0 is to the north.

mod world;

use std::cell::RefCell;
use std::mem::ManuallyDrop;

pub use self::world::{Place, Plan, World};
use crate::abi::{List, reply};
use crate::host::report_panics;

/// The first and last columns are the goals.
pub const COLUMNS: i32 = 79;
/// The first and last rows are the boundary.
pub const ROWS: i32 = 23;

/// A team of the classic game. Each match gets a fresh one from [`Default`].
pub trait Team: Default {
    /// The name that the team is submitted under, unless it is given another.
    const NAME: &str = "";
    /// Shown on the roster.
    const AUTHOR: &str = "";

    /// The two constants above. Override it only if they are not known when compiling.
    fn describe() -> Description {
        Description { name: Self::NAME.into(), author: Self::AUTHOR.into() }
    }

    /// One player's turn.
    fn play(&mut self, sight: &Sight) -> Action;

    /// Called once, before anything else, with a large allowance of fuel.
    fn match_start(&mut self) {}

    /// Called before each kick-off.
    fn point_start(&mut self) {}

    /// Called after a point for this team.
    fn point_won(&mut self) {}

    /// Called after a point against it, and after 3000 turns without any.
    fn point_lost(&mut self) {}

    /// Called after the final whistle.
    fn match_end(&mut self) {}
}

/// What a team says about itself.
#[expect(missing_docs, reason = "they are those of `Team`")]
pub struct Description {
    pub name: String,
    pub author: String,
}

/// All that a player is given on its turn.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    /// 0 to 3.
    pub player: usize,
    /// The heading nearest to the ball.
    pub ball: Heading,
    /// The player's column.
    pub x: i32,
    /// The player's row.
    pub y: i32,
    area: u32,
}

/// One of the eight points of the compass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Heading {
    NW = 0,
    N = 1,
    NE = 2,
    W = 3,
    E = 5,
    SW = 6,
    S = 7,
    SE = 8,
}

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Mark {
    Empty,
    Goal,
    Ball,
    Boundary,
    Opponent,
    Teammate,
}

/// What a player does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Into an empty cell, or into the ball, which pushes it.
    Step(Heading),
    /// Beside the ball, sends it flying away from the player. Elsewhere it is a step to true north.
    Kick,
    /// Nothing.
    Stay,
}

impl Sight {
    /// From the arguments of the contract's `turn`.
    #[doc(hidden)]
    #[inline]
    pub fn unpack(player: u8, area: u32, ball: u8, x: u8, y: u8) -> Sight {
        // The player's own cell, 4, is never the ball's heading.
        let ball = Heading::ALL[usize::from(ball - u8::from(ball > 4))];
        Sight { player: player.into(), ball, x: x.into(), y: y.into(), area }
    }

    /// What is in the next cell that way.
    #[inline]
    pub fn at(&self, heading: Heading) -> Mark {
        match (self.area >> (3 * heading as u32)) & 7 {
            0 => Mark::Empty,
            1 => Mark::Goal,
            2 => Mark::Ball,
            3 => Mark::Boundary,
            6 => Mark::Opponent,
            _ => Mark::Teammate,
        }
    }

    /// Which way the ball is, if it is in the next cell.
    #[inline]
    pub fn ball_beside(&self) -> Option<Heading> {
        (self.at(self.ball) == Mark::Ball).then_some(self.ball)
    }
}

impl Action {
    #[inline]
    #[doc(hidden)]
    pub fn code(self) -> i32 {
        match self {
            Action::Step(heading) => heading as i32,
            Action::Kick => 9,
            Action::Stay => 10,
        }
    }
}

impl Heading {
    /// From the north-west, by rows.
    pub const ALL: [Heading; 8] =
        [Heading::NW, Heading::N, Heading::NE, Heading::W, Heading::E, Heading::SW, Heading::S, Heading::SE];

    /// How a step this way changes x and y.
    #[inline]
    pub fn offset(self) -> (i32, i32) {
        (self as i32 % 3 - 1, self as i32 / 3 - 1)
    }
}

/// Makes a [`Team`](crate::classic::Team) of the classic game the team of this component.
#[macro_export]
macro_rules! export_classic_team {
    ($team:ty) => {
        const _: () = {
            use $crate::classic::Slot;

    ::std::thread_local!(static SLOT: Slot<$team> = const { Slot::new() });

            #[unsafe(export_name = "touchline:api/classic-team@1.0.0#describe")]
            extern "C" fn describe() -> *const u8 {
                Slot::<$team>::describe()
            }

            #[unsafe(export_name = "touchline:api/classic-team@1.0.0#notify")]
            extern "C" fn notify(event: u32) {
                SLOT.with(|slot| slot.notify(event));
            }

            #[unsafe(export_name = "touchline:api/classic-team@1.0.0#turn")]
            extern "C" fn turn(player: u8, area: u32, ball: u8, x: u8, y: u8) -> i32 {
                SLOT.with(|slot| slot.turn(player, area, ball, x, y))
            }
        };
    };
}

/// Holds the team. It is never dropped, which spares each turn a thread-local's check for that.
#[doc(hidden)]
pub struct Slot<T>(RefCell<ManuallyDrop<Option<T>>>);

impl<T: Team> Slot<T> {
    #[expect(clippy::new_without_default, reason = "it is only made in a constant")]
    pub const fn new() -> Slot<T> {
        Slot(RefCell::new(ManuallyDrop::new(None)))
    }

    pub fn describe() -> *const u8 {
        let Description { name, author } = T::describe();
        reply([name, author].map(List::<u8>::leaked))
    }

    pub fn notify(&self, event: u32) {
        let mut team = self.0.borrow_mut();
        let team = team.get_or_insert_with(|| {
            report_panics();
            T::default()
        });
        let hooks = [T::match_start, T::point_start, T::point_won, T::point_lost, T::match_end];
        hooks[event as usize](team);
    }

    #[inline]
    pub fn turn(&self, player: u8, area: u32, ball: u8, x: u8, y: u8) -> i32 {
        let sight = Sight::unpack(player, area, ball, x, y);
        self.0.borrow_mut().as_mut().expect("the match has started").play(&sight).code()
    }
}
