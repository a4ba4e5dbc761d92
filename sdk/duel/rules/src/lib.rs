//! The duel: one against one, seen from the side. `docs/duel.md` has the rules in prose.
//!
//! The host plays every match with [`World::step`], so a team that calls it sees the very same future.
//!
//! +y is up, speeds are units a second, and a tick is 0.02 s. The code treats +x and −x alike, and floating point
//! does too, so a mirrored world plays on as the mirror image, bit for bit.

#![warn(missing_docs)]

mod arena;
mod ball;
mod command;
mod forecast;
mod geometry;
#[doc(hidden)]
pub mod keys;
mod player;
mod view;
mod world;

pub use arena::{Arena, CEILING, FLOOR, Mode, TICK, TICKS_PER_SECOND, WALL};
pub use ball::Ball;
pub use command::{Command, PackedCommand};
pub use forecast::{FORECAST_TICKS, Fate, Forecast, Moment};
pub use geometry::Rect;
pub use player::{Player, STANDING};
pub use touchline_vec2::Vec2;
pub use view::{PackedView, Score, View};
pub use world::{Deeds, Happened, LEFT, RIGHT, World};
