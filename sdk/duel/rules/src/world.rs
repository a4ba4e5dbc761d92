use touchline_vec2::Vec2;

use crate::arena::{Mode, STEP, STEPS};
use crate::ball::Ball;
use crate::command::Command;
use crate::player::{BODY, Player};

/// The place, in any pair, of the player who defends −x. To a team, that is its opponent.
pub const LEFT: usize = 0;
/// Of the one who defends +x, as every team sees itself.
pub const RIGHT: usize = 1;

/// The share of its velocity that a ball keeps on a tick of `stop`.
const STOPPED: f32 = 0.85;
/// A player is five times as heavy as the ball.
const RECOIL: f32 = 0.2;

/// All that moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct World {
    /// What is being played.
    pub mode: Mode,
    /// The ball.
    pub ball: Ball,
    /// [`LEFT`], then [`RIGHT`].
    pub players: [Player; 2],
}

/// What came of a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Happened {
    /// [`LEFT`] or [`RIGHT`]. A goal ends the tick early.
    pub scorer: Option<usize>,
    /// Each player's.
    pub deeds: [Deeds; 2],
}

/// What one player did on a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Deeds {
    /// From the ground or in the air.
    pub jumped: bool,
    /// It kicked or lifted the ball.
    pub struck: bool,
    /// The ball met its body.
    pub touched: bool,
}

impl World {
    /// Plays a tick. The commands are in this world's frame, in the order of the players.
    #[inline]
    pub fn step(&mut self, commands: &[Command; 2]) -> Happened {
        let (arena, mut happened) = (self.mode.arena(), Happened::default());
        self.obey(commands, &mut happened.deeds);
        self.ball.fall(arena);
        for _ in 0..STEPS {
            self.ball.position = self.ball.position + self.ball.velocity * STEP;
            for player in &mut self.players {
                player.position = player.position + player.velocity * STEP;
            }
            self.part_players();
            self.knock_ball(&mut happened.deeds);
            self.players[LEFT].meet_arena(self.mode, -1.0);
            self.players[RIGHT].meet_arena(self.mode, 1.0);
            if self.ball.meet_arena(arena) {
                happened.scorer = Some(if self.ball.position.x < 0.0 { RIGHT } else { LEFT });
                break;
            }
        }
        happened
    }

    /// As the other player sees it.
    #[inline]
    pub fn mirrored(self) -> World {
        let [left, right] = self.players;
        World { mode: self.mode, ball: self.ball.mirrored(), players: [right.mirrored(), left.mirrored()] }
    }

    #[inline]
    fn obey(&mut self, commands: &[Command; 2], deeds: &mut [Deeds; 2]) {
        let mut blows = Vec2::ZERO;
        for ((player, command), deeds) in self.players.iter_mut().zip(commands).zip(deeds) {
            let reaches = player.reaches(self.ball.position, self.mode);
            let blow = player.swing(command);
            deeds.jumped = player.run(command, self.mode);
            if reaches {
                self.ball.velocity = self.ball.velocity * if command.stop { STOPPED } else { 1.0 };
                blows = blows + blow;
                deeds.struck = blow != Vec2::ZERO;
            }
        }
        self.ball.velocity = self.ball.velocity + blows;
        self.ball.cap(self.mode.arena());
    }

    #[inline]
    fn part_players(&mut self) {
        let [left, right] = &mut self.players;
        let apart = right.position - left.position;
        let (across, upright) = (BODY.right - BODY.left - apart.x.abs(), BODY.top - BODY.bottom - apart.y.abs());
        if across <= 0.0 || upright <= 0.0 {
            return;
        }
        if across <= upright {
            // Two at the very same x each go toward their own end.
            let way = if apart.x < 0.0 { -1.0 } else { 1.0 };
            left.position.x -= way * across / 2.0;
            right.position.x += way * across / 2.0;
            share_speed(&mut left.velocity.x, &mut right.velocity.x, way);
        } else {
            let (lower, upper) = if apart.y > 0.0 { (left, right) } else { (right, left) };
            lower.position.y -= upright / 2.0;
            upper.position.y += upright / 2.0;
            if share_speed(&mut lower.velocity.y, &mut upper.velocity.y, 1.0) {
                upper.land();
            }
        }
    }

    /// Both players' contacts are worked out from one state, so that neither comes first.
    #[inline]
    fn knock_ball(&mut self, deeds: &mut [Deeds; 2]) {
        let (arena, ball) = (self.mode.arena(), self.ball);
        let overlaps = self.players.each_ref().map(|player| player.overlap(ball.position, arena.radius));
        if overlaps.iter().all(Option::is_none) {
            return;
        }
        let (mut shifts, mut pushes) = (Vec2::ZERO, Vec2::ZERO);
        for ((player, overlap), deeds) in self.players.iter_mut().zip(overlaps).zip(deeds) {
            let Some(overlap) = overlap else { continue };
            let (shift, push) = ball.knock(overlap, player.velocity, arena);
            (player.position, player.velocity) = (player.position - shift * RECOIL, player.velocity - push * RECOIL);
            (shifts, pushes, deeds.touched) = (shifts + shift, pushes + push, true);
        }
        (self.ball.position, self.ball.velocity) = (ball.position + shifts, ball.velocity + pushes);
    }
}

/// Averages two speeds if they are closing, and says whether they were. The second is `way` of the first.
#[inline]
fn share_speed(first: &mut f32, second: &mut f32, way: f32) -> bool {
    let is_closing = (*second - *first) * way < 0.0;
    if is_closing {
        *first = (*first + *second) / 2.0;
        *second = *first;
    }
    is_closing
}
