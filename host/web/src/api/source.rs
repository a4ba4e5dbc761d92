//! The source of a team's versions, which is for its owner and the organiser alone.

use std::io::{Cursor, Write};

use axum::Json;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use serde::Serialize;
use touchline_league::{FileChange, Participant, Source, TeamChoice};
use utoipa::ToSchema;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::app::{App, State};
use crate::auth::Member;
use crate::failure::{Failure, Result};

#[derive(Serialize, ToSchema)]
pub struct TeamSource {
    /// Null for a component that `touchline build` did not make, or made before it kept source.
    #[schema(required)]
    language: Option<String>,
    files: Vec<SourceFile>,
}

#[derive(Serialize, ToSchema)]
struct SourceFile {
    path: String,
    bytes: usize,
    /// Null for a file that is not text.
    #[schema(required)]
    text: Option<String>,
}

/// The source that a version of one's team holds
#[utoipa::path(
    get, path = "/api/teams/{name}/versions/{version}/source", security(("token" = [])),
    responses((status = OK, description = "Its files, if it has any", body = TeamSource)),
)]
pub async fn get_source(
    app: State,
    Member(by): Member,
    Path((name, version)): Path<(String, u32)>,
) -> Result<Json<TeamSource>> {
    let Source { language, files, .. } = app.ask(move |app| read(app, &by, &name, version)).await?;
    let files = files.into_iter().map(|(path, bytes)| SourceFile {
        path,
        bytes: bytes.len(),
        text: String::from_utf8(bytes.into()).ok(),
    });
    Ok(Json(TeamSource { language, files: files.collect() }))
}

/// The same, as an archive
#[utoipa::path(
    get, path = "/api/teams/{name}/versions/{version}/source.zip", security(("token" = [])),
    responses((status = OK, description = "Its files", content(("application/zip")))),
)]
pub async fn get_source_archive(
    app: State,
    Member(by): Member,
    Path((name, version)): Path<(String, u32)>,
) -> Result<impl IntoResponse> {
    let archive = app.ask(move |app| {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in read(app, &by, &name, version)?.files {
            archive.start_file(path, SimpleFileOptions::default()).map_err(Failure::internal)?;
            archive.write_all(&bytes).map_err(Failure::internal)?;
        }
        Ok(archive.finish().map_err(Failure::internal)?.into_inner())
    });
    Ok(([(header::CONTENT_TYPE, "application/zip")], archive.await?))
}

/// What changed in the source of one's team, from an earlier version to this one
#[utoipa::path(
    get, path = "/api/teams/{name}/versions/{version}/changes/{earlier}", security(("token" = [])),
    responses((status = OK, description = "Each file that differs", body = [FileChange])),
)]
pub async fn get_changes(
    app: State,
    Member(by): Member,
    Path((name, version, earlier)): Path<(String, u32, u32)>,
) -> Result<Json<Vec<FileChange>>> {
    let (held, ticket, app) = (app.editor.own_checks.take(by.id)?, app.editor.checks.admit()?, app.0);
    let compare = move || {
        let _held = held;
        Ok(read(&app, &by, &name, version)?.changes_since(&read(&app, &by, &name, earlier)?))
    };
    ticket.run(compare).await.map(Json)
}

fn read(app: &App, by: &Participant, name: &str, version: u32) -> Result<Source> {
    let roster = app.league.roster();
    let team = roster.versions(name)?.remove(0);
    if !by.speaks_for(Some(team.id)) {
        let refusal = format!("{} is not your team; only its owner and an organiser can read its source", team.name);
        return Err(Failure::new(StatusCode::FORBIDDEN, refusal));
    }
    Ok(roster.source(&TeamChoice::named(&team.name).in_version(version))?)
}
