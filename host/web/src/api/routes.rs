use axum::extract::DefaultBodyLimit;
use touchline_league::CLASS_LIST_BYTES;
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouterExt};
use utoipa_axum::routes;

use super::{games, matches, people, teams, tournaments, uploads};
use crate::routes::Routes;

pub fn all() -> Routes {
    let class_lists = routes!(people::get_participants_csv, people::import_class_list);
    Routes {
        remembered: OpenApiRouter::default()
            .routes(routes!(games::list_games))
            .routes(routes!(tournaments::list_tournaments))
            .routes(routes!(tournaments::get_tournament))
            .routes(routes!(tournaments::get_leaderboard))
            .routes(routes!(tournaments::get_leaderboard_csv))
            .routes(routes!(matches::list_matches))
            .routes(routes!(matches::get_match))
            .routes(routes!(teams::list_teams))
            .routes(routes!(teams::list_versions))
            .routes(routes!(uploads::get_policy)),
        changes: OpenApiRouter::default()
            .routes(routes!(tournaments::start_tournament))
            .routes(routes!(tournaments::set_running))
            .routes(routes!(uploads::upload_team, teams::retire_team))
            .routes(routes!(teams::restore_version))
            .routes(routes!(uploads::set_policy)),
        others: OpenApiRouter::default()
            .routes(routes!(teams::play_friendly))
            .routes(routes!(matches::get_replay))
            .routes(routes!(matches::get_private_reports))
            .routes(routes!(uploads::list_receipts))
            .routes(routes!(people::get_me))
            .routes(routes!(people::list_participants, people::add_participant))
            .routes(class_lists.layer(DefaultBodyLimit::max(CLASS_LIST_BYTES)))
            .routes(routes!(people::reissue_token, people::revoke_token)),
    }
}
