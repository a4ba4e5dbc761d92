//! The football game.
//!
//! A team always sees the pitch from its own end: the origin is the centre spot, it attacks toward
//! +x, and +y is down the screen. Lengths are pixels and times are ticks, 60 to a second.

mod command;
#[doc(hidden)]
pub mod export;
pub mod impulse;
mod kick;
pub mod pitch;
mod records;
mod tools;
mod vec2;
mod view;
mod world;

pub use self::command::Command;
pub use self::records::{
    Advice, Description, Fate, Flight, Kick, Meeting, Pass, Sample, Score, Sighting, Snapshot, Strategy, Subject,
    Thought, Vec2,
};
pub use self::view::{Ball, Interception, Order, Player, Role, View};
pub use self::world::{BallState, Body, Plan, World};
pub use crate::drawing::Colour;

crate::drawing::module!("touchline:api/football-tools@1.0.0");

/// A football team. Each match gets a fresh one from [`Default`], which keeps its state to the end.
#[allow(unused_variables, reason = "the hooks do nothing unless overridden")]
pub trait Team: Default {
    /// The name that the team is submitted under, unless it is given another.
    const NAME: &str = "";
    /// Shown on the roster.
    const AUTHOR: &str = "";
    /// Whether to be sent [`Team::advice`], where the organiser allows it.
    const WANTS_ADVICE: bool = false;

    /// The three constants above. Override it only if they are not known when compiling.
    fn describe() -> Description {
        Description { name: Self::NAME.into(), author: Self::AUTHOR.into(), wants_advice: Self::WANTS_ADVICE }
    }

    /// This tick's command for each player, the keeper first.
    fn play(&mut self, view: &View) -> [Command; 4];

    /// Called once, before anything else, with a large allowance of fuel.
    fn match_start(&mut self) {}

    /// Called before each kick-off.
    fn point_start(&mut self) {}

    /// Called after a goal for this team.
    fn point_won(&mut self) {}

    /// Called after a goal against it.
    fn point_lost(&mut self) {}

    /// Called with a suggestion for one player, which the team is free to ignore.
    fn advice(&mut self, advice: &Advice) {}

    /// Called after the final whistle.
    fn match_end(&mut self, score: Score) {}
}

impl Strategy {
    /// Goalkeeping, then the thirteen, in the order of the contract.
    pub const ALL: [Strategy; 14] = [
        Strategy::Goalkeeping,
        Strategy::BallPressure,
        Strategy::PressForward,
        Strategy::ForwardSupport,
        Strategy::Playmaker,
        Strategy::CounterAttack,
        Strategy::WingPlay,
        Strategy::DefensiveCover,
        Strategy::MarkPlayer,
        Strategy::HoldPosition,
        Strategy::ZoneLock,
        Strategy::BoxToBox,
        Strategy::Balanced,
        Strategy::Possession,
    ];
}
