//! Taking a position from one match, and starting another there.

use touchline_match::{AnyMatch, Position, Seed, Side};
use touchline_sandbox::{Frame, PlayOptions};

use super::Matches;
use super::playable::Playable;
use crate::error::Result;
use crate::error::refusal::Refusal;
use crate::team_choice::TeamChoice;

/// A spectator that waits for one tick.
pub struct PositionCatcher {
    tick: u32,
    /// The first and the last that it has seen.
    ticks: Option<[u32; 2]>,
    caught: Option<Position>,
}

impl PositionCatcher {
    pub fn new(tick: u32) -> PositionCatcher {
        PositionCatcher { tick, ticks: None, caught: None }
    }

    pub fn see(&mut self, state: &dyn AnyMatch) {
        // Nothing can start from the end.
        if !state.is_over() {
            self.ticks.get_or_insert([state.tick(); 2])[1] = state.tick();
            self.caught = self.caught.take().or_else(|| (state.tick() == self.tick).then(|| state.position()));
        }
    }

    pub fn finish(self, of: &Playable) -> Result<Position> {
        let (tick, [left, right]) = (self.tick, &of.names);
        let position = self.caught.ok_or(Refusal::NoSuchTick { tick, ticks: self.ticks })?;
        // A drill goes on being one, with its own limit of ticks as the time that is left.
        let success = of.spec.from.as_ref().and_then(|from| from.success);
        let success = success.map(|success| touchline_match::Success { within: None, ..success });
        Ok(Position {
            name: format!("tick {tick} of {left} v {right}"),
            about: format!("Tick {tick} of {left} v {right}."),
            success,
            ..position
        })
    }
}

impl Matches<'_> {
    /// Plays the match again to find it.
    pub fn position(&self, playable: &Playable, tick: u32, options: PlayOptions<'_>) -> Result<Position> {
        let mut catcher = PositionCatcher::new(tick);
        let mut spectator = |frame: Frame<'_>| catcher.see(frame.state);
        self.play(playable, PlayOptions { spectator: Some(&mut spectator), source: None, ..options })?;
        catcher.finish(playable)
    }

    /// A new match from a position of a stored one, with `team` in place of whoever had that side.
    pub fn continued(
        &self,
        stored: &Playable,
        from: Position,
        side: Side,
        team: &TeamChoice,
        seed: Seed,
    ) -> Result<Playable> {
        let team = self.league.roster().find(std::slice::from_ref(team), None)?.remove(0);
        if team.game != stored.plugin {
            let (game, plays) = (stored.plugin.name().into(), team.game.name());
            return Err(Refusal::NotTheGameAsked { game, team: team.name, plays }.into());
        }
        team.check_plays(stored.spec.rules.mode.as_deref())?;
        let (loaded, ticks) = (team.load(self.league)?, from.tick_limit);
        let mut continued = stored.taken_over(from, side, team, loaded, seed);
        continued.spec.rules.ticks = ticks.unwrap_or(stored.spec.rules.ticks);
        Ok(continued)
    }
}
