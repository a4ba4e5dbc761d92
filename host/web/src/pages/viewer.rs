//! A match's page. `viewer.js` brings it to life.

use axum::extract::Path;
use maud::{Markup, PreEscaped, html};
use touchline_league::{MatchRecord, StoredMatch};
use touchline_match::{Game, Side};

use super::{ENDS, Links, clock, layout, report, tournaments};
use crate::app::State;
use crate::assets;
use crate::failure::Result;
use crate::film::MatchId;

/// A match to a thousand points has too many to list.
const GOALS_LISTED: usize = 60;

pub async fn show(app: State, Path(id): Path<MatchId>) -> Result<Markup> {
    app.ask(move |app| {
        let (record, occasion) = match id {
            MatchId::Stored(id) => {
                let (tournament, StoredMatch { round, counts, record, .. }) = app.league.match_record(id)?;
                let occasion = html! {
                    (tournaments::link(&tournament)) ", round " (round)
                    @if !counts { ", no longer counts" }
                };
                (record, occasion)
            }
            MatchId::Unrated(id) => (app.league.unrated_record(id)?, html! { "An unrated match" }),
        };
        Ok(layout::page(&record.teams.join(" v "), "/", Some("viewer.js"), viewer(&record, Some(id), occasion)))
    })
    .await
}

/// `reel` is JSON of numbers and our own words, so it cannot end its element.
pub fn standalone_match(record: &MatchRecord, reel: &str, home: Option<&str>) -> Markup {
    let content = html! {
        (viewer(record, None, html! { (home.unwrap_or("A replay")) }))
        script #reel type="application/json" { (PreEscaped(reel)) }
        script type="module" { (PreEscaped(assets::viewer_in_one())) }
    };
    layout::standalone(&record.teams.join(" v "), home, content)
}

/// The score above a pitch.
pub fn scoreboard(teams: [Markup; 2]) -> Markup {
    html! {
        h1.scoreboard {
            span #left-team.left { (teams[0]) }
            span.middle {
                b #score { "0–0" }
                small #clock { "0:00" }
            }
            span #right-team.right { (teams[1]) }
        }
    }
}

fn viewer(record: &MatchRecord, id: Option<MatchId>, occasion: Markup) -> Markup {
    let links = if id.is_some() { Links::Served } else { Links::Files(&[]) };
    let is_football = record.game == Game::Football;
    html! {
        div #viewer
            .with-side[is_football]
            data-match=[id]
            data-result={ (record.outcome.score[0]) "–" (record.outcome.score[1]) }
        {
            div {
                (scoreboard(Side::BOTH.map(|side| links.team(&record.teams[side], record.versions[side]))))
                canvas #pitch.(record.game) role="img" aria-label="The pitch" {}
                (controls(is_football))
                p #status.quiet role="status" { "Playing the match again…" }
                @if record.outcome.goals.len() <= GOALS_LISTED { (goals(record)) }
            }
            @if is_football { (player_panel(id.is_some())) }
        }
        div.columns {
            (report::sections(record, occasion))
            section #private hidden {}
        }
    }
}

fn controls(is_football: bool) -> Markup {
    html! {
        input #scrub type="range" min="0" max="0" value="0" aria-label="Time";
        div.controls {
            button #play.primary aria-keyshortcuts="Space" { "Pause" }
            button #back title="A tick back (←)" aria-label="A tick back" { "‹" }
            button #on title="A tick on (→)" aria-label="A tick on" { "›" }
            button #goal title="To just before the next goal (G)" { "Next goal" }
            select #speed aria-label="Speed" title="Slower (S), faster (F)" {
                @for speed in [0.25, 0.5, 1.0, 2.0, 4.0, 8.0] {
                    option value=(speed) selected[speed == 1.0] { (speed) "×" }
                }
            }
            a #link href="#tick=0" { "Link to this tick" }
            @if is_football {
                label {
                    input #paths type="checkbox" checked;
                    " Predictions"
                }
                label #drawings-label hidden {
                    input #drawings type="checkbox" checked;
                    " Drawings"
                }
            }
        }
    }
}

fn player_panel(is_served: bool) -> Markup {
    html! {
        aside {
            @if is_served {
                img #pov width="640" height="360" alt="What the selected player sees";
            }
            div #snapshots role="group" aria-label="The selected player's last five snapshots" {}
            table #players {
                thead {
                    tr {
                        th.text { "Player" }
                        th.text { "Strategy" }
                        th { "To ball" }
                        th title="The confidence of its interception" { "Sure" }
                    }
                }
                tbody {
                    @for player in 0..8 {
                        tr {
                            th.text scope="row" {
                                label.(ENDS[player / 4]) {
                                    input
                                        type="radio"
                                        name="player"
                                        value=(player)
                                        checked[player == 2]
                                        aria-label={ (ENDS[player / 4]) " " (player % 4) };
                                    " "
                                    (["K", "1", "2", "3"][player % 4])
                                }
                            }
                            td.text {}
                            td {}
                            td {}
                        }
                    }
                }
            }
            p #knowledge.quiet {}
        }
    }
}

fn goals(record: &MatchRecord) -> Markup {
    let scores = record.outcome.goals.iter().scan([0; 2], |score, goal| {
        score[goal.team] += 1;
        Some((goal, *score))
    });
    html! {
        div.goals role="group" aria-label="Goals" {
            @for (goal, score) in scores {
                button.(ENDS[goal.team]) data-tick=(goal.tick.saturating_sub(3 * record.game.tick_rate())) {
                    (score[0])
                    "–"
                    (score[1])
                    " "
                    small { (clock(record.game, goal.tick)) }
                }
            }
        }
    }
}
