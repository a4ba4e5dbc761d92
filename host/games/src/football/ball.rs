//! How the ball moves. The engine and every prediction step it with the same function.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use touchline_match::Side;
use utoipa::ToSchema;

use super::effects::Effects;
use super::pitch::{BALL_TOP_SPEED, CROSSBAR, GOAL_HALF_WIDTH, GRAVITY, HALF_LENGTH, HALF_WIDTH, REACH_HEIGHT};
use super::vec2::Vec2;

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct Ball {
    pub position: Vec2,
    pub velocity: Vec2,
    pub height: f32,
    /// Upward speed.
    pub climb: f32,
    /// The radians by which it turns each tick, from +x toward +y, which is the same from either end.
    pub spin: f32,
}

/// A ball model, with what its author called it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Algorithm {
    pub name: String,
    /// In the left team's frame.
    pub model: BallModel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct BallModel {
    /// The share of its velocity that the ball keeps each tick.
    pub friction: f32,
    /// The share of its speed across a wall that it keeps.
    pub bounce: f32,
    pub stop_below: f32,
    pub radius: f32,
    /// Divides the speed of a kick.
    pub mass: f32,
    /// Ticks between the samples of a predicted path.
    pub sample_ticks: u32,
    /// How many ticks ahead a prediction goes at most.
    pub horizon: u32,
    pub effects: Option<Effects>,
}

/// What has become of a ball, from the point of view of the team in whose frame it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Stopped,
    Moving,
    GoalFor,
    GoalAgainst,
}

/// Where, when and how a ball's path ends if nobody plays it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub end: Vec2,
    pub ticks: u32,
    pub fate: Fate,
}

impl Ball {
    pub fn rolling(position: Vec2, velocity: Vec2) -> Ball {
        Ball { position, velocity, ..Ball::default() }
    }

    pub fn is_low(&self) -> bool {
        self.height <= REACH_HEIGHT
    }

    #[inline]
    pub fn seen_from(self, side: Side) -> Ball {
        Ball { position: self.position.seen_from(side), velocity: self.velocity.seen_from(side), ..self }
    }

    #[inline]
    pub(crate) fn fate(&self) -> Fate {
        if self.velocity == Vec2::ZERO && !self.is_airborne() { Fate::Stopped } else { Fate::Moving }
    }

    #[inline]
    fn is_airborne(&self) -> bool {
        self.height > 0.0 || self.climb > 0.0
    }

    #[inline]
    fn fly(&mut self) {
        self.height += self.climb;
        self.climb -= GRAVITY;
        if self.height <= 0.0 {
            (self.height, self.climb) = (0.0, 0.0);
        }
    }
}

impl BallModel {
    pub const STANDARD: BallModel = BallModel {
        friction: 0.94,
        bounce: 0.8,
        stop_below: 0.5,
        radius: 8.0,
        mass: 1.0,
        sample_ticks: 6,
        horizon: 180,
        effects: None,
    };

    /// Converts between the left team's frame and this side's, either way.
    pub fn seen_from(&self, side: Side) -> BallModel {
        BallModel { effects: self.effects.as_ref().map(|effects| effects.seen_from(side)), ..*self }
    }

    /// Moves the ball on by one tick.
    #[inline(always)]
    pub fn step(&self, ball: &mut Ball) -> Fate {
        self.step_under(self.effects.as_ref(), ball)
    }

