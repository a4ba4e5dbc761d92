//! What is done with a draft once it is built: it is checked, played, compared, entered or taken away.

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use touchline_author::{Built, blame, language_of};
use touchline_league::extensions::Advising;
use touchline_league::{
    Choices, Decision, Opponent, Pace, Playable, Receipt, Revision, Sprt, Stopping, TeamChoice, Unsubmitted, Upload,
    random_seed,
};
use touchline_match::{Fault, Seed, Side};
use touchline_sandbox::Component;
use touchline_source::Problem;
use utoipa::ToSchema;

use super::author::Author;
use crate::address::MatchId;
use crate::app::{App, State};
use crate::failure::{Failure, FailureBody, Result};
use crate::gate::Ticket;
use crate::in_hand::Held;
use crate::lanes::Lane;
use crate::replay::cache::{CachedReplay, Drafted};

const COMPARING: Stopping = Stopping::InTime { max_pairs: 300, time: Duration::from_secs(20) };
const COMPARING_PACE: Pace = Pace { jobs: NonZero::new(2), patience: Some(Duration::from_secs(30)), prepare: None };

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Trial {
    /// It must be the draft's latest.
    revision: i64,
    /// A submitted or a bundled team. Without one, a folder meets itself as it was when the editor was opened.
    opponent: Option<String>,
    /// One of the game's modes, in place of the announced one.
    mode: Option<String>,
    /// By default, a random one.
    seed: Option<Seed>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Latest {
    /// It must be the draft's latest.
    revision: i64,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DraftEntry {
    revision: i64,
    /// The name of one's team, or of a new one.
    team: String,
}

/// A draft that does not build.
#[derive(Serialize, ToSchema)]
struct Mistakes {
    #[serde(flatten)]
    failure: FailureBody,
    problems: Vec<Problem>,
}

#[derive(Serialize, ToSchema)]
struct DraftRun {
    /// Its page, replay and private report are at this id for a while.
    id: String,
    seed: Seed,
    score: [u32; 2],
    /// Warnings, and the draft's fault if it had one.
    problems: Vec<Problem>,
}

/// From the draft's point of view.
#[derive(Serialize, ToSchema)]
struct DraftComparison {
    opponent: String,
    verdict: Decision,
    won: u32,
    drawn: u32,
    lost: u32,
    goals: [u64; 2],
    /// With its 95% interval. Where every match went one way, the far end is ±9999.
    elo: f64,
    elo_low: f64,
    elo_high: f64,
    forfeits: u32,
    problems: Vec<Problem>,
}

/// Find a draft's mistakes
#[utoipa::path(
    post, path = "/api/drafts/{name}/checks", security(("token" = [])),
    responses((status = OK, description = "Its errors and warnings", body = [Problem])),
)]
pub async fn check_draft(
    app: State,
    author: Author,
    Path(name): Path<String>,
    Json(latest): Json<Latest>,
) -> Result<Json<Vec<Problem>>> {
    app.editor.count_edit(author.id())?;
    let work = Work::checking(&app, author, name, latest.revision)?;
    Ok(Json(work.run(|_, _, _, built| Ok(built.warnings)).await?.unwrap_or_else(|mistakes| mistakes)))
}

/// A draft's component
#[utoipa::path(
    post, path = "/api/drafts/{name}/component", security(("token" = [])),
    responses(
        (status = OK, description = "As `touchline build` makes it", content(("application/wasm"))),
        (status = UNPROCESSABLE_ENTITY, description = "It does not build", body = Mistakes),
    ),
)]
pub async fn build_draft(
    app: State,
    author: Author,
    Path(name): Path<String>,
    Json(latest): Json<Latest>,
) -> Result<Response> {
    app.count(author.id(), "downloads")?;
    let work = Work::checking(&app, author, name, latest.revision)?;
    let bytes = work.run(|_, _, _, built| Ok(built.component.bytes().to_vec())).await?;
    Ok(bytes.map_or_else(refuse, |bytes| ([(header::CONTENT_TYPE, "application/wasm")], bytes).into_response()))
}

