//! Keeping a hidden knockout's results from all but organisers. A token is only looked at where that matters, so a
//! stale one does not keep anybody from what is public.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use touchline_league::{Bracket, Error, League, Missing, Tournament};

use crate::address::{MatchId, MatchPath};
use crate::app::App;
use crate::failure::{Failure, Result};
use crate::visitor::Visitor;

/// The match in a route's path, if whoever asks may know of it. Every route about a match takes this.
pub struct KnownMatch(pub MatchId);

impl FromRequestParts<Arc<App>> for KnownMatch {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<KnownMatch, Response> {
        let path = Path::<MatchPath>::from_request_parts(parts, app).await.map_err(IntoResponse::into_response)?;
        let MatchId::Stored(id) = path.id else { return Ok(KnownMatch(path.id)) };
        let is_public = app.ask(move |app| Ok(app.league.matches().is_public(id)?)).await;
        if is_public.map_err(IntoResponse::into_response)?
            || Visitor::from_request_parts(parts, app).await.is_ok_and(|visitor| visitor.is_organiser())
        {
            return Ok(KnownMatch(path.id));
        }
        // A hidden match is like one that is not there, or counting them would tell which ties were close.
        Err(Failure::from(Error::from(Missing::Match { id })).into_response())
    }
}

pub fn check_may_see(tournament: &Tournament, visitor: Result<Visitor>) -> Result<()> {
    match tournament.check_not_hidden() {
        Err(hidden) if !visitor?.is_organiser() => {
            Err(Failure { status: StatusCode::FORBIDDEN, ..Failure::from(hidden) })
        }
        _ => Ok(()),
    }
}

/// As much of it as has been revealed.
pub fn public_bracket(league: &League, tournament: &Tournament) -> Result<Bracket> {
    Ok(league.competition().bracket(tournament)?.up_to(tournament.revealed.unwrap_or(u32::MAX)))
}
