use axum::Json;
use axum::extract::Path;
use serde::Deserialize;
use touchline_league::Bracket;
use utoipa::ToSchema;

use super::tournaments::shown;
use crate::app::State;
use crate::auth::Organiser;
use crate::failure::Result;
use crate::public::tournament::PublicTournament;
use crate::secrecy::public_bracket;
use crate::visitor::Visitor;

/// The number of a tie.
#[derive(Deserialize, ToSchema)]
pub struct Revealed(u32);

/// A knockout's bracket, or the rounds of a Swiss
///
/// Of a hidden knockout, only an organiser is given more than has been revealed.
#[utoipa::path(
    get, path = "/api/tournaments/{name}/bracket", security((), ("token" = [])),
    responses((status = OK, description = "Its rounds", body = Bracket)),
)]
pub async fn get_bracket(app: State, visitor: Result<Visitor>, Path(name): Path<String>) -> Result<Json<Bracket>> {
    let bracket = app.ask(move |app| match app.league.competition().tournament(Some(&name))? {
        tournament if tournament.is_hidden() && !visitor?.is_organiser() => public_bracket(&app.league, &tournament),
        tournament => Ok(app.league.competition().bracket(&tournament)?),
    });
    bracket.await.map(Json)
}

/// Reveal a finished knockout's ties, up to and including this one
///
/// With the last, its table and its matches become public too. A smaller number than before hides nothing again.
#[utoipa::path(
    put, path = "/api/tournaments/{name}/revealed", security(("token" = ["organiser"])),
    responses((status = OK, description = "The tournament", body = PublicTournament)),
)]
pub async fn reveal(
    app: State,
    Organiser(visitor): Organiser,
    Path(name): Path<String>,
    Json(ties): Json<Revealed>,
) -> Result<Json<PublicTournament>> {
    app.ask(move |app| shown(app, app.league.competition().reveal(&name, ties.0)?, &visitor)).await.map(Json)
}
