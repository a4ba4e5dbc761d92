use touchline_sandbox::{Plugin, Registry};

use super::football::{self, pages::FootballPages};
use crate::assets::{Asset, painter_address};
use crate::pages::game::{GamePages, Plain};
use crate::pages::layout::Section;

pub fn of(game: &str) -> &'static dyn GamePages {
    if game == football::NAME { &FootballPages } else { &Plain }
}

/// Of each game that this server has.
pub fn all(registry: Registry) -> impl Iterator<Item = &'static dyn GamePages> {
    registry.games().iter().map(|game| of(game.name()))
}

pub fn sections(registry: Registry) -> impl Iterator<Item = Section> {
    all(registry).flat_map(GamePages::sections).copied()
}

/// The address of the script that draws a game's live matches.
pub fn painter(game: &Plugin) -> Option<String> {
    if game.name() == football::NAME { Some(football::pages::PAINTER.into()) } else { painter_address(game) }
}

pub fn assets() -> impl Iterator<Item = &'static Asset> {
    football::pages::VIEW.iter().chain(football::pages::SCRIPTS)
}