/// Play a match with a draft, which is neither stored nor rated
#[utoipa::path(
    post, path = "/api/drafts/{name}/runs", security(("token" = [])),
    responses(
        (status = CREATED, description = "The match", body = DraftRun),
        (status = UNPROCESSABLE_ENTITY, description = "It does not build", body = Mistakes),
    ),
)]
pub async fn run_draft(
    app: State,
    author: Author,
    Path(name): Path<String>,
    Json(trial): Json<Trial>,
) -> Result<Response> {
    author.0.iter().try_for_each(|participant| app.count(participant.id, "matches"))?;
    let (held, ticket) = (app.friendlies.take(author.id())?, app.matches.admit()?);
    let work = Work { app: app.0.clone(), author, name, revision: trial.revision, held, ticket };
    let played = work.run(move |app, author, draft, Built { component, mut warnings, .. }| {
        let playable = trial.set_up(app, &draft, &component)?;
        let replay =
            CachedReplay::record(&app.league, &playable, Some(Drafted { by: author.id(), component: &component }))?;
        author.note(app, &draft, "run")?;
        let own = replay.record.outcome.faults.iter().find(|fault| fault.team == Side::Left);
        warnings.extend(own.map(|fault| problem(fault, &component)));
        Ok((replay, warnings))
    });
    let (replay, problems) = match played.await? {
        Ok(played) => played,
        Err(mistakes) => return Ok(refuse(mistakes)),
    };
    // Whoever has its address can watch it, so that must not be guessed.
    let id = MatchId::Run(
        u64::from_str_radix(&touchline_league::random_hex::<7>()?, 16).map_err(Failure::internal)?.cast_signed(),
    );
    let run = DraftRun { id: id.to_string(), seed: replay.record.seed, score: replay.record.outcome.score, problems };
    app.replays.keep(id, replay).await;
    Ok((StatusCode::CREATED, Json(run)).into_response())
}

/// Find out whether a draft is better than another team, in 20 seconds or so
#[utoipa::path(
    post, path = "/api/drafts/{name}/comparisons", security(("token" = [])),
    responses(
        (status = OK, description = "The verdict", body = DraftComparison),
        (status = UNPROCESSABLE_ENTITY, description = "It does not build", body = Mistakes),
    ),
)]
pub async fn compare_draft(
    app: State,
    author: Author,
    Path(name): Path<String>,
    Json(trial): Json<Trial>,
) -> Result<Response> {
    author.0.iter().try_for_each(|participant| app.count(participant.id, "matches"))?;
    let (held, ticket) = (app.editor.own_comparisons.take(author.id())?, app.editor.comparisons.admit()?);
    let work = Work { app: app.0.clone(), author, name, revision: trial.revision, held, ticket };
    let compared = work.run(move |app, _, draft, Built { component, warnings, .. }| {
        let teams = trial.set_up(app, &draft, &component)?;
        if teams.spec.teams[0].component == teams.spec.teams[1].component {
            return Err(Failure::refused(format!("it is the very same as {}; change something first", teams.names[1])));
        }
        let advising = Advising::between(&teams, None, Some(COMPARING_PACE))?;
        let found =
            app.league.statistics().compare(&teams, Sprt::STANDARD, COMPARING, COMPARING_PACE, &advising, |_| ())?;
        let fault = found.first_faults[0].iter().filter_map(|first| first.fault.as_ref());
        let version = teams.versions[Side::Right].map_or(String::new(), |version| format!(" v{version}"));
        Ok(DraftComparison {
            opponent: format!("{}{version}", found.teams[1]),
            verdict: found.verdict,
            won: found.won,
            drawn: found.drawn,
            lost: found.lost,
            goals: found.goals,
            elo: found.elo,
            elo_low: found.elo_low,
            elo_high: found.elo_high,
            forfeits: found.forfeits[0],
            problems: warnings.into_iter().chain(fault.map(|fault| problem(fault, &component))).collect(),
        })
    });
    Ok(compared.await?.map_or_else(refuse, |comparison| Json(comparison).into_response()))
}

