use axum::extract::DefaultBodyLimit;
use touchline_league::CLASS_LIST_BYTES;
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouterExt};
use utoipa_axum::routes;

use super::{
    brackets, games, grades, matches, people, policy, positions, receipts, source, teams, tokens, tournaments, uploads,
};
use crate::routes::Routes;

pub fn all() -> Routes {
    let class_lists = routes!(grades::get_participants_csv, tokens::import_class_list);
    Routes {
        remembered: OpenApiRouter::default()
            .routes(routes!(games::list_games))
            .routes(routes!(tournaments::list_tournaments))
            .routes(routes!(tournaments::get_tournament))
            .routes(routes!(tournaments::get_leaderboard))
            .routes(routes!(tournaments::get_leaderboard_csv))
            .routes(routes!(brackets::get_bracket))
            .routes(routes!(matches::list_matches))
            .routes(routes!(matches::get_match))
            .routes(routes!(teams::list_teams))
            .routes(routes!(teams::list_versions))
            .routes(routes!(policy::get_policy))
            .routes(routes!(policy::get_settings)),
        changes: OpenApiRouter::default()
            .routes(routes!(tournaments::start_tournament))
            .routes(routes!(tournaments::set_running))
            .routes(routes!(brackets::reveal))
            .routes(routes!(uploads::upload_team, teams::retire_team))
            .routes(routes!(teams::restore_version))
            .routes(routes!(tournaments::set_archived))
            .routes(routes!(tournaments::disqualify))
            .routes(routes!(people::rename_participant, people::remove_participant))
            .routes(routes!(policy::set_policy)),
        others: OpenApiRouter::default()
            .routes(routes!(teams::play_friendly))
            .routes(routes!(source::get_source))
            .routes(routes!(source::get_source_archive))
            .routes(routes!(source::get_changes))
            .routes(routes!(matches::get_replay))
            .routes(routes!(matches::get_private_reports))
            .routes(routes!(positions::get_position))
            .routes(routes!(positions::continue_match))
            .routes(routes!(tournaments::get_health))
            .routes(routes!(receipts::list_receipts))
            .routes(routes!(receipts::get_receipt, receipts::withdraw_upload))
            .routes(routes!(grades::get_grades))
            .routes(routes!(people::get_me))
            .routes(routes!(people::list_participants, people::add_participant))
            .routes(class_lists.layer(DefaultBodyLimit::max(CLASS_LIST_BYTES)))
            .routes(routes!(tokens::preview_class_list).layer(DefaultBodyLimit::max(CLASS_LIST_BYTES)))
            .routes(routes!(people::extend_deadline))
            .routes(routes!(tokens::reissue_tokens))
            .routes(routes!(tokens::reissue_token, tokens::revoke_token)),
    }
}
