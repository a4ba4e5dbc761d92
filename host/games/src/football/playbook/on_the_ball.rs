//! What each strategy does with a ball in reach: it weighs a handful of obvious kicks.

use crate::football::ball::{BallModel, Fate};
use crate::football::command::{Action, Kick};
use crate::football::look_ahead::{Pass, Passer};
use crate::football::pitch::{SQUAD, THEIR_GOAL};
use crate::football::strategy::Strategy;
use crate::football::vec2::Vec2;
use crate::football::view::View;

/// What a strategy values in a kick, all in pixels of ground gained.
pub struct Taste {
    /// Per pixel nearer to their goal.
    progress: f32,
    /// For keeping the ball for certain.
    safety: f32,
    /// For finding a teammate rather than running on.
    passing: f32,
    /// Per pixel farther from the middle, until it is time to cross.
    width: f32,
}

const SHOTS: [f32; 4] = [-56.0, -30.0, 30.0, 56.0];
/// Radians from straight at their goal.
const TURNS: [f32; 7] = [0.0, -0.6, 0.6, -1.3, 1.3, -2.2, 2.2];
const DRIBBLE: f32 = 0.36;
pub const MOST_OPTIONS: usize = SHOTS.len() + 2 * (SQUAD - 1) + 2 * TURNS.len();

impl Taste {
    pub fn of(strategy: Strategy) -> Taste {
        let plain = Taste { progress: 1.0, safety: 250.0, passing: 0.0, width: 0.0 };
        match strategy {
            Strategy::Playmaker => Taste { passing: 150.0, ..plain },
            Strategy::Possession => Taste { progress: 0.25, safety: 500.0, passing: 40.0, ..plain },
            Strategy::CounterAttack => Taste { progress: 2.5, ..plain },
            Strategy::WingPlay => Taste { width: 1.0, ..plain },
            Strategy::BallPressure | Strategy::PressForward => Taste { safety: 180.0, ..plain },
            // These have a post to get back to.
            Strategy::Goalkeeping
            | Strategy::DefensiveCover
            | Strategy::MarkPlayer
            | Strategy::HoldPosition
            | Strategy::ZoneLock => Taste { safety: 350.0, passing: 100.0, ..plain },
            Strategy::ForwardSupport | Strategy::BoxToBox | Strategy::Balanced => plain,
        }
    }

    fn value(&self, pass: &Pass, player: usize) -> f32 {
        let certainty = (pass.margin / 25.0).clamp(-1.0, 1.0);
        match pass.flight.fate {
            Fate::GoalFor if pass.margin > -6.0 => return 10_000.0 + pass.margin,
            Fate::GoalAgainst => return -10_000.0,
            _ => {}
        }
        let ours = pass.ours.filter(|_| pass.margin > 0.0);
        let end = ours.or(pass.theirs).map_or(pass.flight.end, |meeting| meeting.position);
        let to_teammate = ours.is_some_and(|meeting| meeting.player != player);
        let width = if end.x < 330.0 { end.y.abs().min(230.0) } else { 230.0 };

        self.safety * certainty - self.progress * end.distance(THEIR_GOAL)
            + self.width * width
            + if to_teammate { self.passing * certainty } else { 0.0 }
    }
}

pub fn choose(view: &View, model: &BallModel, player: usize, taste: &Taste) -> Action {
    let kicks = Vec::from_iter(options(view, player));
    let passes = Passer::new(view, model, player).evaluate(&kicks);
    let weighed = passes.iter().map(|pass| taste.value(pass, player)).zip(kicks);
    weighed.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Action::Stop, |(_, kick)| Action::Kick(kick))
}

fn options(view: &View, player: usize) -> impl Iterator<Item = Kick> {
    let ball = view.ball.position;
    let along = |direction, power| Kick { direction, power, lift: false };

    let shots = SHOTS.map(|y| along(THEIR_GOAL + Vec2::new(-view.ball_radius, y) - ball, 1.0));
    let passes = View::US.filter(move |&mate| mate != player).flat_map(move |mate| {
        let direction = view.position(mate) + view.velocity(mate) * 12.0 - ball;
        // Enough to arrive with some pace left.
        let power = (direction.length() + 50.0) / 210.0;
        [along(direction, power), Kick { direction, power, lift: true }]
    });
    let goalward = (THEIR_GOAL - ball).unit();
    let runs = TURNS.into_iter().flat_map(move |turn| {
        let by = Vec2::from_angle(turn);
        let direction = Vec2::new(goalward.x * by.x - goalward.y * by.y, goalward.x * by.y + goalward.y * by.x);
        [along(direction, DRIBBLE), along(direction, 1.0)]
    });
    shots.into_iter().chain(passes).chain(runs).filter(Kick::is_possible)
}
