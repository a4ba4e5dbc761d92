use touchline_vec2::Vec2;

use crate::field::{ATTACKERS, DEFENDERS};
use crate::play::Play;
use crate::player::Player;

/// A packed view is rows of so many words: two about the match, and then one for each player.
const ROW: usize = 6;
const OFFENCE: usize = 2;
const DEFENCE: usize = OFFENCE + ATTACKERS;

/// All that a team knows on a tick. Both teams see the field the same way round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct View {
    /// Of the match, from 0.
    pub tick: u32,
    /// From 0.
    pub round: u32,
    /// How many the match has.
    pub rounds: u32,
    /// Whether the offence is ours.
    pub is_attacking: bool,
    /// In the second play of a round, the gain of the first.
    pub gain_to_beat: Option<f32>,
    /// Our points and yards, from the rounds that are over.
    pub us: Tally,
    /// Theirs.
    pub them: Tally,
    /// Everybody on the field. A copy of it can be played on, to try directions out.
    pub play: Play,
}

/// How a team stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[expect(missing_docs, reason = "the names say it")]
pub struct Tally {
    pub points: u32,
    pub yards: f32,
}

/// A view as `docs/contract.md` lays it out.
pub type PackedView = [[u32; ROW]; DEFENCE + DEFENDERS];

/// A direction for each of eleven players. An offence has only the first seven.
pub type PackedCommand = [[f32; 2]; DEFENDERS];

impl View {
    #[doc(hidden)]
    #[inline]
    pub fn pack(&self) -> PackedView {
        let View { tick, round, rounds, is_attacking, gain_to_beat, us, them, ref play } = *self;
        let flags = u32::from_le_bytes([is_attacking.into(), gain_to_beat.is_some().into(), 0, 0]);
        let [to_beat, gain, ours, theirs] =
            [gain_to_beat.unwrap_or(0.0), play.gain(), us.yards, them.yards].map(f32::to_bits);
        let mut packed = [[0; ROW]; _];
        packed[0] = [tick, play.tick, round, rounds, flags, to_beat];
        packed[1] = [gain, 0, us.points, ours, them.points, theirs];
        packed[OFFENCE..].iter_mut().zip(&play.offence).for_each(|(row, player)| *row = player.pack());
        packed[DEFENCE..].iter_mut().zip(&play.defence).for_each(|(row, player)| *row = player.pack());
        packed
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn unpack(packed: &PackedView) -> View {
        let [tick, play_tick, round, rounds, flags, to_beat] = packed[0];
        let [_, _, our_points, ours, their_points, theirs] = packed[1];
        let [is_attacking, is_second, ..] = flags.to_le_bytes();
        View {
            tick,
            round,
            rounds,
            is_attacking: is_attacking != 0,
            gain_to_beat: (is_second != 0).then_some(f32::from_bits(to_beat)),
            us: Tally { points: our_points, yards: f32::from_bits(ours) },
            them: Tally { points: their_points, yards: f32::from_bits(theirs) },
            play: Play {
                tick: play_tick,
                offence: std::array::from_fn(|number| Player::unpack(&packed[OFFENCE + number])),
                defence: std::array::from_fn(|number| Player::unpack(&packed[DEFENCE + number])),
            },
        }
    }
}

impl Player {
    #[inline]
    fn pack(&self) -> [u32; ROW] {
        let Player { position, velocity, pace, is_held } = *self;
        let [x, y, east, south, pace] = [position.x, position.y, velocity.x, velocity.y, pace].map(f32::to_bits);
        [x, y, east, south, pace, is_held.into()]
    }

    #[inline(always)]
    fn unpack(words: &[u32; ROW]) -> Player {
        let [x, y, east, south, pace, _] = words.map(f32::from_bits);
        Player { position: Vec2::new(x, y), velocity: Vec2::new(east, south), pace, is_held: words[5] != 0 }
    }
}

#[doc(hidden)]
#[inline(always)]
pub fn pack_command<const PLAYERS: usize>(directions: [Vec2; PLAYERS]) -> PackedCommand {
    std::array::from_fn(|number| directions.get(number).map_or([0.0; 2], |direction| [direction.x, direction.y]))
}

#[doc(hidden)]
#[inline(always)]
pub fn unpack_command<const PLAYERS: usize>(command: &PackedCommand) -> [Vec2; PLAYERS] {
    std::array::from_fn(|number| Vec2::new(command[number][0], command[number][1]))
}
