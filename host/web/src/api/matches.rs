use axum::Json;
use axum::extract::{Path, Query};
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use serde::Deserialize;
use touchline_league::MatchFilter;

use super::responses;
use crate::address::{MatchId, MatchPath, segment};
use crate::app::State;
use crate::auth::Member;
use crate::failure::{Failure, Result};
use crate::public::matches::PublicMatch;
use crate::replay::cache::{KEEP, Owner, record_part};
use crate::replay::private::PrivateReport;
use crate::replay::recorder::Replay;
use crate::secrecy::{KnownMatch, check_may_see};
use crate::visitor::Visitor;

const MOST_MATCHES: u32 = 5000;
const PART_TICKS: u32 = 600;

#[derive(Deserialize, utoipa::IntoParams)]
pub struct Part {
    /// Only the 600 ticks from this one, each with a frame however long the match is.
    from: Option<u32>,
}

#[derive(Deserialize, utoipa::IntoParams)]
pub struct Page {
    /// Only those in which this team plays.
    team: Option<String>,
    /// And this one.
    against: Option<String>,
    /// The last id of the page before.
    after: Option<i64>,
    #[param(default = 5000, maximum = 5000)]
    limit: Option<u32>,
}

/// A tournament's played matches that count, in order of id
#[utoipa::path(
    get, path = "/api/tournaments/{name}/matches", params(("name" = String, Path), Page), security((), ("token" = [])),
    responses((
        status = OK, description = "A page of them", body = [PublicMatch],
        headers(("Link" = String, description = "The next page, if this one is full")),
    )),
)]
pub async fn list_matches(
    app: State,
    visitor: Visitor,
    Path(name): Path<String>,
    Query(page): Query<Page>,
) -> Result<impl IntoResponse> {
    let limit = page.limit.unwrap_or(MOST_MATCHES).clamp(1, MOST_MATCHES);
    let teams =
        [("team", page.team), ("against", page.against)].into_iter().filter_map(|(key, team)| Some((key, team?)));
    let (same, teams): (String, _) = teams.map(|(key, team)| (format!("&{key}={}", segment(&team)), team)).unzip();
    let filter = MatchFilter { teams, newest_first: false, after: page.after, limit };
    app.ask(move |app| {
        let tournament = app.league.competition().tournament(Some(&name))?;
        check_may_see(&tournament, Ok(visitor.clone()))?;
        let (matches, mut headers) = (app.league.matches().some_of(&tournament, &filter)?, HeaderMap::new());
        if let Some(last) = matches.get(limit as usize - 1) {
            let next = format!("<?after={}&limit={limit}{same}>; rel=\"next\"", last.id);
            headers.insert(header::LINK, next.parse().map_err(Failure::internal)?);
        }
        let shown = matches.into_iter().map(|one| PublicMatch::stored(one, &tournament, &visitor));
        Ok((headers, Json(Vec::from_iter(shown))).into_response())
    })
    .await
}

/// A match's result
#[utoipa::path(
    get, path = "/api/matches/{id}", params(MatchPath), security((), ("token" = [])),
    responses((status = OK, description = "The match", body = PublicMatch)),
)]
pub async fn get_match(app: State, visitor: Visitor, KnownMatch(id): KnownMatch) -> Result<Json<PublicMatch>> {
    let shown = app.ask(move |app| match id {
        MatchId::Run(_) => Err(Failure::not_found("a run of the editor's has only a page and a replay")),
        MatchId::Stored(id) => {
            let (tournament, stored) = app.league.matches().record(id)?;
            Ok(PublicMatch::stored(stored, &tournament, &visitor))
        }
        MatchId::Friendly(id) => Ok(PublicMatch::friendly(id, app.league.matches().friendly_record(id)?, &visitor)),
    });
    shown.await.map(Json)
}

/// What a spectator sees of a match
#[utoipa::path(
    get, path = "/api/matches/{id}/replay", params(MatchPath, Part),
    responses((status = OK, description = "Its frames", body = Replay)),
)]
pub async fn get_replay(app: State, KnownMatch(id): KnownMatch, Query(part): Query<Part>) -> Result<impl IntoResponse> {
    let json = match part.from {
        None => app.replay(id).await?.json.clone(),
        Some(from) => {
            let league = app.league.clone();
            app.matches.admit()?.run(move || record_part(&league, id, from..from.saturating_add(PART_TICKS))).await?
        }
    };
    Ok(([(header::CACHE_CONTROL, KEEP)], responses::json(json)))
}

/// The logs, drawings, trees and faults of those of a match's teams that the token speaks for
#[utoipa::path(
    get, path = "/api/matches/{id}/private", params(MatchPath), security(("token" = [])),
    responses((status = OK, description = "None, one or both", body = [PrivateReport])),
)]
pub async fn get_private_reports(
    app: State,
    by: Result<Member>,
    KnownMatch(id): KnownMatch,
) -> Result<impl IntoResponse> {
    // On their own machine, whoever plays may see all of the matches that they have just played.
    let is_theirs = match id {
        MatchId::Run(_) => app.options.folder().is_some(),
        id => app.options.local().is_some() && app.live.has_played(id),
    };
    let by = if is_theirs { None } else { Some(by?.0) };
    let replay = app.replay(id).await?;
    let may_see = |owner| match (owner, &by) {
        (Owner::OfTeam(_), None) => !matches!(id, MatchId::Run(_)),
        (Owner::OfTeam(team_id), Some(by)) => by.speaks_for(team_id),
        (Owner::OfDraft(author), by) => by.as_ref().is_none_or(|by| by.id == author),
    };
    let own = replay.private.iter().filter(|(owner, _)| may_see(*owner)).map(|(_, json)| json.as_str());
    Ok(responses::json(format!("[{}]", Vec::from_iter(own).join(","))))
}
