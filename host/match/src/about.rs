use crate::error::SetupError;
use crate::rules::{Division, Rules};

/// What can be said of a game without playing it.
#[derive(Debug)]
pub struct About {
    /// In lower case. It is stored with every team and match, so it can never change.
    pub name: &'static str,
    /// One line, for a list of games.
    pub summary: &'static str,
    /// Ways to play it with the same teams, the default first. Most games have none.
    pub modes: &'static [&'static str],
    /// Every version of its rules that was ever released, from 1.
    pub versions: &'static [u32],
    /// How many ticks make a second of match time.
    pub tick_rate: u32,
    pub ending: Ending,
    /// How many goals win, or how many rounds there are, by default.
    pub goals: u32,
    /// The longest that a match to this many goals lasts, by default.
    pub ticks: fn(u32) -> u32,
    /// Those that a report shows, in order.
    pub statistics: &'static [Statistic],
}

/// What a match's number of goals means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    FirstTo,
    /// So many are played, for a point each.
    Rounds,
}

/// Something that a game counts for each team.
#[derive(Clone, Copy, Debug)]
pub struct Statistic {
    /// Its name in JSON.
    pub key: &'static str,
    pub label: &'static str,
    pub unit: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Count,
    /// Shown as a share of both teams' total.
    Share,
}

impl About {
    pub fn standard_rules(&self) -> Rules {
        self.rules_to(self.goals)
    }

    /// Version 1 stays the default, so that a command means the same in every release.
    pub fn rules_to(&self, goals: u32) -> Rules {
        let mode = self.modes.first().map(|&mode| mode.into());
        Rules { game: self.name.into(), mode, version: 1, goals, ticks: (self.ticks)(goals) }
    }

    /// One for each mode, or one for a game that has none.
    pub fn divisions(&self) -> impl Iterator<Item = Division<'static>> + use<> {
        let (game, modes) = (self.name, self.modes);
        (0..modes.len().max(1)).map(move |at| Division { game, mode: modes.get(at).copied() })
    }

    /// The standard rules in each mode and version.
    pub fn variants(&self) -> Vec<Rules> {
        let variant =
            |mode: Option<&str>, version| Rules { mode: mode.map(Into::into), version, ..self.standard_rules() };
        self.divisions().flat_map(|one| self.versions.iter().map(move |&version| variant(one.mode, version))).collect()
    }

    /// Whether this release can play the rules, which are this game's.
    pub fn check(&self, rules: &Rules) -> Result<(), SetupError> {
        let game = self.name;
        if !self.versions.contains(&rules.version) {
            return Err(SetupError::UnknownVersion { game, version: rules.version, known: self.versions });
        }
        if rules.mode.as_deref().map_or(!self.modes.is_empty(), |mode| !self.modes.contains(&mode)) {
            let mode = rules.mode.clone().unwrap_or_default();
            return Err(SetupError::UnknownMode { game, mode, known: self.modes });
        }
        Ok(())
    }
}

impl Ending {
    pub fn in_words(self, goals: u32) -> String {
        match self {
            Ending::FirstTo => format!("first to {goals}"),
            Ending::Rounds => format!("{goals} round{}", if goals == 1 { "" } else { "s" }),
        }
    }
}

impl Statistic {
    pub const fn count(key: &'static str, label: &'static str) -> Statistic {
        Statistic { key, label, unit: Unit::Count }
    }

    pub const fn share(key: &'static str, label: &'static str) -> Statistic {
        Statistic { key, label, unit: Unit::Share }
    }

    /// Both teams' counts, as a report shows them.
    pub fn show(&self, counts: [i64; 2]) -> [String; 2] {
        let total = (counts[0] as f64 + counts[1] as f64).max(1.0);
        counts.map(|count| match self.unit {
            Unit::Count => count.to_string(),
            Unit::Share => format!("{:.0}%", 100.0 * count as f64 / total),
        })
    }
}
