use axum::Json;
use axum::body::Bytes;
use axum::extract::Path;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use touchline_league::{Action, ClassList, ImportRow, Imported, Issued, Whose, read_class_list, tokens_csv};

use super::responses::csv;
use crate::app::State;
use crate::auth::Organiser;
use crate::failure::{Failure, Result};

/// What a class list would add, keep and skip
#[utoipa::path(
    post, path = "/api/participants/preview", security(("token" = ["organiser"])),
    request_body(description = "CSV, or an .xlsx workbook", content = String, content_type = "text/csv"),
    responses((status = OK, description = "Each of its rows. Nothing is changed", body = [ImportRow])),
)]
pub async fn preview_class_list(app: State, _: Organiser, file: Bytes) -> Result<Json<Vec<ImportRow>>> {
    app.ask(move |app| Ok(app.league.people().preview_import(&class_list(&file)?)?)).await.map(Json)
}

/// Add everybody on a class list, and get the new tokens
#[utoipa::path(
    post, path = "/api/participants.csv", security(("token" = ["organiser"])),
    request_body(description = "CSV, or an .xlsx workbook", content = String, content_type = "text/csv"),
    responses((
        status = OK, description = "CSV, or participants for `Accept: application/json`",
        content((String = "text/csv"), (Vec<Imported> = "application/json")),
        headers(("Touchline-Skipped" = u32, description = "How many rows were skipped; the preview says why")),
    )),
)]
pub async fn import_class_list(app: State, _: Organiser, headers: HeaderMap, file: Bytes) -> Result<Response> {
    let (rows, imported) = app.ask(move |app| Ok(app.league.people().import(&class_list(&file)?)?)).await?;
    let skipped = [("touchline-skipped", rows.iter().filter(|row| row.action == Action::Skip).count())];
    if wants_json(&headers) {
        return Ok((skipped, Json(imported)).into_response());
    }
    let listed = imported.iter().filter(|one| one.action != Action::Skip).map(|one| &one.issued);
    Ok((skipped, csv(tokens_csv(listed))).into_response())
}

/// Replace many tokens
#[utoipa::path(
    post, path = "/api/participants/tokens", security(("token" = ["organiser"])),
    responses((
        status = OK, description = "CSV, or participants for `Accept: application/json`",
        content((String = "text/csv"), (Vec<Issued> = "application/json")),
    )),
)]
pub async fn reissue_tokens(
    app: State,
    _: Organiser,
    headers: HeaderMap,
    Json(whose): Json<Whose>,
) -> Result<Response> {
    let issued = app.ask(move |app| Ok(app.league.people().reissue(&whose)?)).await?;
    Ok(if wants_json(&headers) { Json(issued).into_response() } else { csv(tokens_csv(&issued)).into_response() })
}

/// Replace a participant's token
#[utoipa::path(
    post, path = "/api/participants/{id}/token", security(("token" = ["organiser"])),
    responses((status = OK, description = "The participant", body = Issued)),
)]
pub async fn reissue_token(app: State, _: Organiser, Path(id): Path<i64>) -> Result<Json<Issued>> {
    app.ask(move |app| Ok(app.league.people().replace_token(id, true)?)).await.map(Json)
}

/// Revoke a participant's token
#[utoipa::path(
    delete, path = "/api/participants/{id}/token", security(("token" = ["organiser"])),
    responses((status = OK, description = "The participant", body = Issued)),
)]
pub async fn revoke_token(app: State, _: Organiser, Path(id): Path<i64>) -> Result<Json<Issued>> {
    app.ask(move |app| Ok(app.league.people().replace_token(id, false)?)).await.map(Json)
}

fn class_list(file: &[u8]) -> Result<ClassList> {
    read_class_list("the class list", file).map_err(|mut problem| {
        problem.help.get_or_insert_with(|| "correct it, or choose another file".into());
        Failure::of_text(problem)
    })
}

fn wants_json(headers: &HeaderMap) -> bool {
    headers.get(header::ACCEPT).is_some_and(|accept| accept == "application/json")
}
