//! One match at a time: a new one that is not stored, or a stored one again.

use std::sync::Arc;

use touchline_match::{Fault, Outcome, Seed, Side, Trouble};
use touchline_sandbox::{Loaded, MatchSpec, Played, Sandbox, Viewing};

use crate::tournament::Tournament;
use crate::{Advising, Choices, Contender, Error, League, MatchRecord, Result, TeamRef, verify};

/// A match that is ready to play, as often as is wanted.
#[derive(Clone)]
pub struct Playable {
    /// Only a tournament's match has one.
    pub id: Option<i64>,
    pub spec: MatchSpec,
    pub names: [String; 2],
    pub versions: [Option<u32>; 2],
    /// Of those that are on the roster.
    pub team_ids: [Option<i64>; 2],
    pub(crate) teams: [Arc<Loaded>; 2],
    /// For a stored match: what it must come to, and whether that was under this meter.
    recorded: Option<(Outcome, bool)>,
}

impl League {
    pub fn friendly(&self, teams: &[TeamRef; 2], choices: &Choices, seed: Seed) -> Result<Playable> {
        let contenders = self.contenders(teams, None)?;
        self.between([&contenders[0], &contenders[1]], &self.completed(choices, contenders[0].game)?, seed)
    }

    pub fn between(&self, contenders: [&Contender; 2], choices: &Choices, seed: Seed) -> Result<Playable> {
        let [left, right] = contenders;
        Ok(Playable {
            id: None,
            spec: choices.settings(left.game)?.spec(seed, contenders.map(|team| team.entrant.clone())),
            names: contenders.map(|team| team.name.clone()),
            versions: contenders.map(|team| team.version),
            team_ids: contenders.map(Contender::team_id),
            teams: [self.load_contender(left)?, self.load_contender(right)?],
            recorded: None,
        })
    }

    pub fn stored_match(&self, id: i64) -> Result<Playable> {
        let (tournament, row, result) = self.played_match(id)?;
        let playable = self.fixture(&tournament, &row)?;
        Ok(playable.expecting(crate::record::outcome(&result)?, &result.meter))
    }

    pub(crate) fn fixture(&self, tournament: &Tournament, row: &touchline_store::MatchRow) -> Result<Playable> {
        let entries = tournament.sides(&row.fixture)?;
        let (names, versions) = (entries.map(|entry| entry.name.clone()), entries.map(|entry| entry.version));
        self.seat(Some(row.id), tournament.spec(row)?, names, versions, entries.map(|entry| entry.team_id))
    }

    /// A match whose components are in the database.
    pub(crate) fn seat(
        &self,
        id: Option<i64>,
        spec: MatchSpec,
        names: [String; 2],
        versions: [Option<u32>; 2],
        team_ids: [Option<i64>; 2],
    ) -> Result<Playable> {
        let load = |side: Side| self.load(spec.rules.game, spec.entrants[side].component);
        Ok(Playable {
            id,
            names,
            versions,
            team_ids,
            teams: [load(Side::Left)?, load(Side::Right)?],
            recorded: None,
            spec,
        })
    }

    /// Plays the match. A stored one that does not come out as recorded is an error.
    pub fn play(&self, playable: &Playable, viewing: Viewing<'_>) -> Result<Played> {
        let played = self.play_unchecked(playable, viewing)?;
        match playable.differences(&played.outcome).as_slice() {
            [] => Ok(played),
            differences => {
                Err(Error::Damaged(format!("the match does not replay as stored: {}", differences.join("; "))))
            }
        }
    }

    pub(crate) fn play_unchecked(&self, playable: &Playable, viewing: Viewing<'_>) -> Result<Played> {
        self.explain(playable, playable.play_in(&self.sandbox, viewing))
    }

    /// Plays a new match with whatever advice it is due, which is then among its inputs. A live one
    /// never waits for advice.
    pub fn play_new(
        &self,
        playable: &mut Playable,
        advising: &Advising,
        is_live: bool,
        viewing: Viewing<'_>,
    ) -> Result<Played> {
        let played = self.play_advised(playable, advising, is_live, viewing)?;
        self.explain(playable, played)
    }

    fn explain(&self, playable: &Playable, played: Result<Played, Trouble>) -> Result<Played> {
        played.or_else(|trouble| {
            self.check_interrupt()?;
            let team = &playable.names[trouble.side];
            Err(Error::Host(format!("the match was left unplayed while {team} was running: {trouble}")))
        })
    }
}

impl Playable {
    pub(crate) fn play_in(&self, sandbox: &Sandbox, viewing: Viewing<'_>) -> Result<Played, Trouble> {
        let teams = self.teams.each_ref().map(|team| &**team);
        let Some((_, false)) = &self.recorded else {
            return sandbox.play(&self.spec, teams, viewing);
        };
        let spec = MatchSpec { limits: self.spec.limits.generous(), ..self.spec.clone() };
        let (spectator, imposed) = (viewing.spectator.map(|spectator| spectator as _), self.unconfirmed_faults());
        sandbox.play(&spec, teams, Viewing { spectator, imposed, advisor: None, coach: None, ..viewing })
    }

    pub fn record(&self, outcome: Outcome) -> MatchRecord {
        MatchRecord::new(&self.spec, self.names.clone(), self.versions, self.team_ids, outcome)
    }

    /// Recorded faults that cannot be reproduced here, because fuel and stack were metered otherwise.
    pub fn unconfirmed_faults(&self) -> &[Fault] {
        match &self.recorded {
            Some((outcome, false)) => &outcome.faults,
            _ => &[],
        }
    }

    /// The same teams with another seed, and perhaps at each other's ends.
    pub(crate) fn rematch(&self, seed: Seed, swapped: bool) -> Playable {
        let mut rematch = self.clone();
        rematch.spec.seed = seed;
        if swapped {
            rematch.spec.entrants.reverse();
            rematch.names.reverse();
            rematch.versions.reverse();
            rematch.team_ids.reverse();
            rematch.teams.reverse();
        }
        rematch
    }

    pub(crate) fn expecting(self, outcome: Outcome, meter: &str) -> Playable {
        Playable { recorded: Some((outcome, meter == touchline_sandbox::meter())), ..self }
    }

    pub(crate) fn differences(&self, replayed: &Outcome) -> Vec<String> {
        let recorded = self.recorded.as_ref();
        recorded.map_or_else(Vec::new, |(stored, same_meter)| verify::differences(stored, replayed, *same_meter))
    }
}
