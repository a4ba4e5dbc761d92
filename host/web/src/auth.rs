//! Who is asking. A token travels in a header and never in a cookie, so no other site can make a browser act with it.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use touchline_league::Participant;

use crate::app::App;
use crate::failure::{Failure, Result};
use crate::lanes::Lane;
use crate::visitor::Visitor;

pub struct Member(pub Participant);

pub struct Organiser(pub Visitor);

/// A member who is let in without a write, since the time that their request takes may decide a grade.
pub struct Uploader(pub Participant);

impl FromRequestParts<Arc<App>> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Visitor> {
        let Some((token, mut bearer)) = bearer(parts, app).await? else { return Ok(Visitor(None)) };
        if !bearer.token_used {
            // A full disk is no reason to keep anybody from reading.
            bearer.token_used = app.ask(move |app| Ok(app.league.people().note_use_of(&token)?)).await.is_ok();
        }
        Ok(Visitor(Some(bearer)))
    }
}

impl FromRequestParts<Arc<App>> for Member {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Member> {
        Visitor::from_request_parts(parts, app).await?.0.map(Member).ok_or_else(no_token)
    }
}

impl FromRequestParts<Arc<App>> for Uploader {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Uploader> {
        bearer(parts, app).await?.map(|(_, bearer)| Uploader(bearer)).ok_or_else(no_token)
    }
}

impl FromRequestParts<Arc<App>> for Organiser {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Organiser> {
        let Member(member) = Member::from_request_parts(parts, app).await?;
        member
            .organiser
            .then_some(Organiser(Visitor(Some(member))))
            .ok_or_else(|| Failure::new(StatusCode::FORBIDDEN, "this needs an organiser's token; sign in with one"))
    }
}

/// The token that was given, and whose it is.
async fn bearer(parts: &Parts, app: &Arc<App>) -> Result<Option<(String, Participant)>> {
    let given = parts.headers.get(header::AUTHORIZATION).and_then(|given| given.to_str().ok()?.split_once(' '));
    // Other schemes are a proxy's business.
    let Some((_, token)) = given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) else { return Ok(None) };
    let token = token.to_owned();
    let found =
        app.ask_in(Lane::Tokens, |app| Ok(app.league.people().bearer_of(&token)?.map(|one| (token, one)))).await?;
    let unknown = "that token is unknown, or has been revoked; ask the organiser for a new one";
    found.map(Some).ok_or_else(|| Failure::new(StatusCode::UNAUTHORIZED, unknown))
}

fn no_token() -> Failure {
    Failure::new(StatusCode::UNAUTHORIZED, "this needs a token; ask the organiser for one")
}
