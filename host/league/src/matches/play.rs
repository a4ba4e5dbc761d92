//! Playing one match, on this thread.

use touchline_match::Trouble;
use touchline_sandbox::{PlayOptions, Played};

use super::Matches;
use super::playable::Playable;
use crate::error::damage::Damage;
use crate::error::host::HostError;
use crate::error::refusal::Refusal;
use crate::error::{Error, Result};
use crate::extensions::inputs::Advising;

impl Matches<'_> {
    /// A stored match that does not come out as recorded is an error.
    pub fn play(&self, playable: &Playable, options: PlayOptions<'_>) -> Result<Played> {
        let played = self.play_unchecked(playable, options)?;
        let differences = playable.differences(&played.outcome);
        match playable.reader_of_other_fuel(&played.outcome) {
            _ if differences.is_empty() => Ok(played),
            Some(team) => Err(Refusal::OtherFuel { team: team.into(), meter: playable.recorded_meter().into() }.into()),
            None => Err(Damage::Replay { differences }.into()),
        }
    }

    /// Plays a new match with whatever advice it is due, which is then among its spec's inputs. A live one
    /// never waits for advice.
    pub fn play_new(
        &self,
        playable: &mut Playable,
        advising: &Advising,
        is_live: bool,
        options: PlayOptions<'_>,
    ) -> Result<Played> {
        let played = advising.play(self.league, playable, is_live, options)?;
        let played = played.map_err(|trouble| self.unplayed(playable, trouble))?;
        playable.spec.inputs.clone_from(&played.inputs);
        Ok(played)
    }

    pub(crate) fn play_unchecked(&self, playable: &Playable, options: PlayOptions<'_>) -> Result<Played> {
        playable.play_in(&self.league.sandbox, options).map_err(|trouble| self.unplayed(playable, trouble))
    }

    pub(crate) fn unplayed(&self, playable: &Playable, Trouble { side, reason }: Trouble) -> Error {
        let team = side.map(|side| playable.names[side].clone());
        self.league.check_interrupt().err().unwrap_or(HostError::Unplayed { team, reason }.into())
    }
}
