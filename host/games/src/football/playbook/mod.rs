//! Goalkeeping and the thirteen strategies: given a player and a strategy, this tick's command.
//!
//! A strategy is three choices: when to go for the ball, where to be otherwise, and what to value
//! in a kick. Teams call this as a host import, so it is part of the rules version.

mod on_the_ball;
mod stations;
#[cfg(test)]
mod tests;

use self::on_the_ball::Taste;
use super::ball::BallModel;
use super::command::Command;
use super::pitch::{AREA_RADIUS, FORMATION, KEEPER, OUR_GOAL, PLAYER_RADIUS, REACH, SQUAD, inside_pitch};
use super::strategy::Strategy;
use super::vec2::Vec2;
use super::view::View;

/// The command for one of our own players, 0 to 3.
pub fn command(view: &View, model: &BallModel, player: usize, strategy: Strategy) -> Command {
    let me = Player { view, index: player };
    let target = if me.goes_for_ball(strategy) { view.meeting_point(player) } else { me.station(strategy) };
    let command = Command::arriving(me.position(), inside_pitch(target, PLAYER_RADIUS)).with_strategy(strategy);
    if !view.can_play(player) {
        return command;
    }
    command.with_action(on_the_ball::choose(view, model, player, &Taste::of(strategy)))
}

/// How many kicks [`command`] weighs at most, for the host to charge.
pub const KICKS_WEIGHED: u64 = on_the_ball::MOST_OPTIONS as u64;

#[derive(Clone, Copy)]
struct Player<'a> {
    view: &'a View,
    index: usize,
}

impl Player<'_> {
    fn goes_for_ball(self, strategy: Strategy) -> bool {
        let meeting = self.view.meeting_point(self.index);
        match strategy {
            Strategy::Goalkeeping => {
                let near_goal = meeting.distance(OUR_GOAL);
                let in_time = self.view.interception(self.index).is_some() || self.beats_opponents();
                (near_goal < AREA_RADIUS - REACH && in_time) || (near_goal < 2.0 * AREA_RADIUS && self.is_first())
            }
            Strategy::BallPressure => true,
            Strategy::PressForward => meeting.x > 0.0 || self.is_first(),
            Strategy::HoldPosition => meeting.distance(self.home()) < 60.0,
            Strategy::ZoneLock => meeting == self.within_zone(meeting),
            Strategy::DefensiveCover | Strategy::MarkPlayer => {
                self.is_first() || (self.is_our_first() && meeting.x < 0.0)
            }
            Strategy::CounterAttack | Strategy::WingPlay | Strategy::ForwardSupport => {
                self.is_first() || (self.is_our_first() && meeting.x > -200.0)
            }
            Strategy::Playmaker | Strategy::BoxToBox | Strategy::Balanced | Strategy::Possession => self.is_our_first(),
        }
    }

    fn position(self) -> Vec2 {
        self.view.position(self.index)
    }

    fn home(self) -> Vec2 {
        FORMATION[self.index]
    }

    /// The first of all eight to the ball.
    fn is_first(self) -> bool {
        self.is_our_first() && self.beats_opponents()
    }

    /// No field player of ours gets to the ball sooner.
    fn is_our_first(self) -> bool {
        let key = |player| (self.soonest_play(player), player);
        (KEEPER + 1..SQUAD).all(|other| key(self.index) <= key(other))
    }

    fn beats_opponents(self) -> bool {
        View::THEM.into_iter().all(|other| self.soonest_play(self.index) < self.soonest_play(other))
    }

    fn we_will_have_the_ball(self) -> bool {
        View::US.into_iter().any(|index| Player { index, ..self }.beats_opponents())
    }

    fn soonest_play(self, player: usize) -> f32 {
        self.view.ticks_to_ball(player).max(self.view.wait[player])
    }
}
