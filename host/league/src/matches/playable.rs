use std::sync::Arc;

use touchline_match::{Fault, Outcome, Position, Seed, Side, Trouble};
use touchline_sandbox::{Loaded, MatchSpec, Memories, PlayOptions, Played, Plugin, Sandbox, meter};

use super::record::{Labels, MatchRecord};
use super::result::differences;
use crate::error::Result;
use crate::league::League;
use crate::memories::hashes;
use crate::roster::found::FoundTeam;
use crate::settings::in_turn;

/// A match that is ready to play, as often as is wanted.
#[derive(Clone)]
pub struct Playable {
    /// Only a tournament's match has one.
    pub id: Option<i64>,
    pub plugin: &'static Plugin,
    pub spec: MatchSpec,
    pub names: [String; 2],
    pub versions: [Option<u32>; 2],
    /// Of those that are on the roster.
    pub team_ids: [Option<i64>; 2],
    pub(crate) teams: [Arc<Loaded>; 2],
    /// Those that its spec names.
    memories: Memories,
    /// Of a new match: where its teams' bytes are, in case it is to be kept.
    pub(super) found: Vec<FoundTeam>,
    /// Of a new match: all the positions that were asked for. Its spec has the first.
    pub positions: Arc<[Position]>,
    recorded: Option<Recorded>,
}

/// What a stored match must come to.
#[derive(Clone)]
struct Recorded {
    outcome: Outcome,
    meter: String,
    has_this_meter: bool,
}

impl Playable {
    pub fn record(&self, outcome: Outcome) -> MatchRecord {
        MatchRecord::new(&self.spec, self.labels(), outcome)
    }

    pub fn loaded(&self, side: Side) -> &Loaded {
        &self.teams[side]
    }

    /// Recorded faults that cannot be reproduced here, because fuel and stack were metered otherwise.
    pub fn unconfirmed_faults(&self) -> &[Fault] {
        self.under_another_meter().map_or(&[], |outcome| &outcome.faults)
    }

    /// The team that read its fuel in a match that was metered otherwise, and did so again in this replay. If the
    /// two differ, nothing shows which is right.
    pub(crate) fn reader_of_other_fuel(&self, replayed: &Outcome) -> Option<&str> {
        let recorded = self.under_another_meter()?;
        let has_read = |&side: &Side| recorded.stats[side].reads_fuel && replayed.stats[side].reads_fuel;
        Side::BOTH.into_iter().find(has_read).map(|side| &*self.names[side])
    }

    pub(crate) fn recorded_meter(&self) -> &str {
        self.recorded.as_ref().map_or("", |recorded| &recorded.meter)
    }

    pub(super) fn new(id: Option<i64>, spec: MatchSpec, labels: Labels, teams: [Arc<Loaded>; 2]) -> Playable {
        let Labels { names, versions, ids } = labels;
        Playable {
            id,
            plugin: teams[0].game(),
            spec,
            names,
            versions,
            team_ids: ids,
            teams,
            memories: Memories::default(),
            found: Vec::new(),
            positions: Arc::default(),
            recorded: None,
        }
    }

    /// A match whose components are in the database. It is played under the mode and the version of the rules
    /// that its spec names, or refused.
    pub(super) fn load(league: &League, id: Option<i64>, spec: MatchSpec, labels: Labels) -> Result<Playable> {
        let game = league.registry().game_for(&spec.rules)?;
        let load = |side: Side| league.load(game, spec.teams[side].component);
        let teams = [load(Side::Left)?, load(Side::Right)?];
        let memories = league.stored_memories(spec.memories())?;
        Ok(Playable::new(id, spec, labels, teams).remembering(memories))
    }

    /// The same match, with the teams starting from these.
    pub(crate) fn remembering(mut self, memories: Memories) -> Playable {
        self.spec.set_memories(hashes(&memories));
        Playable { memories, ..self }
    }

    pub(super) fn labels(&self) -> Labels {
        Labels { names: self.names.clone(), versions: self.versions, ids: self.team_ids }
    }

    pub(crate) fn expecting(self, outcome: Outcome, metered_by: &str) -> Playable {
        Playable {
            recorded: Some(Recorded { outcome, meter: metered_by.into(), has_this_meter: metered_by == meter() }),
            ..self
        }
    }

    /// The same match, from another of its positions.
    pub fn in_turn(&self, turn: u32) -> Playable {
        let mut other = self.clone();
        other.spec.from = in_turn(&self.positions, turn);
        other
    }

    /// One of the pairs that follow from its seed: the same teams at these ends, and then at each other's.
    pub fn pair(&self, number: u32) -> [Playable; 2] {
        let mut first = self.in_turn(number);
        first.spec.seed = self.spec.seed.derive(&[b"compare", &number.to_le_bytes()]);
        let mut second = first.clone();
        second.spec.teams.reverse();
        second.names.reverse();
        second.versions.reverse();
        second.team_ids.reverse();
        second.teams.reverse();
        second.memories.reverse();
        [first, second]
    }

    /// The left team at both ends.
    pub(crate) fn against_itself(&self) -> Playable {
        let mut same = self.clone();
        (same.spec.teams[1], same.teams[1]) = (self.spec.teams[0].clone(), self.teams[0].clone());
        (same.names[1], same.versions[1], same.team_ids[1]) =
            (self.names[0].clone(), self.versions[0], self.team_ids[0]);
        same
    }

    /// A new match under the same settings, in which `team` takes over at one end.
    pub(super) fn taken_over(
        &self,
        from: Position,
        side: Side,
        team: FoundTeam,
        loaded: Arc<Loaded>,
        seed: Seed,
    ) -> Playable {
        let spec = MatchSpec { seed, from: Some(from), inputs: Vec::new(), ..self.spec.clone() };
        let mut new = Playable::new(None, spec, self.labels(), self.teams.clone());
        (new.spec.teams[side], new.teams[side]) = (team.spec.clone(), loaded);
        (new.names[side], new.versions[side], new.team_ids[side]) = (team.name.clone(), team.version, team.team_id());
        new.found = vec![team];
        let mut memories = self.memories.clone();
        memories[side] = None;
        new.remembering(memories)
    }

    pub(crate) fn play_in(&self, sandbox: &Sandbox, options: PlayOptions<'_>) -> Result<Played, Trouble> {
        let teams = self.teams.each_ref().map(|team| &**team);
        let options = PlayOptions { memories: self.memories.clone(), ..options };
        let Some(recorded) = self.under_another_meter() else { return sandbox.play(&self.spec, teams, options) };
        // A team that reads its fuel would play otherwise with more.
        let is_read = recorded.stats.iter().any(|stats| stats.reads_fuel);
        let limits = if is_read { self.spec.limits } else { self.spec.limits.generous() };
        let spec = MatchSpec { limits, ..self.spec.clone() };
        let spectator = options.spectator.map(|spectator| spectator as _);
        sandbox.play(&spec, teams, PlayOptions { spectator, imposed: &recorded.faults, source: None, ..options })
    }

    /// Each way in which an outcome is not the recorded one, if there is one.
    pub(crate) fn differences(&self, replayed: &Outcome) -> Vec<String> {
        let recorded = self.recorded.as_ref();
        recorded.map_or_else(Vec::new, |recorded| differences(&recorded.outcome, replayed, recorded.has_this_meter))
    }

    pub(crate) fn under_another_meter(&self) -> Option<&Outcome> {
        self.recorded.as_ref().filter(|recorded| !recorded.has_this_meter).map(|recorded| &recorded.outcome)
    }
}
