//! Who is asking. A token travels in a header and never in a cookie, so no other site can make a browser act with it.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use touchline_league::Participant;

use crate::app::App;
use crate::failure::{Failure, Result};
use crate::visitor::Visitor;

pub struct Member(pub Participant);

pub struct Organiser(pub Visitor);

impl FromRequestParts<Arc<App>> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Visitor> {
        let given = parts.headers.get(header::AUTHORIZATION).and_then(|given| given.to_str().ok()?.split_once(' '));
        // Other schemes are a proxy's business.
        let Some((_, token)) = given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) else {
            return Ok(Visitor(None));
        };
        let token = token.to_owned();
        match app.ask(move |app| Ok(app.league.people().bearer_of(&token)?)).await? {
            None => Err(Failure::new(StatusCode::UNAUTHORIZED, "that token is unknown, or has been revoked")),
            bearer => Ok(Visitor(bearer)),
        }
    }
}

impl FromRequestParts<Arc<App>> for Member {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Member> {
        let missing = || Failure::new(StatusCode::UNAUTHORIZED, "this needs a token, which the organiser gives out");
        Visitor::from_request_parts(parts, app).await?.0.map(Member).ok_or_else(missing)
    }
}

impl FromRequestParts<Arc<App>> for Organiser {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Organiser> {
        let Member(member) = Member::from_request_parts(parts, app).await?;
        member
            .organiser
            .then_some(Organiser(Visitor(Some(member))))
            .ok_or_else(|| Failure::new(StatusCode::FORBIDDEN, "this needs an organiser's token"))
    }
}
