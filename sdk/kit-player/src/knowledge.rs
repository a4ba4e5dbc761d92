//! The value of each of a tree's state keys.

use touchline_kit::keys::{Fact, StateKey, Trait, Who};
use touchline_sdk::prelude::*;

/// The margin of a kick that cannot work at all.
const HOPELESS: f32 = -1000.0;

/// What one player knows on one tick.
pub struct Knowledge<'a> {
    pub view: &'a View,
    pub me: &'a Player,
    pub advice: Option<Strategy>,
}

impl Knowledge<'_> {
    pub fn value(&self, key: StateKey) -> f32 {
        match key {
            StateKey::Fact(fact) => self.fact(fact),
            StateKey::Player(who, what) => self.about(self.player(who), what),
        }
    }

    fn fact(&self, fact: Fact) -> f32 {
        let Knowledge { view, me, .. } = self;
        let ball = &view.ball;
        let soonest = |players: &[Player; 4]| players.iter().map(Player::ticks_to_ball).fold(f32::MAX, f32::min);
        match fact {
            Fact::Number => me.number as f32,
            Fact::Role => f32::from(me.role() as u8),
            Fact::Rank => {
                let place = |player: &Player| (player.ticks_to_ball().max(player.wait), player.number);
                view.us[1..].iter().filter(|mate| place(mate) < place(me)).count() as f32
            }
            Fact::Advice => code(self.advice),
            Fact::OrderSector => me.order.map_or(-1.0, |order| order.sector.into()),
            Fact::Random => random_between(0.0, 1.0),
            Fact::Tick => view.tick as f32,
            Fact::TicksLeft => (view.tick_limit - view.tick) as f32,
            Fact::OurScore => view.score.us as f32,
            Fact::TheirScore => view.score.them as f32,
            Fact::BallPosX => ball.position.x,
            Fact::BallPosY => ball.position.y,
            Fact::BallVelX => ball.velocity.x,
            Fact::BallVelY => ball.velocity.y,
            Fact::BallHeight => ball.height,
            Fact::BallSpin => ball.spin,
            Fact::BallEndX => ball.flight.end.x,
            Fact::BallEndY => ball.flight.end.y,
            Fact::BallEndTicks => ball.flight.ticks as f32,
            Fact::BallGoingIn => {
                f32::from(ball.flight.fate == Fate::GoalFor) - f32::from(ball.flight.fate == Fate::GoalAgainst)
            }
            Fact::LastTouch => ball.last_touch.map_or(-1.0, |number| number as f32),
            Fact::TicksToNudge => ball.ticks_to_nudge as f32,
            Fact::OurTicksToBall => soonest(&view.us),
            Fact::TheirTicksToBall => soonest(&view.them),
            Fact::ShotMargin => self.best_shot().0,
            Fact::ShotY => self.best_shot().1,
        }
    }

    fn player(&self, who: Who) -> &Player {
        let distance = |player: &&Player| player.position.distance(self.me.position);
        let nearest = |first: usize| {
            let others = (first..first + 4).filter(|&number| number != self.me.number);
            others.map(|number| self.view.player(number)).min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        match who {
            Who::Me => self.me,
            Who::Mate => nearest(0).unwrap_or(self.me),
            Who::Opponent => nearest(4).unwrap_or(self.me),
            numbered => self.view.player(numbered as usize - Who::Us0 as usize),
        }
    }

    fn about(&self, player: &Player, what: Trait) -> f32 {
        let ball = self.view.ball.position;
        match what {
            Trait::PosX => player.position.x,
            Trait::PosY => player.position.y,
            Trait::VelX => player.velocity.x,
            Trait::VelY => player.velocity.y,
            Trait::BallDist => player.position.distance(ball),
            Trait::CanPlay => player.can_play().into(),
            Trait::Wait => player.wait,
            Trait::CanIntercept => player.interception.is_some().into(),
            Trait::MeetX => player.meeting_point.x,
            Trait::MeetY => player.meeting_point.y,
            Trait::TicksToBall => player.ticks_to_ball(),
            Trait::Confidence => player.interception.map_or(0.0, |interception| interception.confidence),
            Trait::Strategy => code(player.strategy),
            Trait::PassMargin if player.number == self.me.number => HOPELESS,
            Trait::PassMargin => self.me.evaluate_passes(&[Kick::pass(player.position - ball)])[0].margin,
        }
    }

    /// Its margin, and where it crosses the goal line.
    fn best_shot(&self) -> (f32, f32) {
        const AIMS: [f32; 5] = [-52.0, 52.0, -26.0, 26.0, 0.0];
        let kicks = AIMS.map(|y| Kick::ground(THEIR_GOAL + Vec2::new(0.0, y) - self.view.ball.position, 1.0));
        let scoring =
            self.me.evaluate_passes(&kicks).into_iter().zip(AIMS).filter(|(shot, _)| shot.flight.fate == Fate::GoalFor);
        scoring.map(|(shot, y)| (shot.margin, y)).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((HOPELESS, 0.0))
    }
}

fn code(strategy: Option<Strategy>) -> f32 {
    strategy.map_or(0.0, |strategy| f32::from(strategy as u8 + 1))
}
