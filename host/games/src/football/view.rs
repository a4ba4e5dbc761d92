use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use serde::Serialize;
use touchline_match::Rules;

use super::ball::{Ball, BallModel, Fate, Flight};
use super::orders::Orders;
use super::orders::Sector;
use super::pitch::SQUAD;
use super::state::NOBODY;
use super::strategy::Strategy;
use super::vec2::Vec2;

/// One number for each player: the team's own four, then its opponents.
type Column = [f32; 2 * SQUAD];

/// All that a team knows on one tick, as it sees the pitch: attacking toward +x.
///
/// The struct's memory starts with the packed view of `docs/contract.md`, so no field may move.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct View {
    pub tick: u32,
    pub tick_limit: u32,
    /// Ours, then theirs.
    pub score: [u32; 2],
    pub goal_limit: u32,
    pub(super) last_touch: u32,
    pub ticks_to_nudge: u32,
    pub(super) strategies: [u8; SQUAD],

    pub ball: Ball,
    pub ball_radius: f32,

    pub(super) flight_end: Vec2,
    pub(super) flight_ticks: u32,
    pub(super) fate: u32,

    pub(super) orders: Orders,
    /// A bit for each player.
    pub(super) can_play: u32,

    pub(super) position: [Column; 2],
    pub(super) velocity: [Column; 2],
    pub wait: Column,
    pub(super) intercept_point: [Column; 2],
    pub(super) intercept_ticks: Column,
    pub(super) confidence: Column,
    /// Ticks at top speed to where the ball's path ends.
    pub ticks_to_end: Column,

    /// Where the ball began to linger. It follows from earlier views, and is not packed: only the forward model needs it.
    pub(super) anchor: Vec2,
}

/// The first sample of the ball's path that a player can get to at top speed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Interception {
    pub point: Vec2,
    pub ticks: f32,
    /// 1 − needed speed / top speed.
    pub confidence: f32,
}

impl View {
    pub const US: Range<usize> = 0..SQUAD;
    pub const THEM: Range<usize> = SQUAD..2 * SQUAD;

    pub(super) fn new(rules: &Rules, physics: &BallModel) -> View {
        View { tick_limit: rules.ticks, goal_limit: rules.goals, ball_radius: physics.radius, ..View::default() }
    }

    #[inline]
    pub fn packed(&self) -> &[u8] {
        &bytemuck::bytes_of(self)[..std::mem::offset_of!(View, anchor)]
    }

    pub fn position(&self, player: usize) -> Vec2 {
        Vec2::new(self.position[0][player], self.position[1][player])
    }

    pub fn velocity(&self, player: usize) -> Vec2 {
        Vec2::new(self.velocity[0][player], self.velocity[1][player])
    }

    pub fn flight(&self) -> Flight {
        let fate = [Fate::Stopped, Fate::Moving, Fate::GoalFor, Fate::GoalAgainst][self.fate as usize];
        Flight { end: self.flight_end, ticks: self.flight_ticks, fate }
    }

    pub fn interception(&self, player: usize) -> Option<Interception> {
        let (ticks, confidence) = (self.intercept_ticks[player], self.confidence[player]);
        (ticks >= 0.0).then(|| Interception { point: self.meeting_point(player), ticks, confidence })
    }

    /// The interception point, or else where the ball's path ends.
    pub fn meeting_point(&self, player: usize) -> Vec2 {
        Vec2::new(self.intercept_point[0][player], self.intercept_point[1][player])
    }

    /// How soon the player can be at its meeting point.
    pub fn ticks_to_ball(&self, player: usize) -> f32 {
        self.interception(player).map_or(self.ticks_to_end[player], |interception| interception.ticks)
    }

    /// Whether an action of this player's would play the ball on this tick.
    pub fn can_play(&self, player: usize) -> bool {
        self.can_play & (1 << player) != 0
    }

    /// The nearest of the team's own players who can play the ball on this tick.
    pub fn on_the_ball(&self) -> Option<usize> {
        let distance = |player: &usize| self.position(*player).distance(self.ball.position);
        View::US.filter(|&player| self.can_play(player)).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    pub fn last_touch(&self) -> Option<usize> {
        (self.last_touch != NOBODY).then_some(self.last_touch as usize)
    }

    /// What the team last reported for one of its own players.
    pub fn strategy(&self, player: usize) -> Option<Strategy> {
        Strategy::from_code(self.strategies[player])
    }

    /// The sector that one of the team's own players is ordered to, and for how much longer.
    pub fn order(&self, player: usize) -> Option<(Sector, u16)> {
        self.orders.of(player)
    }
}
