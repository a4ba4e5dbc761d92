//! The OpenAPI description, and what it says of every route alike.

use std::sync::Arc;

use axum::response::{IntoResponse, Response};
use axum::{Extension, Json, Router};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{self, Content, Ref, ResponseBuilder};
use utoipa::{OpenApi, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;
use crate::failure::FailureBody;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Touchline",
        version = "1",
        description = "The league's JSON API. Objects are those of the command line's JSON, and later releases may add \
            fields. An array of two is the left team's, then the right's. A token is sent as `Authorization: Bearer \
            TOKEN`; one that is unknown or revoked gets 401 wherever a token matters. Every failure is an Error: 403 \
            for what this token may not do, 404, 413 for a body that is too large, 422 for a request that cannot be \
            carried out, and 429, with Retry-After, when a limit of rate or concurrency is reached."
    ),
    components(schemas(FailureBody))
)]
struct Preamble;

/// The routes, and one more that describes them all.
pub fn described(routes: OpenApiRouter<Arc<App>>) -> Router<Arc<App>> {
    let all = OpenApiRouter::with_openapi(Preamble::openapi()).merge(routes).routes(routes!(get_description));
    let (router, mut description) = all.split_for_parts();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    let body = Content::new(Some(Ref::from_schema_name(FailureBody::name())));
    let failure = ResponseBuilder::new().description("Why nothing was done").content("application/json", body);
    let components = description.components.get_or_insert_default();
    components.add_security_scheme("token", bearer);
    components.responses.insert("Failure".into(), failure.into());
    let paths = description.paths.paths.values_mut();
    let operations = paths.flat_map(|at| [&mut at.get, &mut at.put, &mut at.post, &mut at.patch, &mut at.delete]);
    for operation in operations.flatten() {
        operation.responses.responses.insert("default".into(), Ref::from_response_name("Failure").into());
    }
    router.layer(Extension(Arc::new(description)))
}

/// This description
#[utoipa::path(get, path = "/api/openapi.json", responses((status = OK, description = "OpenAPI", body = Object)))]
async fn get_description(Extension(description): Extension<Arc<openapi::OpenApi>>) -> Response {
    Json(&*description).into_response()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{api, editor, extensions, live};

    /// The derive does not list a schema that is only used within a tuple, and validators let that pass.
    #[test]
    fn every_schema_that_is_referred_to_is_there() {
        let routes = api::routes::all()
            .merge(live::routes::all())
            .merge(editor::routes::all())
            .merge(extensions::routes::all(touchline_games::REGISTRY));
        let all = OpenApiRouter::with_openapi(Preamble::openapi()).merge(routes.remembered);
        let description = all.merge(routes.changes).merge(routes.others).into_openapi();
        let text = description.to_json().unwrap();
        let named = text.split("#/components/schemas/").skip(1).map(|rest| rest.split_once('"').unwrap().0);
        let listed = description.components.unwrap().schemas;
        assert_eq!(BTreeSet::from_iter(named), listed.keys().map(String::as_str).collect());
    }
}
