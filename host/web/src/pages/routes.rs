use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;

use super::{organise, submit, teams, tournaments, viewer};
use crate::routes::Routes;

pub fn all() -> Routes {
    let remembered = OpenApiRouter::default()
        .route("/", get(tournaments::home))
        .route("/tournaments/{name}", get(tournaments::show))
        .route("/tournaments/{name}/matches", get(tournaments::matches))
        .route("/teams", get(teams::list))
        .route("/teams/{name}", get(teams::show))
        .route("/matches/{id}", get(viewer::show))
        .route("/submit", get(submit::show))
        .route("/organise", get(organise::show));
    Routes { remembered, ..Routes::default() }
}
