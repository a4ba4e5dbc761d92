//! What a match is played under: as somebody asks for it, and as it is pinned.

use serde::{Deserialize, Serialize};
use touchline_match::{Options, Position, Rules, Seed};
use touchline_sandbox::{Limits, MatchSpec, Plugin, TeamSpec};

use crate::choices::Choices;
use crate::error::Result;
use crate::error::difference::{Difference, Setting};
use crate::error::refusal::Refusal;
use crate::extensions::settings::{AdvisorSettings, check_options, option_differences, with_standing_options};
use crate::league::League;

/// What all the matches of a tournament or a comparison have in common.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub rules: Rules,
    pub limits: Limits,
    /// The game's own.
    #[serde(flatten)]
    pub options: Options,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub advisor: Option<AdvisorSettings>,
    /// Where pairs of matches start, in turn. With none, they start at the beginning.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub from: Vec<Position>,
    /// Whether teams carry their memories through each pairing of a tournament.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub remember: bool,
}

impl Settings {
    /// The choices that come to these settings.
    pub fn choices(&self) -> Choices {
        let Settings { rules, limits, options, from, .. } = self.clone();
        Choices {
            mode: rules.mode,
            rules: Some(rules.version),
            goals: Some(rules.goals),
            ticks: Some(rules.ticks),
            fuel: Some(limits.fuel),
            memory_mib: Some(limits.memory >> 20),
            options,
            from,
        }
    }

    /// `turn` is the pair's place among those of the two teams, from 0.
    pub fn spec(&self, seed: Seed, turn: u32, teams: [TeamSpec; 2]) -> MatchSpec {
        let (rules, options) = (self.rules.clone(), self.options.clone());
        MatchSpec {
            rules,
            limits: self.limits,
            options,
            seed,
            teams,
            from: in_turn(&self.from, turn),
            inputs: Vec::new(),
        }
    }
}

impl Choices {
    /// The game's usual rules, but for what these choose. They are not checked.
    pub(crate) fn rules_of(&self, game: &Plugin) -> Rules {
        let usual = game.about.rules_to(self.goals.unwrap_or(game.about.goals));
        Rules {
            mode: self.mode.clone().or(usual.mode),
            version: self.rules.unwrap_or(usual.version),
            ticks: self.ticks.unwrap_or(usual.ticks),
            ..usual
        }
    }

    /// Refuses a mode, a version of the rules or an option that the game does not have.
    pub fn settings(&self, game: &Plugin) -> Result<Settings> {
        let rules = self.rules_of(game);
        game.about.check(&rules)?;
        let memory = self.memory_mib.map_or(Limits::STANDARD.memory, |mib| mib << 20);
        let limits = Limits { memory, ..Limits::STANDARD };
        let limits = self.fuel.map_or(limits, |fuel| limits.with_fuel(fuel));
        for position in &self.from {
            let refusal = |flaw| Refusal::Position { name: position.name.clone(), flaw };
            game.check_position(&rules, position).map_err(refusal)?;
        }
        Ok(Settings {
            rules,
            limits,
            options: check_options(game, &self.options)?,
            advisor: None,
            from: self.from.clone(),
            remember: false,
        })
    }

    /// The same, with what the organiser has chosen for new matches wherever these leave it open.
    pub(crate) fn new_settings(&self, league: &League, game: &Plugin) -> Result<Settings> {
        let options = with_standing_options(league, game, &self.options)?;
        Choices { options, ..self.clone() }.settings(game)
    }

    /// Each choice that was made, and is not as in the settings, which are this game's.
    pub(crate) fn differences(&self, game: &Plugin, settings: &Settings) -> Vec<Difference> {
        let Settings { rules, limits, options, .. } = settings;
        let common = [
            Setting::Mode.difference(self.mode.as_deref(), rules.mode.as_deref().unwrap_or("unset")),
            Setting::Rules.difference(self.rules, rules.version),
            Setting::Goals.difference(self.goals, rules.goals),
            Setting::Ticks.difference(self.ticks, rules.ticks),
            Setting::Fuel.difference(self.fuel, limits.fuel),
            Setting::Memory.difference(self.memory_mib, limits.memory >> 20),
            (!self.from.is_empty() && self.from != settings.from).then_some(Difference::Positions),
        ];
        common.into_iter().flatten().chain(option_differences(game, &self.options, options)).collect()
    }
}

pub(crate) fn in_turn(positions: &[Position], turn: u32) -> Option<Position> {
    positions.get((turn as usize).checked_rem(positions.len())?).cloned()
}
