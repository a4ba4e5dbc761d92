use touchline_vec2::Vec2;

use crate::field::{ATTACKERS, DEFENDERS, PLAY_TICKS, Role, SPOT, WIDTH};
use crate::player::Player;

/// All that moves in one run of the offence.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Play {
    /// How many of its ticks have been played.
    pub tick: u32,
    /// The runner, and then the blockers.
    pub offence: [Player; ATTACKERS],
    /// The linemen, the linebackers and then the backs.
    pub defence: [Player; DEFENDERS],
}

/// Why a play is over. Of two on one tick, the first here counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[expect(missing_docs, reason = "the names say it")]
pub enum End {
    Touchdown,
    Tackle,
    OutOfBounds,
    Clock,
}

impl Play {
    /// The formation, with each defender's form as [`Role::pace`] takes it.
    pub fn start(forms: [f32; DEFENDERS]) -> Play {
        let player = |(role, offset): (Role, Vec2), form| Player {
            position: SPOT + offset,
            pace: role.pace(form),
            ..Player::default()
        };
        let defence = std::array::from_fn(|number| player(Role::DEFENCE[number], forms[number]));
        Play { tick: 0, offence: Role::OFFENCE.map(|place| player(place, 0.0)), defence }
    }

    /// Who has the ball.
    #[inline]
    pub fn runner(&self) -> &Player {
        &self.offence[0]
    }

    /// The other six of the offence.
    #[inline]
    pub fn blockers(&self) -> &[Player] {
        &self.offence[1..]
    }

    /// What the play would gain if it ended now.
    #[inline]
    pub fn gain(&self) -> f32 {
        SPOT.y - self.runner().position.y.max(0.0)
    }

    /// Of those who are not held; or of all, if they all are.
    pub fn nearest_free_defender(&self, to: Vec2) -> &Player {
        let free = self.defence.iter().filter(|defender| !defender.is_held);
        nearest(free, to).or_else(|| nearest(&self.defence, to)).unwrap_or(&self.defence[0])
    }

    /// Held or not, since either holds whoever touches it.
    pub fn nearest_blocker(&self, to: Vec2) -> &Player {
        nearest(self.blockers(), to).unwrap_or(&self.offence[1])
    }

    /// Plays a tick, with a direction for each player.
    #[inline]
    pub fn step(&mut self, offence: &[Vec2; ATTACKERS], defence: &[Vec2; DEFENDERS]) -> Option<End> {
        self.tick += 1;
        self.offence.iter_mut().zip(offence).for_each(|(player, &direction)| player.run(direction));
        self.defence.iter_mut().zip(defence).for_each(|(player, &direction)| player.run(direction));
        let end = self.end();
        if end.is_none() {
            self.block();
        }
        end
    }

    #[inline]
    fn end(&self) -> Option<End> {
        let runner = self.runner();
        if runner.position.y <= 0.0 {
            Some(End::Touchdown)
        } else if self.defence.iter().any(|defender| defender.touches(runner)) {
            Some(End::Tackle)
        } else if !(0.0..=WIDTH).contains(&runner.position.x) {
            Some(End::OutOfBounds)
        } else {
            (self.tick >= PLAY_TICKS).then_some(End::Clock)
        }
    }

    #[inline]
    fn block(&mut self) {
        for blocker in &mut self.offence[1..] {
            for defender in &mut self.defence {
                if blocker.touches(defender) {
                    blocker.hold();
                    defender.hold();
                }
            }
        }
    }
}

/// The lowest number wins a tie.
fn nearest<'a>(players: impl IntoIterator<Item = &'a Player>, to: Vec2) -> Option<&'a Player> {
    let with_distances = players.into_iter().map(|player| (player, player.position.distance(to)));
    with_distances.min_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(player, _)| player)
}
