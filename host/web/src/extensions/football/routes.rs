use std::sync::Arc;

use axum::Extension;
use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::{coach_api, coach_page, lab_api, lab_page, losses, pov};
use crate::gate::Gate;
use crate::routes::Routes;

pub fn all() -> Routes {
    let live = routes!(coach_api::start_live_match, coach_api::get_live_match, coach_api::control_live_match);
    let (pictures, benchmarks) = (Gate::new("pictures", 2, 128, 400), Gate::new("benchmarks", 1, 4, 5));
    let alone = |route| OpenApiRouter::default().routes(route);
    Routes {
        remembered: alone(routes!(lab_api::get_lab))
            .route("/coach", get(coach_page::show))
            .route("/teams/{name}/report", get(losses::show)),
        changes: alone(routes!(lab_api::activate_predictor, lab_api::reset_predictor)),
        others: alone(routes!(lab_api::check_algorithm))
            .merge(alone(routes!(lab_api::benchmark_algorithm)).layer(Extension(Arc::new(benchmarks))))
            .merge(alone(routes!(pov::get_pov)).layer(Extension(Arc::new(pictures))))
            .merge(alone(routes!(losses::get_report)))
            .merge(alone(live))
            .route("/lab", get(lab_page::show)),
    }
}
