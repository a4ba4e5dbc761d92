//! Who plays the ball on a tick, and what it does then.

use touchline_match::Side;

use super::ball::{Ball, BallModel};
use super::command::{Action, Commands};
use super::lanes::Vec2s;
use super::pitch::{SQUAD, WAIT_AFTER_KICK, WAIT_AFTER_STOP};
use super::squad::Squad;

/// One player playing the ball.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub side: Side,
    pub player: usize,
    pub action: Action,
    /// The ball as this touch alone would leave it, in the left team's frame.
    pub ball: Ball,
}

impl Touch {
    /// The touch of the nearest of a team's players who can play the ball and means to.
    #[inline]
    pub fn attempt(side: Side, squad: &Squad, commands: &Commands, ball: Ball, physics: &BallModel) -> Option<Touch> {
        let ball = ball.seen_from(side);
        let able = squad.able_to_play(&ball);
        if able == 0 {
            return None;
        }

        let distance = (squad.position - Vec2s::splat(ball.position)).length_squared().to_array();
        let (player, action) = (0..SQUAD)
            .filter(|player| able & (1 << player) != 0)
            .filter_map(|player| Some((player, commands[player].action()?)))
            .min_by(|a, b| distance[a.0].total_cmp(&distance[b.0]))?;
        let played = match action {
            Action::Kick(kick) => kick.strike(ball, squad.velocity.get(player), physics),
            Action::Stop => Ball::rolling(ball.position, squad.velocity.get(player)),
        };
        Some(Touch { side, player, action, ball: played.seen_from(side) })
    }

    pub fn wait(&self) -> f32 {
        match self.action {
            Action::Kick(_) => WAIT_AFTER_KICK,
            Action::Stop => WAIT_AFTER_STOP,
        }
    }
}
