//! A knockout for a room, a tie at a time. The page itself holds only what is public, so a projector can give nothing
//! away; `final.js` asks for each next tie with the organiser's token.

use axum::extract::{Path, Query};
use maud::{Markup, html};
use serde::Deserialize;
use touchline_league::{Bracket, Error, Part, Refusal, Round, Tie};

use super::bracket::drawing;
use super::forms::signed_in;
use super::layout;
use super::links::{NOWHERE, tournament_link};
use super::rounds::listed;
use super::viewer::scoreboard;
use crate::app::State;
use crate::extensions;
use crate::failure::Result;
use crate::secrecy::public_bracket;

/// Rounds that are over are left out so that the rest can be larger, down to this many.
const FEWEST_ROUNDS: usize = 3;

#[derive(Deserialize)]
pub struct Position {
    /// How many ties to show. By default those that are revealed, or of a public knockout none.
    shown: Option<u32>,
}

pub async fn show(app: State, Path(name): Path<String>, Query(position): Query<Position>) -> Result<Markup> {
    app.ask(move |app| {
        let tournament = app.league.competition().tournament(Some(&name))?;
        if !app.league.competition().is_knockout(&tournament) {
            let format = tournament.format_in_words();
            return Err(Error::from(Refusal::NotAKnockout { tournament: tournament.name, format }).into());
        }
        let public = public_bracket(&app.league, &tournament)?;
        let decided = public.ties().take_while(|tie| tie.result.is_some()).count() as u32;
        let shown = position.shown.or(tournament.revealed).unwrap_or(0).min(decided);
        let game = app.league.registry().game(&tournament.settings.rules.game).ok();
        let content = html! {
            main #final data-name=(tournament.name) data-hidden[tournament.is_hidden()] data-painter=[game.and_then(extensions::pages::painter)] {
                (standing(&public.up_to(shown), &tournament.name, shown))
                section #showing hidden {
                    p #occasion {}
                    (scoreboard([html! {}, html! {}]))
                    figure {
                        canvas #pitch role="img" aria-label="The match" {}
                        figcaption #captions {}
                    }
                }
                div #desk {
                    @if !tournament.is_finished() {
                        p #unfinished { (tournament_link(&tournament)) " is still being played. This page will be ready when it is over." }
                    } @else if tournament.is_hidden() {
                        (signed_in("An organiser's token", controls()))
                    } @else { (controls()) }
                }
            }
        };
        Ok(layout::bare(&tournament.name, &["style/final.css", "final.js"], content))
    })
    .await
}

fn standing(bracket: &Bracket, name: &str, shown: u32) -> Markup {
    let with = |number| {
        bracket.rounds.iter().find_map(|round| Some((round, round.ties.iter().find(|tie| tie.number == number)?)))
    };
    let (latest, next) = (with(shown), with(shown + 1));
    html! {
        section #standing data-shown=(shown) {
            div.news role="status" {
                @match (bracket.champion(), latest) {
                    (Some(team), Some((_, tie))) => {
                        h1.champion { small { "Champion of " bdi { (name) } } " " bdi { (team) } }
                        p { (outcome(tie)) }
                    }
                    (_, Some((_, tie))) => h1 { (outcome(tie)) },
                    _ => h1 { bdi { (name) } },
                }
                @if let Some((round, Tie { sides, .. })) = next {
                    p.quiet { "Next · " (round.name) " · " bdi { (sides[0].label()) } " v " bdi { (sides[1].label()) } }
                }
            }
            @if let Some((round, tie)) = latest.or(next) {
                (drawing(&around(bracket, round), NOWHERE, latest.map(|_| tie.number)))
                div.narrow { (listed(round, NOWHERE)) }
            }
        }
    }
}

/// The rounds to draw while this one is in hand.
fn around<'a>(bracket: &'a Bracket, round: &Round) -> Vec<&'a Round> {
    let of = |part: Part| Vec::from_iter(bracket.rounds.iter().filter(|one| one.part == part));
    let mut rounds = of(round.part);
    let at = rounds.iter().position(|one| one.name == round.name).unwrap_or(0);
    rounds.split_off(at.min(rounds.len().saturating_sub(FEWEST_ROUNDS)))
}

fn outcome(Tie { sides, result, .. }: &Tie) -> Markup {
    html! {
        @if let Some((result, winner)) = result.as_ref().and_then(|result| Some((result, result.winner?))) {
            bdi.good { (sides[winner].label()) } " beat " bdi { (sides[1 - winner].label()) }
            " "
            @let (won, lost) = (result.won[winner], result.won[1 - winner]);
            small {
                @match result.remark() {
                    Some(remark) => (remark),
                    None => { "by " (won) @if won == 1 { " match" } @else { " matches" } " to " (lost) }
                }
            }
        }
    }
}

fn controls() -> Markup {
    html! {
        div #controls.controls {
            button #back aria-keyshortcuts="ArrowLeft" { "Back" }
            button #next.primary aria-keyshortcuts="Space ArrowRight" { "Next tie" }
            select #how aria-label="What to play of each tie" {
                option value="goals" { "Its goals" }
                option value="match" { "Its deciding match" }
                option value="result" { "Only its result" }
            }
            button #round { "The rest of this round" }
            button #fill aria-keyshortcuts="F" { "Full screen" }
            output {}
        }
    }
}
