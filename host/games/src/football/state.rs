//! The world, and one tick of it.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use touchline_match::{Luck, Side, Stream};

use super::ball::{Ball, BallModel, Fate};
use super::command::Commands;
use super::orders::Orders;
use super::pitch::{GRAVITY, HARDEST_KICK, REACH_HEIGHT, SQUAD, SQUIRT, STUCK_RADIUS, STUCK_TICKS};
use super::squad::Squad;
use super::touch::Touch;
use super::vec2::Vec2;

/// Everything that the digest covers.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct State {
    pub squads: [Squad; 2],
    /// In the left team's frame.
    pub ball: Ball,
    pub orders: [Orders; 2],
    pub score: [u32; 2],
    /// How many ticks have been played.
    pub tick: u32,
    /// Who played the ball last, the left team being 0 to 3; or [`NOBODY`].
    pub last_touch: u32,
    /// The spot that the ball has been lingering around, and for how many ticks.
    pub anchor: Vec2,
    pub lingered: u32,
}

/// The last touch after a kick-off, a nudge or a contested ball.
pub const NOBODY: u32 = 2 * SQUAD as u32;

/// The streams that the match draws from. Kick-offs have their own, so that the two matches of a
/// pair have the same ones however differently they go.
#[derive(Clone, Serialize, Deserialize)]
pub struct Chance {
    line_ups: [Stream; 2],
    kick_offs: (Stream, Side),
    bounces: (Stream, Side),
}

/// What happened on a tick.
pub struct Incidents {
    /// A touch that the other team did not contest.
    pub touch: Option<Touch>,
    /// Whether anybody played the ball, or it was nudged.
    pub is_disturbed: bool,
    pub scorer: Option<Side>,
}

impl State {
    pub fn kick_off(&mut self, chance: &mut Chance) {
        let (stream, end) = &mut chance.kick_offs;
        let velocity = Vec2::random_direction(stream) * stream.between(2.0, 5.0);
        *self = State {
            squads: chance.line_ups.each_mut().map(Squad::lined_up),
            ball: Ball::rolling(Vec2::ZERO, velocity.seen_from(*end)),
            score: self.score,
            tick: self.tick,
            last_touch: NOBODY,
            ..State::default()
        };
    }

    /// `luck` draws a direction, for a ball that is contested or stuck.
    #[inline]
    pub fn step(&mut self, commands: &[Commands; 2], model: &BallModel, mut luck: impl FnMut() -> Vec2) -> Incidents {
        let mut is_lucky = false;
        let mut luck = || {
            is_lucky = true;
            luck()
        };
        let steered;
        let mut commands = commands;
        if self.orders.iter().any(Orders::are_in_force) {
            steered = self.obey_orders(*commands);
            commands = &steered;
        }
        let touch = self.play_ball(commands, model, &mut luck);
        self.move_players(commands);
        let scorer = self.move_ball(model);
        self.free_stuck_ball(&mut luck);
        self.tick += 1;
        Incidents { touch, is_disturbed: is_lucky || touch.is_some(), scorer }
    }

    /// The team that played the ball last.
    pub fn possession(&self) -> Option<Side> {
        Side::BOTH.get(self.last_touch as usize / SQUAD).copied()
    }

    #[cold]
    fn obey_orders(&mut self, mut commands: [Commands; 2]) -> [Commands; 2] {
        for side in Side::BOTH {
            self.orders[side].steer(&mut commands[side], &self.squads[side], self.ball.position.seen_from(side));
        }
        commands
    }

    #[inline]
    fn play_ball(&mut self, commands: &[Commands; 2], model: &BallModel, luck: impl FnOnce() -> Vec2) -> Option<Touch> {
        let attempt = |side| Touch::attempt(side, &self.squads[side], &commands[side], self.ball, model);
        match (attempt(Side::Left), attempt(Side::Right)) {
            (None, None) => None,
            (Some(touch), None) | (None, Some(touch)) => {
                self.squads[touch.side].make_wait(touch.player, touch.wait());
                self.ball = touch.ball;
                self.last_touch = (touch.side as usize * SQUAD + touch.player) as u32;
                Some(touch)
            }
            (Some(left), Some(right)) => {
                for touch in [left, right] {
                    self.squads[touch.side].make_wait(touch.player, touch.wait());
                }
                // Opposed kicks cancel; without the squirt every tackle would end in a scrum.
                let velocity = (left.ball.velocity + right.ball.velocity) * 0.5 + luck() * SQUIRT;
                self.ball = Ball::rolling(self.ball.position, velocity);
                self.last_touch = NOBODY;
                None
            }
        }
    }

    #[inline]
    fn move_players(&mut self, commands: &[Commands; 2]) {
        let [left, right] = &mut self.squads;
        left.run(&commands[0]);
        right.run(&commands[1]);
        let pushes = Squad::give_way(&self.squads);
        for (squad, push) in self.squads.iter_mut().zip(pushes) {
            squad.position = squad.position + push;
            squad.confine();
        }
    }

    #[inline]
    fn move_ball(&mut self, model: &BallModel) -> Option<Side> {
        let scorer = match model.step(&mut self.ball) {
            Fate::GoalFor => Side::Left,
            Fate::GoalAgainst => Side::Right,
            Fate::Stopped | Fate::Moving => return None,
        };
        self.score[scorer] += 1;
        self.lingered = 0;
        Some(scorer)
    }

    /// Lobs a lingering ball toward the middle, too high for those around it to cut off.
    #[inline]
    fn free_stuck_ball(&mut self, luck: impl FnOnce() -> Vec2) {
        let position = self.ball.position;
        if (position - self.anchor).length_squared() > STUCK_RADIUS * STUCK_RADIUS {
            (self.anchor, self.lingered) = (position, 0);
        }
        self.lingered += 1;
        if self.lingered < STUCK_TICKS {
            return;
        }
        let target = luck() * STUCK_RADIUS;
        let velocity = (target - position).unit() * HARDEST_KICK;
        self.ball = Ball { position, velocity, height: REACH_HEIGHT + 1.0, climb: 10.0 * GRAVITY, spin: 0.0 };
        (self.anchor, self.lingered, self.last_touch) = (position, 0, NOBODY);
    }
}

impl Chance {
    pub fn new(luck: Luck) -> Chance {
        Chance {
            line_ups: Side::BOTH.map(|side| luck.at_end("line-up", side)),
            kick_offs: luck.shared("kick-off"),
            bounces: luck.shared("bounce"),
        }
    }

    pub fn streams(&mut self) -> Vec<&mut Stream> {
        self.line_ups.iter_mut().chain([&mut self.kick_offs.0, &mut self.bounces.0]).collect()
    }

    pub fn direction(&mut self) -> Vec2 {
        let (stream, end) = &mut self.bounces;
        Vec2::random_direction(stream).seen_from(*end)
    }
}
