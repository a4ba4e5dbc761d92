//! What a match's page says under the replay.

use maud::{Markup, html};
use touchline_league::MatchRecord;
use touchline_match::{About, Rules, Side, Statistic};

use super::words::{Clock, ENDS};
use crate::extensions;

/// `about` is the match's game, if this binary has it.
pub fn sections(record: &MatchRecord, about: Option<&'static About>, occasion: Markup) -> Markup {
    let (game, clock) = (extensions::pages::of(&record.game), Clock(about));
    let counted =
        |one: &Statistic| (one.label, one.show(record.outcome.stats.each_ref().map(|all| all.count(one.key))));
    let statistics = about.iter().flat_map(|about| about.statistics).map(counted).chain(game.more_statistics(record));
    html! {
        section {
            h2 { "Result" }
            p.quiet {
                (occasion)
                " · "
                (Rules::title(&record.game, record.mode.as_deref(), record.rules))
                " · "
                (clock.at(record.outcome.ticks))
                @if let Some(notes) = game.match_notes(record) { " · " (notes) }
            }
            @if let Some(from) = &record.from { p { (from) } }
            @for side in Side::BOTH.into_iter().filter(|&side| record.steered_ticks[side] > 0) {
                p {
                    "A person steered the " (side) " side"
                    @if record.steered_ticks[side] < record.outcome.ticks {
                        " for " (clock.at(record.steered_ticks[side])) ", and a team played the rest"
                    }
                    "."
                }
            }
            (table(record, statistics))
            @for fault in &record.outcome.faults {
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
        (game.report(record, clock))
    }
}

fn table(record: &MatchRecord, statistics: impl Iterator<Item = (&'static str, [String; 2])>) -> Markup {
    html! {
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
                    @for goals in record.outcome.score {
                        td {
                            strong { (goals) }
                        }
                    }
                }
                @for (label, cells) in statistics {
                    tr {
                        th.text.sentence scope="row" { (label) }
                        @for cell in cells {
                            td { (cell) }
                        }
                    }
                }
            }
        }
    }
}
