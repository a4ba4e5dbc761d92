use axum::extract::DefaultBodyLimit;
use touchline_league::DRAFT_BYTES;
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouterExt};
use utoipa_axum::routes;

use super::{drafts, trials};
use crate::routes::Routes;

pub fn all() -> Routes {
    // JSON can take several bytes for one of the text.
    let saving = routes!(drafts::get_draft, drafts::save_draft, drafts::delete_draft)
        .layer(DefaultBodyLimit::max(4 * DRAFT_BYTES));
    Routes {
        remembered: OpenApiRouter::default().routes(routes!(drafts::list_languages)),
        changes: OpenApiRouter::default(),
        others: OpenApiRouter::default()
            .routes(routes!(drafts::list_drafts))
            .routes(saving)
            .routes(routes!(drafts::list_revisions))
            .routes(routes!(trials::check_draft))
            .routes(routes!(trials::build_draft))
            .routes(routes!(trials::run_draft))
            .routes(routes!(trials::compare_draft))
            .routes(routes!(trials::submit_draft)),
    }
}
