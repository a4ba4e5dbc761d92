use touchline_vec2::Vec2;

use crate::arena::{Mode, TICK};
use crate::ball::Ball;
use crate::player::{GRAVITY, HEAD, JUMP, SPRINT, STANDING};
use crate::view::View;

/// How far ahead a forecast looks.
pub const FORECAST_TICKS: usize = 150;
const SOON: usize = 10;
/// About how many ticks a run loses by having to get up to speed.
const SLOW_START: f32 = 5.0;

/// What the ball will do if nobody touches it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forecast {
    /// Ten ticks from now, which is about how long a jump takes to rise.
    pub soon: Moment,
    /// When it is next coming down at a standing player's head, or lower.
    pub landing: Moment,
    /// When we can first be there, by sprinting and jumping once.
    pub meeting: Moment,
    /// In a goal, or three seconds from now. The others are this too, if they would come later.
    pub end: Moment,
    /// What the end is.
    pub fate: Fate,
}

/// A point of the ball's path.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    /// From now.
    pub ticks: u32,
    /// The ball's.
    pub position: Vec2,
    /// The ball's.
    pub velocity: Vec2,
}

/// How the ball's path ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fate {
    /// It is still in play.
    #[default]
    Moving,
    /// We score.
    GoalFor,
    /// They do.
    GoalAgainst,
}

impl Forecast {
    /// `path` has the ball now and after each tick, and ends with its goal if it `scores`.
    #[doc(hidden)]
    pub fn along(path: &[Ball], scores: bool, view: &View) -> Forecast {
        let (arena, last) = (view.mode.arena(), path.len() - 1);
        let (overhead, speed) = (STANDING + HEAD.top + arena.radius, SPRINT * arena.horizontal * TICK);
        let landing = path.iter().position(|ball| ball.position.y <= overhead && ball.velocity.y <= 0.0);
        let meeting = path.iter().enumerate().position(|(ticks, Ball { position, .. })| {
            let range = HEAD.right + arena.radius + speed * (ticks as f32 - SLOW_START).max(0.0);
            (position.x - view.me.position.x).abs() <= range
                && position.y <= overhead + JUMP * JUMP / (2.0 * GRAVITY)
                && (view.mode != Mode::Volley || position.x > 0.0)
        });
        let at = |ticks: Option<usize>| Moment::on(path, ticks.unwrap_or(last).min(last));
        let goal = if path[last].position.x < 0.0 { Fate::GoalFor } else { Fate::GoalAgainst };
        let fate = if scores { goal } else { Fate::Moving };
        Forecast { soon: at(Some(SOON)), landing: at(landing), meeting: at(meeting), end: at(None), fate }
    }
}

impl Moment {
    /// As in a view, no number is −0.
    #[doc(hidden)]
    pub fn on(path: &[Ball], ticks: usize) -> Moment {
        let Ball { position, velocity, .. } = path[ticks];
        Moment { ticks: ticks as u32, position: position + Vec2::ZERO, velocity: velocity + Vec2::ZERO }
    }
}
