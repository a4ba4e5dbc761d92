//! Football's parts of the pages that every game has.

use maud::{Markup, html};
use touchline_lab::TEMPLATES;
use touchline_league::extensions::{AdvisorSettings, describe_ball};
use touchline_league::{MatchRecord, Tournament};
use touchline_match::Stats;

use super::report;
use crate::assets::{Asset, embed};
use crate::options::Options;
use crate::pages::game::GamePages;
use crate::pages::layout::Section;
use crate::pages::words::{Clock, ENDS};

pub static VIEW: &[Asset] =
    embed!["football/style.css", "football/frames.js", "football/pitch.js", "football/players.js", "football/match.js"];
pub static SCRIPTS: &[Asset] =
    embed!["football/coach.js", "football/lab.js", "football/shelf.js", "football/painter.js", "football/losses.js"];
pub const PAINTER: &str = "/assets/football/painter.js";

pub struct FootballPages;

impl GamePages for FootballPages {
    fn sections(&self) -> &'static [Section] {
        &[("/coach", "Coach"), ("/lab", "Lab")]
    }

    fn invitation(&self) -> Option<Markup> {
        Some(html! {
            a href="/coach" { "coach a bundled team" }
        })
    }

    fn about_team(&self, page: &str) -> Option<Markup> {
        Some(html! {
            a href={ (page) "/report" } { "Why it loses, for the owner" }
        })
    }

    fn tournament_form(&self, options: &Options) -> Markup {
        html! {
            label {
                "Ball"
                select name="physics" {
                    option value="" { "as announced" }
                    @for template in &TEMPLATES[1..] {
                        option { (template.name) }
                    }
                }
            }
            @if let Some(permission) = &options.advisor { (advisor_fields(&permission.choices.settings())) }
        }
    }

    fn tournament_notes(&self, tournament: &Tournament) -> Vec<String> {
        let advised = tournament.settings.advisor.as_ref().map(|advisor| format!("advised by {}", advisor.model));
        describe_ball(tournament).into_iter().chain(advised).collect()
    }

    fn match_notes(&self, record: &MatchRecord) -> Option<String> {
        record.extras.ball.describe(&record.teams)
    }

    fn view(&self) -> &'static [Asset] {
        VIEW
    }

    fn controls(&self) -> Markup {
        html! {
            label {
                input #paths type="checkbox" checked;
                " Predictions"
            }
        }
    }

    fn panel(&self, is_served: bool) -> Option<Markup> {
        Some(player_panel(is_served))
    }

    fn more_statistics(&self, record: &MatchRecord) -> Vec<(&'static str, [String; 2])> {
        let followed = |stats: &Stats| format!("{} of {}", stats.count("advice_followed"), stats.count("advice_given"));
        let row = ("Advice followed", record.outcome.stats.each_ref().map(followed));
        Vec::from_iter(record.extras.advised.contains(&true).then_some(row))
    }

    fn report(&self, record: &MatchRecord, clock: Clock) -> Markup {
        report::sections(&record.extras, clock)
    }
}

/// They start as the server's own settings.
fn advisor_fields(usual: &AdvisorSettings) -> Markup {
    html! {
        label.inline {
            input name="advisor" type="checkbox";
            " With the advisor, which may cost money"
        }
        label data-needs="advisor" hidden {
            "Ticks between advice"
            input name="advisor_every" type="number" min=(AdvisorSettings::FEWEST_TICKS_BETWEEN) max="1000000"
                value=(usual.ticks_between()) data-number;
        }
        label.inline data-needs="advisor" hidden {
            input name="advisor_briefs" type="checkbox" checked[usual.briefs];
            " Teams may add a brief to the prompt"
        }
        label.whole data-needs="advisor" hidden {
            "The advisor's prompt. {situation}, {strategies} and {guidance} are filled in."
            textarea name="advisor_prompt" rows="8" { (usual.template().as_str()) }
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