    #[inline(always)]
    fn step_under(&self, effects: Option<&Effects>, ball: &mut Ball) -> Fate {
        match effects {
            None => ball.velocity = ball.velocity * self.friction,
            Some(effects) => effects.apply(ball.position, &mut ball.velocity, &mut ball.spin, self.friction),
        }
        let speed_squared = ball.velocity.length_squared();
        // Hints keep these as branches: as selects they would lengthen the chain from one tick to the next.
        if speed_squared < self.stop_below * self.stop_below {
            std::hint::cold_path();
            (ball.velocity, ball.spin) = (Vec2::ZERO, 0.0);
        } else if speed_squared > BALL_TOP_SPEED * BALL_TOP_SPEED {
            std::hint::cold_path();
            ball.velocity = ball.velocity * (BALL_TOP_SPEED / speed_squared.sqrt());
        }
        ball.position = ball.position + ball.velocity;
        if ball.is_airborne() {
            ball.fly();
        }

        let end_wall = HALF_LENGTH - self.radius;
        if ball.position.x.abs() > end_wall {
            std::hint::cold_path();
            if enters_goal(ball, end_wall) {
                return if ball.position.x > 0.0 { Fate::GoalFor } else { Fate::GoalAgainst };
            }
            self.rebound(&mut ball.position.x, &mut ball.velocity.x, end_wall);
        }
        let side_wall = HALF_WIDTH - self.radius;
        if ball.position.y.abs() > side_wall {
            std::hint::cold_path();
            self.rebound(&mut ball.position.y, &mut ball.velocity.y, side_wall);
        }
        ball.fate()
    }

    /// Follows an untouched ball to its end or to the horizon, showing `visit` each tick on the way.
    #[inline(always)]
    pub fn follow(&self, ball: Ball, visit: impl FnMut(u32, &Ball, Fate)) -> Flight {
        // Two copies of the loop, so that the plain ball's pays nothing for the effects.
        match &self.effects {
            None => self.follow_under(None, ball, visit),
            Some(effects) => self.follow_under(Some(effects), ball, visit),
        }
    }

    #[inline(always)]
    fn follow_under(
        &self,
        effects: Option<&Effects>,
        mut ball: Ball,
        mut visit: impl FnMut(u32, &Ball, Fate),
    ) -> Flight {
        let (mut ticks, mut fate) = (0, ball.fate());
        while fate == Fate::Moving && ticks < self.horizon {
            if effects.is_none() && !ball.is_airborne() {
                let (mut position, mut velocity) = (ball.position, ball.velocity);
                while ticks + 1 < self.horizon
                    && let Some(next) = self.roll(position, velocity)
                {
                    (position, velocity, ticks) = (next.0, next.1, ticks + 1);
                    visit(ticks, &Ball { position, velocity, ..ball }, Fate::Moving);
                }
                (ball.position, ball.velocity) = (position, velocity);
            }
            fate = self.step_under(effects, &mut ball);
            ticks += 1;
            visit(ticks, &ball, fate);
        }
        Flight { end: ball.position, ticks, fate }
    }

    /// A short cut for the commonest step, in which a plain ball on the ground only slows. It gives none for any other.
    #[inline(always)]
    fn roll(&self, position: Vec2, velocity: Vec2) -> Option<(Vec2, Vec2)> {
        let velocity = velocity * self.friction;
        let (position, speed_squared) = (position + velocity, velocity.length_squared());
        let is_plain = speed_squared > self.stop_below * self.stop_below
            && speed_squared <= BALL_TOP_SPEED * BALL_TOP_SPEED
            && position.x.abs() <= HALF_LENGTH - self.radius
            && position.y.abs() <= HALF_WIDTH - self.radius;
        is_plain.then_some((position, velocity))
    }

    #[inline(always)]
    fn rebound(&self, position: &mut f32, velocity: &mut f32, wall: f32) {
        *position = wall.copysign(*position);
        *velocity *= -self.bounce;
    }
}

impl Fate {
    pub fn is_goal(self) -> bool {
        matches!(self, Fate::GoalFor | Fate::GoalAgainst)
    }

    pub(crate) fn seen_from(self, side: Side) -> Fate {
        match (self, side) {
            (Fate::GoalFor, Side::Right) => Fate::GoalAgainst,
            (Fate::GoalAgainst, Side::Right) => Fate::GoalFor,
            _ => self,
        }
    }
}

/// Whether a ball that has just passed an end wall met it between the posts and under the bar.
#[inline(always)]
fn enters_goal(ball: &Ball, end_wall: f32) -> bool {
    let ticks_since = (ball.position.x.abs() - end_wall) / ball.velocity.x.abs();
    let across = ball.position.y - ball.velocity.y * ticks_since;
    across.abs() < GOAL_HALF_WIDTH && ball.height <= CROSSBAR
}
