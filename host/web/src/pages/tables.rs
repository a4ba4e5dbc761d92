//! A tournament's standings, cross table and matches.

use maud::{Markup, html};
use touchline_league::{Leaderboard, Row, Seeding, StoredMatch, Tally, Tournament};
use touchline_match::{Side, Verdict};
use touchline_sandbox::Registry;

use super::links::Links;
use super::words::{Clock, edition, key};
use crate::extensions;

/// A match's place in a list, with the name of its tournament if the list has several.
pub type Listed<'a> = (Option<&'a str>, &'a StoredMatch);

/// `is_paused` if nobody is playing what is left of it.
pub fn summary(tournament: &Tournament, is_paused: bool) -> Markup {
    let Tournament { played, matches, .. } = *tournament;
    let game = extensions::pages::of(&tournament.settings.rules.game);
    html! {
        p.quiet.sentence {
            (tournament.settings.rules)
            " "
            (tournament.format_in_words())
            " · "
            (tournament.rounds_in_words())
            " · "
            (progress(tournament))
            @if !tournament.is_hidden() { " matches" }
            @if let Some(Seeding { from, top }) = &tournament.seeding {
                @if let Some(top) = top { " · the best " (top) " of " } @else { " · seeded by " }
                bdi { (from) }
            }
            @if tournament.is_ranked_by_rating() { " · ranked by rating" }
            @if tournament.archived { " · archived" }
            @for note in game.tournament_notes(tournament) { " · " (note) }
            @if is_paused { " " span.tag.warning { "paused" } }
        }
        // It keeps its room when it is empty, so that what is below does not jump.
        div.progress {
            @if played < matches && !tournament.is_hidden() {
                progress max=(matches) value=(played) aria-label="Matches played" {}
            }
        }
    }
}

/// How many matches it has, which in a hidden knockout would tell which ties were close.
pub fn progress(tournament: &Tournament) -> String {
    match *tournament {
        _ if tournament.is_hidden() => "results hidden".into(),
        Tournament { played, matches, .. } if played < matches => format!("{played} of {matches}"),
        Tournament { matches, .. } => matches.to_string(),
    }
}

pub fn about_ratings() -> Markup {
    html! {
        p.quiet.note {
            "A rating measures strength, and 1500 is the table's average. A team that is 200 ahead of another should win "
            "three matches in four. "
            span.wide { "The bar is where its true rating probably lies, and shrinks as it plays more." }
        }
    }
}

