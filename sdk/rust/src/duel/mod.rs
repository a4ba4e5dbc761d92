//! The duel: implement [`Team`], and name it in [`export_duel_team!`](crate::export_duel_team).
//!
//! A team is one player, seen from the side. It always sees itself on the right, defending +x, and +y is up.
//!
//! ```no_run
//! use touchline_sdk::duel::prelude::*;
//!
//! #[derive(Default)]
//! struct Pusher;
//!
//! impl Team for Pusher {
//!     fn play(&mut self, view: &View) -> Command {
//!         view.run_to(view.ball.position.x + 0.3)
//!     }
//! }
//!
//! export_duel_team!(Pusher);
//! ```

#[doc(hidden)]
pub mod export;
mod tools;

pub use touchline_duel::*;

pub use self::tools::{ball_path, ball_path_from, forecast, forecast_from};
pub use crate::drawing::Colour;

crate::drawing::module!("touchline:api/duel-tools@1.0.0");

/// Everything that a team of the duel needs.
pub mod prelude {
    pub use super::{
        Ball, CEILING, Colour, Command, FLOOR, Fate, Forecast, LEFT, Mode, Moment, Player, RIGHT, STANDING, Team, Vec2,
        View, WALL, World, ball_path, ball_path_from, draw, forecast, forecast_from,
    };
    pub use crate::host::{
        fuel_left, parameter, random, random_between, recall, remember, repeat_for, repeat_until_touch,
    };
    pub use crate::{export_duel_team, log};
}

/// A team of the duel. Each match gets a fresh one from [`Default`], which keeps its state to the end.
pub trait Team: Default {
    /// The name that the team is submitted under, unless it is given another.
    const NAME: &str = "";
    /// Shown on the roster.
    const AUTHOR: &str = "";
    /// The modes that it plays. It joins the ladder of each.
    const MODES: &[Mode] = &Mode::ALL;

    /// The three constants above. Override it only if they are not known when compiling.
    fn describe() -> Description {
        Description { name: Self::NAME.into(), author: Self::AUTHOR.into(), modes: Self::MODES.into() }
    }

    /// This tick's command.
    fn play(&mut self, view: &View) -> Command;

    /// Called once, before anything else, with a large allowance of fuel.
    fn match_start(&mut self) {}

    /// Called whenever the players and the ball have been put in their places.
    fn point_start(&mut self) {}

    /// Called after a point for this team.
    fn point_won(&mut self) {}

    /// Called after a point against it.
    fn point_lost(&mut self) {}

    /// Called after the final whistle.
    fn match_end(&mut self) {}
}

/// What a team says about itself.
#[expect(missing_docs, reason = "they are those of `Team`")]
pub struct Description {
    pub name: String,
    pub author: String,
    pub modes: Vec<Mode>,
}
