use axum::Json;
use axum::extract::{Path, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use touchline_league::{Choices, LineUp, TeamChoice, random_seed};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::places::NewMatch;
use super::socket;
use crate::app::{App, State};
use crate::extensions;
use crate::failure::Result;
use crate::routes::Routes;
use crate::visitor::Visitor;

/// Far more than any control needs.
const MESSAGE_BYTES: usize = 4096;

/// It is played under its game's announced settings. The person has the left side.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPlay {
    /// By default, that of the teams.
    game: Option<String>,
    /// By default, the first that the teams play.
    mode: Option<String>,
    /// A submitted or a bundled team. With none, a second person has the right side.
    opponent: Option<String>,
    /// The team that plays the person's other players, in a game that has any.
    teammates: Option<String>,
    /// The key of an earlier match, which is given up.
    replaces: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct StartedPlay {
    /// For `/api/live/{key}`. Whoever has it can steer.
    key: String,
}

pub fn all() -> Routes {
    Routes {
        others: OpenApiRouter::default().routes(routes!(start_play)).routes(routes!(join_live_match)),
        ..Routes::default()
    }
}

/// Start a match for a person to play, which is never rated
///
/// It waits, paused, for a socket to join it.
#[utoipa::path(
    post, path = "/api/play", security((), ("token" = [])),
    responses((status = CREATED, description = "It is ready", body = StartedPlay)),
)]
async fn start_play(
    app: State,
    Visitor(by): Visitor,
    Json(new): Json<NewPlay>,
) -> Result<(StatusCode, Json<StartedPlay>)> {
    by.as_ref().map_or_else(|| app.count_guest(), |by| app.count(by.id, "matches"))?;
    let (ticket, app) = (app.matches.admit()?, app.0);
    let started = ticket.run(move || {
        let (league, local) = (&app.league, app.options.local());
        let [opponent, teammates] = [new.opponent, new.teammates].map(|name| name.map(|name| team(&app, &name)));
        let line_up = LineUp { game: new.game, opponent, teammates };
        let announced = league.competition().announced_choices(league.matches().game_for_people(&line_up)?)?;
        let choices = Choices { mode: new.mode, ..local.map(|local| local.choices.clone()).unwrap_or_default() };
        let seed = local.and_then(|local| local.seed).map_or_else(random_seed, Ok)?;
        let playable = league.matches().for_people(&line_up, &choices.or(announced), seed)?;
        let (people, painter) = ([true, line_up.opponent.is_none()], extensions::pages::painter(playable.plugin));
        app.live
            .start(league.clone(), NewMatch { playable, by, people, coaching: None, painter, replaces: new.replaces })
    });
    Ok((StatusCode::CREATED, Json(StartedPlay { key: started.await? })))
}

/// Follow and control a live match, over a WebSocket
///
/// The match pauses whenever a socket leaves. The manual's page on playing has the messages.
#[utoipa::path(
    get, path = "/api/live/{key}", params(("key" = String, Path)),
    responses((status = SWITCHING_PROTOCOLS, description = "The socket is open")),
)]
async fn join_live_match(app: State, Path(key): Path<String>, upgrade: WebSocketUpgrade) -> Response {
    let upgrade = upgrade.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES).read_buffer_size(MESSAGE_BYTES);
    upgrade.on_upgrade(move |socket| socket::serve(socket, app.live.with_key(&key)))
}

/// No request can name a file, but for those that the command line named.
fn team(app: &App, name: &str) -> TeamChoice {
    let line_up = app.options.local().into_iter().map(|local| &local.line_up);
    let mut given = line_up.flat_map(|line_up| line_up.opponent.iter().chain(&line_up.teammates));
    given.find(|team| team.to_string() == name).cloned().unwrap_or_else(|| TeamChoice::named(name))
}
