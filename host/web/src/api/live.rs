use axum::Json;
use axum::extract::Query;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use touchline_match::Game;

use crate::app::State;
use crate::auth::Member;
use crate::failure::{Failure, Result};
use crate::live::{Control, Lives, News};
use crate::reel::Recorder;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    team: String,
    opponent: String,
}

#[derive(Deserialize)]
pub struct Since {
    #[serde(default)]
    from: usize,
}

pub async fn start(
    app: State,
    Member(by): Member,
    Json(Start { team, opponent }): Json<Start>,
) -> Result<(StatusCode, Json<Value>)> {
    app.count_action(&by)?;
    let (ticket, app) = (app.gates.matches.admit(1)?, app.0);
    let started = ticket.run(move || {
        let playable = super::teams::unrated(&app, &team, &opponent)?;
        if playable.spec.rules.game != Game::Football {
            return Err(Failure::refused("only football has a coach"));
        }
        let started = json!({ "teams": playable.names, "reel": Recorder::new(&playable.spec).reel });
        Lives::start(&app, by, playable).map(|()| started)
    });
    Ok((StatusCode::CREATED, Json(started.await?)))
}

pub async fn news(app: State, Member(by): Member, Query(Since { from }): Query<Since>) -> Result<Json<News>> {
    app.lives.of(&by)?.news(from).map(Json)
}

pub async fn control(app: State, Member(by): Member, Json(control): Json<Control>) -> Result<StatusCode> {
    app.lives.of(&by)?.control(control).map(|()| StatusCode::NO_CONTENT)
}
