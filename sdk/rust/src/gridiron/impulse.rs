//! Impulse brains: a player's direction, from liquid state machines that are each drilled on one idea.

pub use touchline_gridiron::impulse::{RANGE, Sense, Standard};
use touchline_impulse::Urges;
pub use touchline_impulse::{Dice, Drill, Example, Impulse, Join, Keys, Percept};

use super::{Play, Player, Vec2};

/// One player's impulses.
#[derive(Clone, Debug)]
pub struct Brain(Urges<(Sense, f32)>);

impl Brain {
    /// One with no impulse, which stands still.
    pub fn new(join: Join) -> Brain {
        Brain(Urges::new(join))
    }

    /// Trains one of the original's impulses, and adds it. Do so once, at the start of the match.
    #[must_use]
    pub fn with(self, standard: Standard, weight: f32) -> Brain {
        let (sense, drill) = standard.lesson();
        self.with_own(Impulse::train_restless(&drill, 1), sense, RANGE, weight)
    }

    /// Adds an impulse that senses things up to `range` away.
    #[must_use]
    pub fn with_own(mut self, impulse: Impulse, sense: Sense, range: f32, weight: f32) -> Brain {
        self.0.add(impulse, (sense, range), weight);
        self
    }

    /// This tick's direction for the player whose brain this is.
    pub fn run(&mut self, play: &Play, me: &Player) -> Vec2 {
        let [x, y] = self.0.press(|(sense, range)| sense.perceive(range, play, me.position), crate::host::random);
        Vec2::new(x, y)
    }

    /// For the interpreter of YAML teams.
    #[doc(hidden)]
    pub fn explanation(&self) -> Vec<f32> {
        self.0.explanation()
    }
}
