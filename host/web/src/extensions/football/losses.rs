//! Why a team loses, for its owner. `losses.js` fills the page in.

use std::num::NonZero;
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use maud::{Markup, html};
use serde::Deserialize;
use touchline_league::Pace;
use touchline_league::extensions::{Effort, Report, report_on_entrant};

use crate::app::State;
use crate::auth::Member;
use crate::failure::{Failure, Result};
use crate::friendly;
use crate::pages::forms::signed_in;
use crate::pages::links::team_link;
use crate::replay::cache::PATIENCE;
use crate::secrecy::check_may_see;
use crate::visitor::Visitor;

/// One match at a time, like any other work that somebody is waiting for.
const EFFORT: Effort = Effort {
    matches: 40,
    time: Some(Duration::from_secs(4)),
    pace: Pace { jobs: Some(NonZero::<usize>::MIN), patience: Some(PATIENCE), prepare: None },
};

#[derive(Deserialize, utoipa::IntoParams)]
pub struct Among {
    /// By default the team's ladder, or else the latest that it is in.
    tournament: Option<String>,
    /// Only its matches against this team.
    against: Option<String>,
}

/// Why one's team loses, from as many of its last 40 matches as can be played again in a few seconds
#[utoipa::path(
    get, path = "/api/teams/{name}/report", params(("name" = String, Path), Among), security(("token" = [])),
    responses((status = OK, description = "All places are from the team's own end", body = Report)),
)]
pub async fn get_report(
    app: State,
    Member(by): Member,
    Path(name): Path<String>,
    Query(among): Query<Among>,
) -> Result<Json<Report>> {
    let report = friendly::run(app, by.id, move |app| {
        let team = app.league.roster().versions(&name)?.remove(0);
        if !by.speaks_for(Some(team.id)) {
            let refusal = format!("{} is not your team; choose one of your own", team.name);
            return Err(Failure::new(StatusCode::FORBIDDEN, refusal));
        }
        if let Some(name) = &among.tournament {
            check_may_see(&app.league.competition().tournament(Some(name))?, Ok(Visitor(Some(by))))?;
        }
        Ok(report_on_entrant(&app.league, &team.name, among.tournament.as_deref(), among.against.as_deref(), EFFORT)?)
    });
    report.await.map(Json)
}

pub async fn show(app: State, Path(name): Path<String>) -> Result<Markup> {
    app.ask(move |app| {
        let team = app.league.roster().versions(&name)?.remove(0);
        let mut entered = app.league.competition().tournaments()?;
        entered.retain(|one| {
            !one.archived && !one.is_hidden() && one.active().any(|entrant| entrant.team_id == Some(team.id))
        });
        entered.sort_by_key(|one| std::cmp::Reverse((one.ladder, one.created_at)));
        let others = entered.iter().flat_map(|one| one.active()).filter(|entrant| entrant.team_id != Some(team.id));
        let mut opponents = Vec::from_iter(others.map(|entrant| &entrant.name));
        opponents.sort();
        opponents.dedup();
        let chooser = html! {
            form #chooser.card data-team=(team.name) {
                label {
                    "In"
                    select name="tournament" {
                        @for one in &entered { option value=(one.name) { (one.name) } }
                    }
                }
                label {
                    "Against"
                    select name="against" {
                        option value="" { "everybody" }
                        @for name in opponents { option value=(name) { (name) } }
                    }
                }
                output {}
            }
            div #report {}
        };
        let content = html! {
            h1 { "Why " (team_link(&team.name)) " loses" }
            p.quiet { "Only the team's owner and an organiser can read this. The team attacks toward the right." }
            (signed_in("Your token", chooser))
        };
        Ok(app.layout.page(&format!("Why {} loses", team.name), "/teams", &["football/losses.js"], content))
    })
    .await
}
