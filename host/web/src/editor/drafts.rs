//! Reading and saving drafts, and what a new one starts from.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use touchline_author::{Entry, languages, reference, starter};
use touchline_league::{Draft, DraftChange, Error, Revision};
use utoipa::ToSchema;

use super::author::Author;
use crate::app::State;
use crate::failure::{Failure, Result};

#[derive(Deserialize, utoipa::IntoParams)]
pub struct Which {
    /// One from its history, in place of the latest.
    revision: Option<i64>,
}

/// A language that the editor has for a game.
#[derive(Serialize, ToSchema)]
pub struct EditorLanguage {
    /// As `touchline new --lang` has it.
    language: String,
    /// The file that a new team starts with, and its text, in which the team is called `new-team`.
    path: &'static str,
    template: &'static str,
    reference: Vec<Entry>,
}

/// The templates of a game's teams, and the names that their code can use
#[utoipa::path(
    get, path = "/api/games/{game}/languages",
    responses((status = OK, description = "Those that need no compiler", body = [EditorLanguage])),
)]
pub async fn list_languages(app: State, Path(game): Path<String>) -> Result<Json<Vec<EditorLanguage>>> {
    let game = app.league.registry().game(&game).map_err(Error::from)?;
    let offered = languages(game.name()).filter(|language| language.needs_no_toolchain()).map(|language| {
        let (path, template) = starter(game.name(), language).map_err(Failure::internal)?;
        Ok(EditorLanguage { language: language.to_string(), path, template, reference: reference(game, language) })
    });
    offered.collect::<Result<_>>().map(Json)
}

/// One's drafts, the last saved first
#[utoipa::path(
    get, path = "/api/drafts", security(("token" = [])),
    responses((status = OK, description = "The latest revision of each", body = [Revision])),
)]
pub async fn list_drafts(app: State, author: Author) -> Result<Json<Vec<Revision>>> {
    app.ask(move |app| author.drafts(app)).await.map(Json)
}

/// One of one's drafts
#[utoipa::path(
    get, path = "/api/drafts/{name}", params(("name" = String, Path), Which), security(("token" = [])),
    responses((status = OK, description = "It, with its files", body = Draft)),
)]
pub async fn get_draft(
    app: State,
    author: Author,
    Path(name): Path<String>,
    Query(which): Query<Which>,
) -> Result<Json<Draft>> {
    app.ask(move |app| author.draft(app, &name, which.revision)).await.map(Json)
}

/// Save a new draft, or a new revision of one
#[utoipa::path(
    put, path = "/api/drafts/{name}", security(("token" = [])),
    responses(
        (status = OK, description = "It is saved", body = Revision),
        (status = CONFLICT, description = "Its latest revision is another, and nothing is changed"),
    ),
)]
pub async fn save_draft(
    app: State,
    author: Author,
    Path(name): Path<String>,
    Json(change): Json<DraftChange>,
) -> Result<Json<Revision>> {
    app.editor.count_edit(author.id())?;
    app.ask(move |app| author.save(app, &name, &change)).await.map(Json)
}

/// Delete a draft, with its history
#[utoipa::path(
    delete, path = "/api/drafts/{name}", security(("token" = [])),
    responses((status = NO_CONTENT, description = "It is gone")),
)]
pub async fn delete_draft(app: State, author: Author, Path(name): Path<String>) -> Result<StatusCode> {
    app.ask(move |app| Ok(app.league.people().delete_draft(author.participant()?, &name)?)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A draft's history
#[utoipa::path(
    get, path = "/api/drafts/{name}/revisions", security(("token" = [])),
    responses((status = OK, description = "The newest first", body = [Revision])),
)]
pub async fn list_revisions(app: State, author: Author, Path(name): Path<String>) -> Result<Json<Vec<Revision>>> {
    app.ask(move |app| author.history(app, &name)).await.map(Json)
}
