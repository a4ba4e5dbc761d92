use touchline_match::{Division, Ending, Rules, SetupError};

use crate::plugin::{Bundled, Plugin};

/// The games of one binary.
#[derive(Clone, Copy, Debug)]
pub struct Registry(&'static [Plugin]);

impl Registry {
    pub const fn new(games: &'static [Plugin]) -> Registry {
        assert!(!games.is_empty(), "a registry needs a game");
        Registry(games)
    }

    pub fn games(self) -> &'static [Plugin] {
        self.0
    }

    /// The game that is meant where none is named.
    pub fn first(self) -> &'static Plugin {
        &self.0[0]
    }

    pub fn game(self, name: &str) -> Result<&'static Plugin, SetupError> {
        let unknown =
            || SetupError::UnknownGame { game: name.into(), known: self.0.iter().map(Plugin::name).collect() };
        self.0.iter().find(|game| game.name() == name).ok_or_else(unknown)
    }

    /// The game of these rules, if it has their mode and their version.
    pub fn game_for(self, rules: &Rules) -> Result<&'static Plugin, SetupError> {
        let game = self.game(&rules.game)?;
        game.about.check(rules).map(|()| game)
    }

    /// How a match ends, in words. A database can hold a game that this binary lacks.
    pub fn ending_of(self, rules: &Rules) -> String {
        self.game(&rules.game).map_or(Ending::FirstTo, |game| game.about.ending).in_words(rules.goals)
    }

    pub fn divisions(self) -> impl Iterator<Item = Division<'static>> {
        self.0.iter().flat_map(|game| game.about.divisions())
    }

    /// Every game's bundled teams, in order.
    pub fn bundled(self) -> impl Iterator<Item = (&'static Plugin, &'static Bundled)> + Clone {
        self.0.iter().flat_map(|game| game.bundled.iter().map(move |team| (game, team)))
    }
}
