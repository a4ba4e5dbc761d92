//! Gridiron: implement [`Team`], and name it in [`export_gridiron_team!`](crate::export_gridiron_team).
//!
//! A team gives each of its players a direction, which is shortened to length 1. The offence runs toward y = 0.
//!
//! ```no_run
//! use touchline_sdk::gridiron::prelude::*;
//!
//! #[derive(Default)]
//! struct Rusher;
//!
//! impl Team for Rusher {
//!     fn attack(&mut self, _: &View) -> [Vec2; ATTACKERS] {
//!         [Vec2::new(0.0, -1.0); ATTACKERS]
//!     }
//!
//!     fn defend(&mut self, view: &View) -> [Vec2; DEFENDERS] {
//!         view.play.defence.map(|me| view.play.runner().position - me.position)
//!     }
//! }
//!
//! export_gridiron_team!(Rusher);
//! ```

#[doc(hidden)]
pub mod export;
pub mod impulse;

pub use touchline_gridiron::*;

pub use crate::drawing::Colour;

crate::drawing::module!("touchline:api/gridiron-tools@1.0.0");

/// Everything that a team of gridiron needs.
pub mod prelude {
    pub use super::{ATTACKERS, Colour, DEFENDERS, End, Play, Player, Role, SPOT, Team, Vec2, View, WIDTH, draw};
    pub use crate::host::{fuel_left, parameter, random, random_between, recall, remember, repeat_for};
    pub use crate::{export_gridiron_team, log};
}

/// A team of gridiron. Each match gets a fresh one from [`Default`], which keeps its state to the end.
pub trait Team: Default {
    /// The name that the team is submitted under, unless it is given another.
    const NAME: &str = "";
    /// Shown on the roster.
    const AUTHOR: &str = "";

    /// The two constants above. Override it only if they are not known when compiling.
    fn describe() -> Description {
        Description { name: Self::NAME.into(), author: Self::AUTHOR.into() }
    }

    /// This tick's directions for the runner and the blockers, while the offence is ours.
    fn attack(&mut self, view: &View) -> [Vec2; ATTACKERS];

    /// The same for the defenders, while it is theirs.
    fn defend(&mut self, view: &View) -> [Vec2; DEFENDERS];

    /// Called once, before anything else, with a large allowance of fuel.
    fn match_start(&mut self) {}

    /// Called before each play, ours or theirs.
    fn point_start(&mut self) {}

    /// Called after a round in which we gained at least as much as they did.
    fn point_won(&mut self) {}

    /// Called after any other round.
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
