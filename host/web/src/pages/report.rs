//! What a match's page says under the pitch: the result, the advice and the orders.

use maud::{Markup, html};
use touchline_league::MatchRecord;
use touchline_match::{Game, Side, Stats};

use super::{ENDS, clock};

pub fn sections(record: &MatchRecord, occasion: Markup) -> Markup {
    html! {
        section {
            h2 { "Result" }
            (result(record, occasion))
        }
        @if record.advised.contains(&true) {
            section {
                h2 { "The advisor's thoughts" }
                (thoughts(record))
            }
        }
        @if !record.orders.is_empty() {
            section {
                h2 { "The coach's orders" }
                ol.log {
                    @for order in &record.orders {
                        li {
                            (seek(record.game, order.tick))
                            span { "To sector " (u8::from(order.sector) + 1) }
                        }
                    }
                }
            }
        }
    }
}

fn result(record: &MatchRecord, occasion: Markup) -> Markup {
    let outcome = &record.outcome;
    let owned = outcome.stats.iter().map(|stats| stats.possession_ticks).sum::<u32>().max(1);
    let possession = |stats: &Stats| format!("{:.0}%", 100.0 * f64::from(stats.possession_ticks) / f64::from(owned));
    let followed = |stats: &Stats| format!("{} of {}", stats.advice_followed, stats.advice_given);
    let row = |name: &str, cell: &dyn Fn(&Stats) -> String| {
        html! {
            tr {
                th.text scope="row" { (name) }
                @for stats in &outcome.stats {
                    td { (cell(stats)) }
                }
            }
        }
    };
    html! {
        p.quiet {
            (occasion)
            " · "
            (clock(record.game, outcome.ticks))
            @if let Some(ball) = record.ball.describe(&record.teams) { " · " (ball) }
        }
        table {
            thead {
                tr {
                    td {}
                    @for side in Side::BOTH {
                        th.(ENDS[side]) {
                            bdi { (record.teams[side]) }
                        }
                    }
                }
            }
            tbody {
                tr {
                    th.text scope="row" { "Score" }
                    @for goals in outcome.score {
                        td {
                            strong { (goals) }
                        }
                    }
                }
                (row("Possession", &possession))
                (row("Passes", &|stats| stats.passes.to_string()))
                (row("Shots", &|stats| stats.shots.to_string()))
                @if record.advised.contains(&true) { (row("Advice followed", &followed)) }
            }
        }
        @for fault in &outcome.faults {
            p.bad {
                bdi { (record.teams[fault.team]) }
                " forfeited on tick "
                (fault.tick)
                ", with a "
                (fault.offence.kind)
                " fault."
            }
        }
    }
}

fn thoughts(record: &MatchRecord) -> Markup {
    let given = record
        .advice
        .iter()
        .map(|one| (one.tick, one.team, one.advice.player, one.advice.strategy.name(), &*one.advice.reasoning));
    let mut all = Vec::from_iter(
        given.chain(record.advice_failures.iter().map(|one| (one.tick, one.team, one.player, "no advice", ""))),
    );
    all.sort_by_key(|thought| thought.0);
    html! {
        ol.log {
            @for (tick, team, player, advice, why) in all {
                li {
                    (seek(record.game, tick))
                    span {
                        b.(ENDS[team]) { "Player " (player) ": " (advice) }
                        " "
                        bdi { (why) }
                    }
                }
            }
        }
    }
}

fn seek(game: Game, tick: u32) -> Markup {
    html! {
        button data-tick=(tick) { (clock(game, tick)) }
    }
}
