//! The page on which people play. `play.js` brings it to life.

use maud::{Markup, html};
use touchline_league::{Team, TeamChoice};
use touchline_match::{Controls, Rules};
use touchline_sandbox::Plugin;

use super::forms::team_options;
use super::viewer::scoreboard;
use crate::app::State;
use crate::failure::Result;
use crate::options::Local;

/// A game in one mode, as the form offers it.
struct Offer {
    game: &'static Plugin,
    controls: &'static Controls,
    mode: Option<&'static str>,
}

pub async fn show(app: State) -> Result<Markup> {
    let (teams, local) = (app.ask(|app| Ok(app.league.roster().teams(None)?)).await?, app.options.local());
    let is_wanted = |game: &&Plugin| local.is_none_or(|local| local.line_up.game.as_deref() == Some(game.name()));
    let games = app.league.registry().games().iter().filter(is_wanted).filter_map(|game| Some((game, game.controls?)));
    let in_each_mode = |(game, controls): (&'static Plugin, _)| {
        game.about.divisions().map(move |division| Offer { game, controls, mode: division.mode })
    };
    let mut offers = Vec::from_iter(games.flat_map(in_each_mode));
    // One player is the easiest way in.
    offers.sort_by_key(|offer| offer.controls.has_teammates);
    let asked = local.and_then(|local| local.choices.mode.as_deref());

    let content = html! {
        h1 { "Play" }
        form #start.card data-at-once[local.is_some()] {
            label {
                "Game"
                select name="offer" {
                    @for (at, Offer { game, mode, .. }) in offers.iter().enumerate() {
                        @let is_asked = asked.is_some() && *mode == asked;
                        option value=(at) data-game=(game) data-mode=[mode] selected[is_asked] {
                            (Rules::title(game.name(), *mode, 1))
                        }
                    }
                }
            }
            label #teammates {
                "beside"
                select name="teammates" {}
            }
            label {
                "against"
                select name="opponent" {}
            }
            button.primary { "Start" }
            output {}
        }
        @for (at, offer) in offers.iter().enumerate() { (choices(at, offer, &teams, local)) }
        p #about.quiet {
            "Play any team, or a friend at the same keyboard, with keys, a controller or a touch screen. "
            "You need no token, and the match is never rated."
        }
        (stage(html! {}, html! {}, html! {}))
    };
    Ok(app.layout.page("Play", "/play", &["play.js"], content))
}

/// A live match, which `live.js` shows. `over` lies over its picture, and `news` and `controls` stand under it.
pub fn stage(over: Markup, news: Markup, controls: Markup) -> Markup {
    html! {
        div #live hidden {
            (scoreboard([html! {}, html! {}]))
            div.stage {
                canvas #pitch role="img" aria-label="The match" {}
                (over)
                p #notice role="status" {}
            }
            (news)
            div #touch hidden {}
            div.controls {
                button #pause.primary { "Pause" }
                (controls)
                button #finish { "Play the rest without me" }
            }
            div #keys {}
        }
        p #status role="status" {}
    }
}

/// The teams that can be chosen for one offer.
fn choices(at: usize, &Offer { game, controls, mode }: &Offer, roster: &[Team], local: Option<&Local>) -> Markup {
    let teams = |given: Option<&TeamChoice>, usual| {
        html! {
            @if let Some(given) = given {
                option value=(given) selected { (given) }
            }
            (team_options(roster, game, mode, if given.is_some() { "" } else { usual }))
        }
    };
    let line_up = local.map(|local| &local.line_up);
    let is_for_two = line_up.is_some_and(|line_up| line_up.opponent.is_none());
    let usual = if is_for_two { "" } else { game.sparring_partner.name };
    html! {
        template id={ "opponent-" (at) } {
            (teams(line_up.and_then(|one| one.opponent.as_ref()), usual))
            option value="" selected[is_for_two] { "another person, at this keyboard" }
        }
        template id={ "teammates-" (at) } {
            @if controls.has_teammates { (teams(line_up.and_then(|one| one.teammates.as_ref()), controls.team)) }
        }
    }
}