/// Enter a draft, as an upload of its component would
#[utoipa::path(
    post, path = "/api/drafts/{name}/submissions", security(("token" = [])),
    responses(
        (status = ACCEPTED, description = "Its receipt, which is pending or says why it is refused", body = Receipt),
        (status = UNPROCESSABLE_ENTITY, description = "It does not build", body = Mistakes),
    ),
)]
pub async fn submit_draft(
    app: State,
    author: Author,
    Path(name): Path<String>,
    Json(entry): Json<DraftEntry>,
) -> Result<Response> {
    // The time that it takes to build costs nobody their deadline.
    let arrived_at = Timestamp::now();
    app.count(author.participant()?.id, "uploads")?;
    let (held, ticket) = (app.uploads.take(author.id())?, app.editor.checks.admit()?);
    let work = Work { app: app.0.clone(), author: author.clone(), name, revision: entry.revision, held, ticket };
    // It counts even if its sender has gone.
    let entered = tokio::spawn(async move {
        let (draft, bytes) = match work.run(|_, _, draft, built| Ok((draft, built.component.bytes().to_vec()))).await? {
            Ok(built) => built,
            Err(mistakes) => return Ok(refuse(mistakes)),
        };
        let receipt = app.ask_in(Lane::Uploads, move |app| {
            let upload =
                Upload { by: author.participant()?, owner: None, team: &entry.team, arrived_at, bytes: Ok(bytes) };
            let receipt = app.league.people().receive(upload)?;
            receipt.pending.then(|| author.note(app, &draft, "submitted")).transpose()?;
            Ok(receipt)
        });
        let receipt = receipt.await.inspect(|_| app.checker.wake())?;
        Ok((StatusCode::ACCEPTED, Json(receipt)).into_response())
    });
    entered.await.map_err(Failure::internal)?
}

/// Something to do with a built draft, which has been given its turn.
struct Work {
    app: Arc<App>,
    author: Author,
    name: String,
    revision: i64,
    held: Held,
    ticket: Ticket,
}

impl Work {
    fn checking(app: &Arc<App>, author: Author, name: String, revision: i64) -> Result<Work> {
        let (held, ticket) = (app.editor.own_checks.take(author.id())?, app.editor.checks.admit()?);
        Ok(Work { app: app.clone(), author, name, revision, held, ticket })
    }

    /// The inner error has the mistakes of a draft that does not build.
    async fn run<T: Send + 'static>(
        self,
        then: impl FnOnce(&App, &Author, Revision, Built) -> Result<T> + Send + 'static,
    ) -> Result<Result<T, Vec<Problem>>> {
        let Work { app, author, name, revision, held, ticket } = self;
        let work = move || {
            let _held = held;
            match author.build(&app, &name, revision)? {
                (draft, Ok(built)) => then(&app, &author, draft, built).map(Ok),
                (_, Err(mistakes)) => Ok(Err(mistakes)),
            }
        };
        ticket.run(work).await
    }
}

impl Trial {
    /// It is played as was announced for its game.
    fn set_up(&self, app: &App, draft: &Revision, component: &Component) -> Result<Playable> {
        let (league, named) = (&app.league, self.opponent.as_deref().map(TeamChoice::named));
        let at_first = app.options.folder().and_then(|folder| folder.at_first.as_ref());
        let opponent = match (&named, at_first) {
            (Some(team), _) => Opponent::Named(team),
            (None, Some(component)) => Opponent::Unsubmitted(Unsubmitted { name: "what you started with", component }),
            (None, None) => return Err(Failure::refused("it needs an opponent; name one")),
        };
        let announced = league.competition().announced_choices(component.game())?;
        let choices = Choices { mode: self.mode.clone(), ..Choices::default() }.or(announced);
        let team = Unsubmitted { name: &format!("{} (draft)", draft.name), component };
        Ok(league.matches().trying(team, opponent, &choices, self.seed.map_or_else(random_seed, Ok)?)?)
    }
}

fn problem(fault: &Fault, component: &Component) -> Problem {
    let files = &component.attachments().files;
    let main = language_of(|name| files.contains_key(name)).map_or("", |(main, _)| main);
    let problem = blame(&fault.offence, files, main);
    Problem { message: format!("{} (it forfeited on tick {})", problem.message, fault.tick), ..problem }
}

fn refuse(problems: Vec<Problem>) -> Response {
    Failure::refused("the team does not build; mend what is listed first")
        .within(|failure| Mistakes { failure, problems })
}
