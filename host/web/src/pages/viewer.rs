//! A match's page. `viewer.js` brings it to life.

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{Markup, PreEscaped, html};
use touchline_league::{MatchRecord, StoredMatch};
use touchline_match::{About, Side};

use super::links::{Links, tournament_link};
use super::words::{Clock, ENDS};
use super::{layout, report};
use crate::address::MatchId;
use crate::app::State;
use crate::assets::{Asset, VIEWER, painter_address, painter_script};
use crate::extensions;
use crate::failure::Result;
use crate::replay::recorder::Recorder;
use crate::secrecy::KnownMatch;

/// More are folded away, so that they do not push the rest of the page down.
const GOALS_SHOWN: usize = 24;

/// Where a match's page is, and what it can ask for.
struct Page {
    /// Only one that is served has it.
    id: Option<MatchId>,
    /// The address of its game's.
    painter: Option<String>,
    /// Whether it is on the machine of somebody who needs no token.
    is_local: bool,
    /// The names of those of its teams that are on the roster.
    on_roster: [Option<String>; 2],
    /// Whether their owners can play on from it here.
    has_onward: bool,
}

pub async fn show(app: State, KnownMatch(id): KnownMatch) -> Result<Markup> {
    let run = if let MatchId::Run(_) = id { Some(app.replay(id).await?) } else { None };
    app.ask(move |app| {
        let (record, occasion) = match (id, &run) {
            (_, Some(run)) => (run.record.clone(), html! { "A run of your draft" }),
            (MatchId::Stored(id), _) => {
                let (tournament, StoredMatch { round, counts, record, .. }) = app.league.matches().record(id)?;
                let occasion = html! {
                    (tournament_link(&tournament)) ", round " (round)
                    @if !counts { ", no longer counts" }
                };
                (record, occasion)
            }
            (MatchId::Friendly(id) | MatchId::Run(id), _) => {
                (app.league.matches().friendly_record(id)?, html! { "A friendly" })
            }
        };
        let game = app.league.registry().game(&record.game).ok();
        let (is_local, roster) = (!app.options.is_league(), app.league.roster().teams(None)?);
        let name = |id| roster.iter().find(|team| Some(team.id) == id).map(|team| team.name.clone());
        let (on_roster, has_onward) = (record.team_ids.map(name), !is_local && run.is_none());
        // Naming every script has them fetched at once, and not each after the one that imports it.
        let assets = Vec::from_iter(assets(&record).map(|asset| asset.path).chain(has_onward.then_some("onward.js")));
        let page = Page { id: Some(id), painter: game.and_then(painter_address), is_local, on_roster, has_onward };
        let (title, content) = (record.teams.join(" v "), viewer(&record, game.map(|game| game.about), page, occasion));
        Ok(if run.is_some() {
            layout::embedded(&title, &assets, content)
        } else {
            app.layout.page(&title, "/", &assets, content)
        })
    })
    .await
}

/// `home` names the tournament whose index is beside it.
pub fn standalone_match(record: &MatchRecord, recorder: Recorder, home: Option<&str>) -> Markup {
    let painter = painter_script(recorder.plugin)
        .map(|text| format!("data:text/javascript;base64,{}", BASE64_STANDARD.encode(text)));
    let page = Page { id: None, painter, is_local: false, on_roster: [None, None], has_onward: false };
    let content = html! {
        (viewer(record, Some(recorder.plugin.about), page, html! { (home.unwrap_or("A replay")) }))
        script #replay type="application/json" { (PreEscaped(recorder.finish(true).0.for_html())) }
    };
    layout::standalone(&record.teams.join(" v "), home, &Vec::from_iter(assets(record)), content)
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

fn assets(record: &MatchRecord) -> impl Iterator<Item = &'static Asset> {
    VIEWER.iter().chain(extensions::pages::of(&record.game).view())
}

fn viewer(record: &MatchRecord, about: Option<&'static About>, page: Page, occasion: Markup) -> Markup {
    let Page { id, painter, is_local, on_roster, has_onward } = page;
    let links = if id.is_some() { Links::Served } else { Links::Files(&[]) };
    let game = extensions::pages::of(&record.game);
    let panel = game.panel(id.is_some());
    html! {
        div #viewer
            .with-side[panel.is_some()]
            data-match=[id]
            data-painter=[painter]
            data-local[is_local]
            data-ticks=(record.outcome.ticks)
            data-result={ (record.outcome.score[0]) "–" (record.outcome.score[1]) }
        {
            div {
                (scoreboard(Side::BOTH.map(|side| links.team(&record.teams[side], on_roster[side].as_deref(), record.versions[side]))))
                figure {
                    canvas #pitch role="img" aria-label="The pitch" {}
                    figcaption #captions {}
                }
                (controls(game.controls()))
                p #status.quiet role="status" { "Playing the match again…" }
                @if record.outcome.goals.len() > GOALS_SHOWN {
                    details {
                        summary { "All " (record.outcome.goals.len()) " goals" }
                        (goals(record, Clock(about)))
                    }
                } @else { (goals(record, Clock(about))) }
                @if has_onward { (onward(on_roster)) }
            }
            @if let Some(panel) = panel { (panel) }
        }
        section #plots hidden {}
        div.columns {
            (report::sections(record, about, occasion))
            section #private hidden {}
        }
    }
}

fn controls(of_the_game: Markup) -> Markup {
    html! {
        input #scrub type="range" min="0" max="0" value="0" aria-label="Time";
        div.controls {
            button #play.primary aria-keyshortcuts="Space" { "Pause" }
            button #back title="A tick back (←, which goes five seconds while it plays)" aria-label="A tick back" { "‹" }
            button #on title="A tick on (→, which goes five seconds while it plays)" aria-label="A tick on" { "›" }
            button #goal title="To just before the next goal (G)" { "Next goal" }
            select #speed aria-label="Speed" title="Slower (S), faster (F)" {
                @for speed in [0.25, 0.5, 1.0, 2.0, 4.0, 8.0] {
                    option value=(speed) selected[speed == 1.0] { (speed) "×" }
                }
            }
            a #link href="#tick=0" { "Link to this tick" }
            (of_the_game)
            label #drawings-label hidden {
                input #drawings type="checkbox" checked;
                " Drawings"
            }
        }
    }
}

/// `onward.js` shows it to an owner.
fn onward([left, right]: [Option<String>; 2]) -> Markup {
    html! {
        form #onward.card hidden data-left=[left] data-right=[right] {
            label {
                "Your team, in the version"
                select name="team" {}
            }
            button.primary { "Play from here" }
            button #save-position type="button" { "Save this position" }
            output {}
        }
    }
}

fn goals(record: &MatchRecord, clock: Clock) -> Markup {
    html! {
        div.goals role="group" aria-label="Goals" {
            @for (goal, score) in record.running_score() {
                button.(ENDS[goal.team]) data-goal=(goal.tick) data-tick=(clock.seconds_before(goal.tick, 3)) {
                    (score[0])
                    "–"
                    (score[1])
                    " "
                    small { (clock.at(goal.tick)) }
                }
            }
        }
    }
}
