use axum::Json;
use axum::extract::Query;
use axum::response::IntoResponse;
use serde::Deserialize;
use touchline_league::Grades;

use super::responses::csv;
use crate::app::State;
use crate::auth::Organiser;
use crate::failure::Result;

#[derive(Deserialize, utoipa::IntoParams)]
pub struct Results {
    /// Whose results; by default, each team's latest that has begun.
    tournament: Option<String>,
}

/// A row for every participant, with why they may not be final
#[utoipa::path(
    get, path = "/api/grades", params(Results), security(("token" = ["organiser"])),
    responses((status = OK, description = "The grades", body = Grades)),
)]
pub async fn get_grades(app: State, _: Organiser, Query(of): Query<Results>) -> Result<Json<Grades>> {
    app.ask(move |app| Ok(app.league.statistics().grades(of.tournament.as_deref())?)).await.map(Json)
}

/// A row for every participant, with or without a team
#[utoipa::path(
    get, path = "/api/participants.csv", params(Results), security(("token" = ["organiser"])),
    responses((status = OK, description = "The rows", body = String, content_type = "text/csv")),
)]
pub async fn get_participants_csv(app: State, _: Organiser, Query(of): Query<Results>) -> Result<impl IntoResponse> {
    app.ask(move |app| Ok(app.league.statistics().grades(of.tournament.as_deref())?.csv())).await.map(csv)
}
