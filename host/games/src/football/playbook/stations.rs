//! Where each strategy stands when it is not going for the ball.

use super::Player;
use crate::football::ball::Fate;
use crate::football::pitch::{AREA_RADIUS, GOAL_HALF_WIDTH, HALF_LENGTH, HALF_WIDTH, KEEPER, OUR_GOAL, SQUAD};
use crate::football::strategy::Strategy;
use crate::football::vec2::Vec2;
use crate::football::view::View;

/// The edge of either area, along the pitch.
const BOX: f32 = HALF_LENGTH - AREA_RADIUS;

impl Player<'_> {
    pub(super) fn station(self, strategy: Strategy) -> Vec2 {
        let (ball, home) = (self.view.flight().end, self.home());
        let attacking = self.we_will_have_the_ball();
        match strategy {
            Strategy::Goalkeeping => self.in_goal(),
            Strategy::BallPressure => ball,
            Strategy::PressForward => {
                let deepest = self.opponent_by(|position| -position.x);
                Vec2::new(deepest.x.max(100.0) - 30.0, deepest.y)
            }
            Strategy::ForwardSupport => Vec2::new((ball.x + 130.0).min(BOX), ball.y * 0.5 + self.flank() * 70.0),
            Strategy::Playmaker => Vec2::new((ball.x - 90.0).clamp(-300.0, 280.0), ball.y * 0.25),
            Strategy::CounterAttack if attacking => Vec2::new((ball.x + 200.0).clamp(50.0, BOX), self.flank() * 60.0),
            Strategy::CounterAttack => Vec2::new((ball.x + 150.0).min(-20.0), self.flank() * 120.0),
            Strategy::WingPlay => Vec2::new((ball.x + 60.0).clamp(-300.0, BOX), self.flank() * (HALF_WIDTH - 70.0)),
            Strategy::DefensiveCover => goal_side(ball, (ball.distance(OUR_GOAL) * 0.45).max(50.0)),
            Strategy::MarkPlayer => goal_side(self.opponent_by(|position| position.distance(OUR_GOAL)), 28.0),
            Strategy::HoldPosition => home,
            Strategy::ZoneLock => self.within_zone(ball),
            Strategy::BoxToBox => {
                let lead = if attacking { 70.0 } else { -70.0 };
                Vec2::new((ball.x + lead).clamp(-BOX, BOX), ball.y * 0.4 + home.y * 0.6)
            }
            Strategy::Balanced => home + Vec2::new(100.0 + ball.x * 0.6, ball.y * 0.35),
            Strategy::Possession => {
                let inward = if ball.y.abs() > 170.0 { -ball.y.signum() } else { self.flank() };
                ball + Vec2::new(-40.0, inward * 100.0)
            }
        }
    }

    /// The point of this player's zone nearest to `point`. The zone lies around its kick-off place.
    pub(super) fn within_zone(self, point: Vec2) -> Vec2 {
        let extent = Vec2::new(140.0, 110.0);
        point.clamp(self.home() - extent, self.home() + extent)
    }

    /// In the way of a shot, or else narrowing the angle.
    fn in_goal(self) -> Vec2 {
        let flight = self.view.flight();
        if flight.fate == Fate::GoalAgainst {
            return flight.end;
        }
        let spot = OUR_GOAL + (self.view.ball.position - OUR_GOAL).unit() * 35.0;
        Vec2::new(spot.x, spot.y.clamp(-GOAL_HALF_WIDTH, GOAL_HALF_WIDTH))
    }

    /// −1 or 1: the side of the pitch that this player starts on, or for a central one is on.
    fn flank(self) -> f32 {
        let y = if self.home().y == 0.0 { self.position().y } else { self.home().y };
        if y < 0.0 { -1.0 } else { 1.0 }
    }

    /// Where the opposing field player with the least `key` is.
    fn opponent_by(self, key: impl Fn(Vec2) -> f32) -> Vec2 {
        let first = self.view.position(SQUAD + KEEPER + 1);
        let others = View::THEM.skip(KEEPER + 2).map(|player| self.view.position(player));
        others.fold(first, |best, other| if key(other) < key(best) { other } else { best })
    }
}

/// The point `gap` from `threat` on the way to our goal.
fn goal_side(threat: Vec2, gap: f32) -> Vec2 {
    threat + (OUR_GOAL - threat).unit() * gap
}
