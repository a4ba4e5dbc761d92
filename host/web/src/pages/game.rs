use maud::{Markup, html};
use touchline_league::{MatchRecord, Tournament};

use super::layout::Section;
use super::words::Clock;
use crate::assets::{Asset, SCENES};
use crate::options::Options;

/// What a game can add to the pages. It need add nothing.
pub trait GamePages {
    /// Its own pages, for the navigation.
    fn sections(&self) -> &'static [Section] {
        &[]
    }

    /// A link to something that can be done with its bundled teams, as the end of "you can …".
    fn invitation(&self) -> Option<Markup> {
        None
    }

    /// A link to more about a submitted team, for its owner. `page` is the address of the team's own.
    fn about_team(&self, _page: &str) -> Option<Markup> {
        None
    }

    /// Controls for the form that starts a tournament, each named for its field in the API.
    fn tournament_form(&self, _: &Options) -> Markup {
        html! {}
    }

    /// Those of a tournament's options that are not as usual, in words.
    fn tournament_notes(&self, _: &Tournament) -> Vec<String> {
        Vec::new()
    }

    /// The same, for a match.
    fn match_notes(&self, _: &MatchRecord) -> Option<String> {
        None
    }

    /// What draws a replay: style sheets, and scripts in the order of their imports. The last calls `watch`.
    fn view(&self) -> &'static [Asset] {
        SCENES
    }

    /// After those of every replay.
    fn controls(&self) -> Markup {
        html! {}
    }

    /// What stands beside a replay. Only a page that `is_served` can ask for more.
    fn panel(&self, _is_served: bool) -> Option<Markup> {
        None
    }

    /// Rows of the report, after the game's statistics.
    fn more_statistics(&self, _: &MatchRecord) -> Vec<(&'static str, [String; 2])> {
        Vec::new()
    }

    /// Sections of the report, after the result.
    fn report(&self, _: &MatchRecord, _: Clock) -> Markup {
        html! {}
    }
}

/// A game that adds nothing.
pub struct Plain;

impl GamePages for Plain {}
