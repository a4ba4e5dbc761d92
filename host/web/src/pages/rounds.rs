//! The rounds of a Swiss, and a knockout's bracket.

use maud::{Markup, html};
use touchline_league::{Bracket, Part, Round, Tie};

use super::bracket::drawing;
use super::links::Links;

/// A drawing where there is room for one, and on a phone a list with the latest round first.
pub fn knockout(bracket: &Bracket, links: Links<'_>) -> Markup {
    let is_double = bracket.rounds.iter().any(|round| round.part == Part::Final);
    let is_known = |round: &&Round| round.ties.iter().flat_map(|tie| &tie.sides).any(|slot| slot.team.is_some());
    html! {
        @if let Some(team) = bracket.champion() {
            p.champion { small { "Champion" } " " bdi { (team) } }
        }
        p.quiet { "A score is how many of a tie's matches each team won." span.wide { " The small numbers are seeds." } }
        div.wide {
            @for (part, name) in [(Part::Main, "Winners' bracket"), (Part::Losers, "Losers' bracket"), (Part::Final, "Final")] {
                @let rounds = Vec::from_iter(bracket.rounds.iter().filter(|round| round.part == part));
                @if !rounds.is_empty() {
                    @if is_double { h3 { (name) } }
                    (drawing(&rounds, links, None))
                }
            }
        }
        div.narrow {
            @for round in bracket.rounds.iter().rev().filter(is_known) {
                h3 { (round.name) }
                (listed(round, links))
            }
        }
    }
}

/// One round, from 1, with links to the rest: a large Swiss has too many meetings for one page. By default the latest.
pub fn swiss_round(bracket: &Bracket, wanted: Option<usize>) -> Markup {
    let shown = wanted.unwrap_or(usize::MAX).clamp(1, bracket.rounds.len().max(1));
    html! {
        p.rounds {
            span.quiet { "Round" }
            @for number in 1..=bracket.rounds.len() {
                a.tag href={ "?round=" (number) "#rounds" } aria-current=[(number == shown).then_some("true")] { (number) }
            }
        }
        @if let Some(round) = bracket.rounds.get(shown - 1) { (listed(round, Links::Served)) }
    }
}

pub fn swiss_rounds(bracket: &Bracket, links: Links<'_>) -> Markup {
    html! {
        @for round in &bracket.rounds {
            details {
                summary { (round.name) }
                (listed(round, links))
            }
        }
    }
}

pub fn listed(round: &Round, links: Links<'_>) -> Markup {
    html! {
        ul.matches {
            @for tie in &round.ties {
                li id={ "tie-" (tie.number) } { a href=[links.to_tie(tie)] { (in_a_line(tie)) } }
            }
        }
        @if !round.byes.is_empty() {
            p.quiet {
                @if round.byes.len() == 1 { "Bye: " } @else { "Byes: " }
                @for (at, team) in round.byes.iter().enumerate() {
                    @if at > 0 { ", " }
                    bdi { (team) }
                }
            }
        }
    }
}

fn in_a_line(Tie { number, sides, result, .. }: &Tie) -> Markup {
    let team = |side: usize| {
        let has_won = result.as_ref().is_some_and(|result| result.winner == Some(side));
        html! { span.won[has_won].quiet[sides[side].team.is_none()] { bdi { (sides[side].label()) } } }
    };
    let played = result.as_ref().filter(|result| !result.matches.is_empty());
    html! {
        (team(0))
        b { @if let Some(result) = played { (result.won[0]) "–" (result.won[1]) } @else { "v" } }
        (team(1))
        small {
            @match result.as_ref().map(|result| (result, result.remark())) {
                None => { "tie " (number) }
                Some((_, Some(remark))) => (remark),
                Some((result, None)) => {
                    @if result.drawn > 0 { (result.drawn) " drawn · " }
                    "goals " (result.goals[0]) "–" (result.goals[1])
                }
            }
        }
    }
}