/// `rows` are some of the board's.
pub fn standings(Leaderboard { tournament, bracket, .. }: &Leaderboard, rows: &[Row], links: Links<'_>) -> Markup {
    let (is_knockout, by_rating) = (bracket.as_ref().map(|one| one.knockout), tournament.is_ranked_by_rating());
    let rated = || rows.iter().filter(|row| row.tally.played > 0);
    let low = rated().map(|row| row.rating_low).fold(f64::MAX, f64::min);
    let span = (rated().map(|row| row.rating_high).fold(f64::MIN, f64::max) - low).max(1.0);
    let across = |rating: f64| format!("{:.1}%", 3.0 + 94.0 * (rating - low) / span);
    html! {
        table.standings {
            thead {
                tr {
                    th { "#" }
                    th.text { "Team" }
                    @for (short, long) in [("P", "Played"), ("W", "Won"), ("D", "Drawn"), ("L", "Lost")] {
                        th.wide {
                            abbr title=(long) { (short) }
                        }
                    }
                    th.wide { "Goals" }
                    @if is_knockout == Some(true) { th.text { "Out in" } } @else { th.wide[by_rating] { "Points" } }
                    @if is_knockout == Some(false) {
                        th.wide { abbr title="Its opponents' points, which part teams that are level" { "Opponents" } }
                    }
                    th { "Rating" }
                    th.text.interval.wide { "95% range" }
                }
            }
            tbody {
                @for row in rows {
                    @let Tally {
                        played,
                        won,
                        drawn,
                        lost,
                        goals_for,
                        goals_against,
                        points,
                        forfeits,
                    } = row.tally;
                    tr id=(key(&["row", &tournament.name, &row.team])) {
                        td.rank { @if row.rank > 0 { (row.rank) } }
                        th.text scope="row" {
                            (links.team(&row.team, row.roster_name.as_deref(), row.version))
                            @if forfeits > 0 {
                                " "
                                span.tag.bad { (forfeits) " forfeited" }
                            }
                            @if let Some(byes @ 1..) = row.byes {
                                " "
                                span.tag.quiet { (byes) @if byes == 1 { " bye" } @else { " byes" } }
                            }
                        }
                        @for count in [played, won, drawn, lost] {
                            td.wide { (count) }
                        }
                        td.wide { (goals_for) "–" (goals_against) }
                        @if is_knockout == Some(true) {
                            td.text { (row.out_in.as_deref().unwrap_or_default()) }
                        } @else if by_rating {
                            td.wide { (points) }
                        } @else {
                            td { strong { (points) } }
                        }
                        @if let Some(points) = row.opponents_points { td.wide { (points) } }
                        td.won[by_rating] {
                            @if played > 0 { (format!("{:.0}", row.rating)) }
                        }
                        td.interval.wide {
                            @if played > 0 {
                                svg role="img" {
                                    title { (format!("{:.0} to {:.0}", row.rating_low, row.rating_high)) }
                                    line.track x1="0" x2="100%" y1="50%" y2="50%" {}
                                    line
                                        x1=(across(row.rating_low))
                                        x2=(across(row.rating_high))
                                        y1="50%"
                                        y2="50%" {}
                                    circle cx=(across(row.rating)) cy="50%" r="5" {}
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// Its links take one press of Tab between them, and `cross.js` moves among them with the arrow keys.
pub fn cross(board: &Leaderboard, links: Links<'_>) -> Markup {
    let (name, columns) = (&board.tournament.name, board.cross.first().map_or(0, Vec::len));
    let opponents = &board.opponents[..columns];
    let by_name = columns <= 10 || board.tournament.is_gauntlet();
    let mut tab_stops = std::iter::once("0").chain(std::iter::repeat("-1"));
    html! {
        p.quiet {
            "Won–drawn–lost, by the row's team."
            @if !by_name { " The columns are the same teams, by their numbers." }
            @if board.opponents.len() > columns { " It has room for the first " (columns) " of " (board.opponents.len()) " teams." }
        }
        div.scrolls.pane tabindex="0" role="region" aria-label="Cross table" {
            table.cross {
                thead {
                    tr {
                        td {}
                        @for (at, opponent) in opponents.iter().enumerate() {
                            th scope="col" title=(opponent) {
                                @if by_name { bdi { (opponent) } } @else { (at + 1) }
                            }
                        }
                    }
                }
                tbody {
                    @let rows = if board.tournament.is_gauntlet() { usize::MAX } else { columns };
                    @for (at, (row, tallies)) in board.rows.iter().zip(&board.cross).take(rows).enumerate() {
                        tr id=(key(&["cross", &row.team])) {
                            th.text scope="row" {
                                @if !by_name { small { (at + 1) } " " }
                                bdi { (row.team) }
                            }
                            @for (opponent, tally) in opponents.iter().zip(tallies) {
                                @if let Some(Tally { played, won, drawn, lost, .. }) = *tally {
                                    td class={ "share-" ((4 * won + 2 * drawn + played / 2) / played) } {
                                        @if let Some(href) = links.to_meetings(name, &row.team, opponent) {
                                            a href=(href) tabindex=[tab_stops.next()] { (won) "–" (drawn) "–" (lost) }
                                        } @else { (won) "–" (drawn) "–" (lost) }
                                    }
                                } @else {
                                    td.quiet { "·" }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

pub fn matches(matches: &[StoredMatch], links: Links<'_>, registry: Registry) -> Markup {
    listed(&Vec::from_iter(matches.iter().map(|one| (None, one))), links, registry)
}

pub fn listed(matches: &[Listed<'_>], links: Links<'_>, registry: Registry) -> Markup {
    html! {
        @if matches.is_empty() {
            p.quiet { "No match has been played yet." }
        }
        ul.matches {
            @for (tournament, StoredMatch { id, round, counts, record, .. }) in matches {
                @let team = |side: Side| {
                    html! {
                        span.won[record.result[side] == Verdict::Win] {
                            bdi { (record.teams[side]) }
                            (edition(record.versions[side]))
                        }
                    }
                };
                li id={ "match-" (id) } {
                    a href=(links.to_match(*id)) {
                        (team(Side::Left))
                        b { (record.outcome.score[0]) "–" (record.outcome.score[1]) }
                        (team(Side::Right))
                        small {
                            @if let Some(name) = tournament { bdi { (name) } } @else { "round " (round) }
                            " · "
                            @if record.outcome.faults.is_empty() {
                                (Clock::of(registry, &record.game).at(record.outcome.ticks))
                            } @else {
                                "forfeit"
                            }
                            @if !counts { " · no longer counts" }
                        }
                    }
                }
            }
        }
    }
}
