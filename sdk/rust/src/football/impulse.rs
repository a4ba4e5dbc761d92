//! Impulse brains: a player's running, from liquid state machines that are each drilled on one idea.
//!
//! ```no_run
//! use touchline_sdk::impulse::{Brain, Join, Standard};
//! use touchline_sdk::prelude::*;
//!
//! struct Instinct([Brain; 4]);
//!
//! impl Default for Instinct {
//!     fn default() -> Instinct {
//!         let brain = Brain::new(Join::Blend).with(Standard::SeekBall, 1.0).with(Standard::AvoidSidelines, 0.3);
//!         Instinct(std::array::from_fn(|_| brain.clone()))
//!     }
//! }
//!
//! impl Team for Instinct {
//!     fn play(&mut self, view: &View) -> [Command; 4] {
//!         view.us.map(|me| self.0[me.number].run(view, &me).kick_at(THEIR_GOAL))
//!     }
//! }
//! ```

use touchline_impulse::Urges;
pub use touchline_impulse::{Drill, Example, Impulse, Join, Keys, Percept, Readout, Sense, Standard, octant};

use super::pitch::{HALF_WIDTH, OUR_GOAL, THEIR_GOAL};
use super::{Command, Player, Vec2, View};

/// The middles of the players' places at a kick-off.
const HOMES: [Vec2; 4] =
    [Vec2::new(-460.0, 0.0), Vec2::new(-280.0, 0.0), Vec2::new(-140.0, -110.0), Vec2::new(-140.0, 110.0)];

/// One player's impulses.
#[derive(Clone, Debug)]
pub struct Brain(Urges<(Sense, f32)>);

impl Brain {
    /// One with no impulse, which stands still.
    pub fn new(join: Join) -> Brain {
        Brain(Urges::new(join))
    }

    /// Trains a standard impulse, and adds it. Do so once, at the start of the match.
    #[must_use]
    pub fn with(self, standard: Standard, weight: f32) -> Brain {
        let (sense, drill) = standard.lesson();
        self.with_own(Impulse::train(&drill, 1), sense, sense.range(), weight)
    }

    /// Adds an impulse that senses things up to `range` away.
    #[must_use]
    pub fn with_own(mut self, impulse: Impulse, sense: Sense, range: f32, weight: f32) -> Brain {
        self.0.add(impulse, (sense, range), weight);
        self
    }

    /// This tick's run for the player whose brain this is.
    pub fn run(&mut self, view: &View, me: &Player) -> Command {
        let [x, y] = self.0.press(|(sense, range)| perceive(sense, range, view, me), crate::host::random);
        let direction = Vec2::new(x, y);
        me.run(direction, direction.length())
    }

    /// For the interpreter of YAML teams.
    #[doc(hidden)]
    pub fn explanation(&self) -> Vec<f32> {
        self.0.explanation()
    }
}

/// For each octant, 1 − distance / `range` of the nearest thing in it that the sense looks for.
pub fn perceive(sense: Sense, range: f32, view: &View, me: &Player) -> Percept {
    let mut percept = [0.0_f32; 8];
    let mut notice = |place: Vec2| {
        let offset = place - me.position;
        let near = &mut percept[octant(offset.x, offset.y)];
        *near = near.max(1.0 - offset.length() / range);
    };
    let ball = view.ball.position;
    match sense {
        Sense::Ball => notice(ball),
        Sense::MeetingPoint => notice(me.meeting_point),
        Sense::Sidelines => {
            // A wall's nearest point is on the border of two octants, and is seen in both.
            for (x, y) in [(-1.0, -HALF_WIDTH), (1.0, -HALF_WIDTH), (-1.0, HALF_WIDTH), (1.0, HALF_WIDTH)] {
                notice(Vec2::new(me.position.x + x, y));
            }
        }
        Sense::Opponents => view.them.iter().for_each(|other| notice(other.position)),
        Sense::Teammates => {
            view.us.iter().filter(|other| other.number != me.number).for_each(|other| notice(other.position))
        }
        Sense::BlockingSpot => {
            let places = view.them.iter().map(|other| other.position);
            let threat = places.min_by(|a, b| a.distance(ball).total_cmp(&b.distance(ball))).unwrap_or(ball);
            notice(threat.toward(OUR_GOAL, 60.0));
        }
        Sense::GoalMouth => notice(OUR_GOAL.toward(ball, 35.0)),
        Sense::OurGoal => notice(OUR_GOAL),
        Sense::TheirGoal => notice(THEIR_GOAL),
        Sense::Home => notice(HOMES[me.number % 4]),
    }
    percept
}
