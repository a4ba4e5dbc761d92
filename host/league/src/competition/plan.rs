use jiff::Timestamp;
use touchline_match::{Position, Seed};
use touchline_sandbox::Plugin;

use super::tournament::{Tournament, lap};
use crate::choices::Choices;
use crate::error::difference::{Difference, Setting};
use crate::extensions::settings::AdvisorPermission;
use crate::formats::USUAL_ROUNDS;
use crate::formats::standard::{GAUNTLET, ROUND_ROBIN};
use crate::name::key;
use crate::team_choice::TeamChoice;

/// A tournament as somebody asks for it. Whatever is left out is the default for a new one, and as it was
/// for one that exists.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// None means the active roster.
    pub teams: Vec<TeamChoice>,
    /// The pool of a gauntlet.
    pub against: Vec<TeamChoice>,
    /// By default a gauntlet if there is a pool, and otherwise a round robin.
    pub format: Option<String>,
    /// The tournament whose table gives the order of merit. It gives the teams too, unless some are named.
    pub seeding: Option<String>,
    /// Takes only so many of the best.
    pub top: Option<u32>,
    /// Keeps a knockout's results from the public until they are revealed.
    pub hidden: bool,
    pub as_of: Option<Timestamp>,
    /// Which of the roster's teams to take, if they play several games.
    pub game: Option<String>,
    pub rounds: Option<u32>,
    pub seed: Option<Seed>,
    pub choices: Choices,
    /// Whether the league's announced settings fill in the choices. They always do for teams of the roster.
    pub as_announced: bool,
    pub advisor: Option<AdvisorPermission>,
    /// Whether teams carry their memories through each pairing.
    pub remember: bool,
    /// Refuses a name that is taken, where otherwise that tournament would be resumed.
    pub must_be_new: bool,
}

impl Plan {
    pub(super) fn format(&self) -> &str {
        self.format.as_deref().unwrap_or(if self.against.is_empty() { ROUND_ROBIN.name } else { GAUNTLET.name })
    }

    pub(super) fn rounds(&self) -> u32 {
        rounds_for(&self.choices.from, self.rounds.unwrap_or(USUAL_ROUNDS))
    }

    /// Each thing that it asks for, other than teams, and that is not so in the tournament.
    pub(super) fn differences(&self, game: &Plugin, tournament: &Tournament) -> Vec<Difference> {
        let settings = &tournament.settings;
        // The command that created it still finishes it after it has been extended.
        let rounds = self.rounds.map(|rounds| rounds_for(&settings.from, rounds));
        let rounds = rounds.filter(|&rounds| rounds != tournament.first_rounds);
        let millis = |time: Option<Timestamp>| time.map(Timestamp::as_millisecond);
        let as_of = self.as_of.filter(|_| millis(self.as_of) != millis(tournament.roster_as_of));
        let pinned_as_of = tournament.roster_as_of.map_or("unset".into(), |time| time.to_string());
        let (from, top) = tournament.seeding.as_ref().map(|seeding| (&*seeding.from, seeding.top)).unzip();
        let seeding = self.seeding.as_deref().filter(|&asked| Some(key(asked)) != from.map(key));
        let top = top.flatten().map_or("unset".into(), |top| top.to_string());
        let own = [
            Setting::Game.difference(self.game.as_ref(), &settings.rules.game),
            Setting::Format.difference(self.format.as_ref(), &tournament.format),
            Setting::Seed.difference(self.seed, tournament.seed),
            Setting::Rounds.difference(rounds, tournament.rounds),
            Setting::Seeding.difference(seeding, from.unwrap_or("unset")),
            Setting::Top.difference(self.top.map(|top| top.to_string()), top),
            // One that has been revealed is still finished by the command that hid it.
            (self.hidden && !tournament.is_hidden() && !tournament.is_finished()).then_some(Difference::Public),
            Setting::AsOf.difference(as_of.map(|time| time.to_string()), pinned_as_of),
            (self.remember && !settings.remember).then_some(Difference::Forgetful),
        ];
        let advisor = self.advisor.iter().flat_map(|asked| asked.choices.differences(settings.advisor.as_ref()));
        own.into_iter().flatten().chain(self.choices.differences(game, settings)).chain(advisor).collect()
    }
}

/// Each position has as many rounds as are asked for.
pub(super) fn rounds_for(positions: &[Position], asked: u32) -> u32 {
    asked.saturating_mul(lap(positions))
}
