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

pub use self::tools::{Colour, ball_path, draw, forecast};

/// Everything that a team of the duel needs.
pub mod prelude {
    pub use super::{
        Ball, CEILING, Colour, Command, FLOOR, Fate, Forecast, LEFT, Mode, Moment, Player, RIGHT, STANDING, Team, Vec2,
        View, WALL, World, ball_path, draw, forecast,
    };
    pub use crate::host::{parameter, random, random_between};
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

#[doc(hidden)]
#[allow(missing_docs, reason = "generated")]
pub mod bindings {
    wit_bindgen::generate!({
        path: "../wit",
        world: "duel",
        with: { "touchline:api/host@1.0.0": crate::bindings::touchline::api::host },
        pub_export_macro: true,
        export_macro_name: "export_duel",
        // Exported by hand, to spare the hot call an allocation and a call to free it.
        skip: ["tick"],
    });
}
