//! What all the episodes of a batch have in common.

use std::sync::Arc;

use touchline_league::{Choices, League, Playable, TeamChoice};
use touchline_match::{Seed, Side};
use touchline_policy::{Actions, Layout, MOST_FRAME_SKIP, Space};

use crate::error::{Error, Result, ensure};
use crate::request::{Controls, Request, Teams};

pub struct Arena {
    pub league: Arc<League>,
    pub request: Request,
    /// A learner with no teacher stands in the place of a bundled team, which is never run.
    playable: Playable,
    /// Whether the team at each end is run.
    pub is_asked: [bool; 2],
    /// The ends that learners have.
    pub learners: Vec<Side>,
    pub space: Space,
    pub observation_size: usize,
}

impl Arena {
    /// `command_bytes` is the size of the game's packed command.
    pub fn new(
        league: Arc<League>,
        request: Request,
        Teams { opponent, teacher }: Teams,
        choices: &Choices,
        (layout, command_bytes): (Layout, usize),
    ) -> Result<Arena> {
        let Request { ref game, frame_skip, side, .. } = request;
        let most = if layout.can_skip { MOST_FRAME_SKIP } else { 1 };
        ensure((1..=most).contains(&frame_skip), || {
            format!("frame_skip is {frame_skip}; in {game} it is 1 to {most}")
        })?;
        let space = match request.actions {
            Controls::Direct => layout.space(Actions::Direct),
            Controls::Strategies => layout.space(Actions::Strategies),
            Controls::Packed => Some(Space::Choices { count: command_bytes, among: 256 }),
        };
        let space = space.ok_or_else(|| Error::Argument(format!("{game} has no strategies")))?;

        let partner = league.registry().game(game).map_err(touchline_league::Error::from)?.sparring_partner.name;
        let stand_in = |name: &str| format!("{partner}:name={name}").parse::<TeamChoice>();
        let (mut is_asked, learners) =
            ([teacher.is_some(), side.is_some()], side.map_or(Side::BOTH.into(), |side| vec![side]));
        let mut teams = match side {
            Some(_) => [teacher.map_or_else(|| stand_in("agent"), Ok)?, opponent.unwrap_or(TeamChoice::named(partner))],
            None => [stand_in("left")?, stand_in("right")?],
        };
        if side == Some(Side::Right) {
            teams.reverse();
            is_asked.reverse();
        }
        let playable = league.matches().between(&teams, choices, Seed::default())?;
        let [team, plays] = [&playable.names[0], playable.plugin.name()];
        ensure(plays == game, || format!("{team} plays {plays}, and this is an environment of {game}"))?;
        let observation_size = (layout.observation_names)().len();
        Ok(Arena { league, request, playable, is_asked, learners, space, observation_size })
    }

    /// The match that `touchline match` plays with this seed. The seed also picks one of any positions.
    pub fn playable(&self, seed: Seed) -> Playable {
        let mut playable =
            self.playable.in_turn((u64::from(seed) % self.playable.positions.len().max(1) as u64) as u32);
        playable.spec.seed = seed;
        playable
    }
}
