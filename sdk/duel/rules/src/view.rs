use touchline_vec2::Vec2;

use crate::arena::Mode;
use crate::ball::Ball;
use crate::command::Command;
use crate::player::Player;
use crate::world::World;

/// All that a team knows on a tick. It sees itself on the right, defending +x.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct View {
    /// From 0.
    pub tick: u32,
    /// The match ends after this many at the latest.
    pub tick_limit: u32,
    /// So far.
    pub score: Score,
    /// The first to score this many wins.
    pub goal_limit: u32,
    /// What is being played.
    pub mode: Mode,
    /// In volley, until whoever has the ball in their half concedes. Otherwise, until a ball that stays where it is
    /// starts again.
    pub ticks_to_whistle: u32,
    /// The ball.
    pub ball: Ball,
    /// Our player.
    pub me: Player,
    /// Theirs.
    pub other: Player,
}

/// Goals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Score {
    /// Ours.
    pub us: u32,
    /// Theirs.
    pub them: u32,
}

/// A view as `docs/contract.md` lays it out.
pub type PackedView = [u32; 32];

impl View {
    /// A copy of all that moves, in which to try commands out.
    #[inline]
    pub fn world(&self) -> World {
        World { mode: self.mode, ball: self.ball, players: [self.other, self.me] }
    }

    /// Whether the ball is in our reach.
    #[inline]
    pub fn can_play(&self) -> bool {
        self.me.reaches(self.ball.position, self.mode)
    }

    /// Sprints to an x, easing off so as to stop there.
    #[inline]
    pub fn run_to(&self, x: f32) -> Command {
        let horizontal = 2.0 * (x - self.me.position.x) - self.me.velocity.x / 8.0;
        Command { horizontal, sprint: true, ..Command::default() }
    }

    #[doc(hidden)]
    #[inline]
    pub fn pack(&self) -> PackedView {
        let View { tick, tick_limit, score, goal_limit, mode, ticks_to_whistle, ball, .. } = *self;
        let Ball { position, velocity, spin } = ball;
        let parts = [
            [tick, tick_limit, score.us, score.them, goal_limit, mode as u32, ticks_to_whistle, 0],
            [position.x, position.y, velocity.x, velocity.y, spin, mode.arena().radius, 0.0, 0.0].map(bits),
            self.pack_player(&self.me),
            self.pack_player(&self.other),
        ];
        let mut packed = [0; 32];
        packed.copy_from_slice(parts.as_flattened());
        packed
    }

    #[doc(hidden)]
    #[inline]
    pub fn unpack(packed: &PackedView) -> View {
        let [counts, ball, me, other] = [0, 1, 2, 3].map(|part| packed.as_chunks::<8>().0[part]);
        let [tick, tick_limit, us, them, goal_limit, mode, ticks_to_whistle, _] = counts;
        let [x, y, across, up, spin, ..] = ball.map(f32::from_bits);
        let ball = Ball { position: Vec2::new(x, y), velocity: Vec2::new(across, up), spin };
        let (mode, score) = (Mode::ALL[mode as usize], Score { us, them });
        let (me, other) = (unpack_player(me), unpack_player(other));
        View { tick, tick_limit, score, goal_limit, mode, ticks_to_whistle, ball, me, other }
    }

    #[inline]
    fn pack_player(&self, player: &Player) -> [u32; 8] {
        let Player { position, velocity, facing, aim, charge, jumps_left, holds_jump, holds_lift } = *player;
        let can_play = player.reaches(self.ball.position, self.mode);
        let mut words = [position.x, position.y, velocity.x, velocity.y, facing, aim, charge, 0.0].map(bits);
        words[7] = u32::from_le_bytes([jumps_left, holds_jump.into(), holds_lift.into(), can_play.into()]);
        words
    }
}

#[inline]
fn unpack_player(words: [u32; 8]) -> Player {
    let ([x, y, across, up, facing, aim, charge, _], [jumps_left, jump, lift, _]) =
        (words.map(f32::from_bits), words[7].to_le_bytes());
    let (position, velocity) = (Vec2::new(x, y), Vec2::new(across, up));
    Player { position, velocity, facing, aim, charge, jumps_left, holds_jump: jump != 0, holds_lift: lift != 0 }
}

/// Never those of −0, since dividing by it would tell one end from the other.
#[inline]
fn bits(number: f32) -> u32 {
    (number + 0.0).to_bits()
}
