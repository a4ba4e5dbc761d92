use axum::response::Redirect;
use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;

use super::{editor, finals, home, organise, play, source, submit, team, teams, tournaments, viewer};
use crate::routes::Routes;

pub fn all() -> Routes {
    let remembered = OpenApiRouter::default()
        .route("/", get(home::show))
        .route("/tournaments/{name}", get(tournaments::show))
        .route("/tournaments/{name}/matches", get(tournaments::matches))
        .route("/teams", get(teams::list))
        .route("/teams/{name}", get(team::show))
        .route("/teams/{name}/source", get(source::show))
        .route("/matches/{id}", get(viewer::show))
        .route("/play", get(play::show))
        .route("/submit", get(submit::show))
        .route("/organise", get(organise::show));
    let others = OpenApiRouter::default()
        .route("/editor", get(editor::show))
        .route("/tournaments/{name}/final", get(finals::show));
    Routes { remembered, others, ..Routes::default() }
}

/// For a person who plays on their own machine.
pub fn for_playing() -> Routes {
    let others = OpenApiRouter::default()
        .route("/", get(async || Redirect::temporary("/play")))
        .route("/play", get(play::show))
        .route("/teams/{name}", get(team::show))
        .route("/matches/{id}", get(viewer::show));
    Routes { others, ..Routes::default() }
}

/// For a person who edits their own files.
pub fn for_editing() -> Routes {
    let others = OpenApiRouter::default()
        .route("/", get(async || Redirect::temporary("/editor")))
        .route("/editor", get(editor::show))
        .route("/teams/{name}", get(team::show))
        .route("/matches/{id}", get(viewer::show));
    Routes { others, ..Routes::default() }
}
