use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::Query;
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use touchline_games::football::Algorithm;
use touchline_lab::{Benchmark, FILE_BYTES, Loaded, Reference, Score, TEMPLATES, TOLERANCE, Template};
use touchline_league::League;
use touchline_league::extensions::{self, Reach};
use touchline_match::Seed;
use touchline_source::{Problem, Problems};
use utoipa::ToSchema;

use crate::app::State;
use crate::auth::Organiser;
use crate::failure::{Failure, Result};
use crate::gate::Gate;

#[derive(Serialize, ToSchema)]
pub struct Lab {
    templates: Vec<AlgorithmTemplate>,
    #[serde(flatten)]
    active: ActivePredictor,
    /// Every field of an algorithm file that holds a value.
    fields: Vec<Reference>,
}

#[derive(Serialize, ToSchema)]
struct AlgorithmTemplate {
    name: &'static str,
    description: String,
    /// The file.
    text: &'static str,
}

#[derive(Serialize, ToSchema)]
pub struct ActivePredictor {
    /// What was activated, if anything. A predictor that the server was started with comes before it.
    #[schema(required)]
    active: Option<Algorithm>,
    #[serde(flatten)]
    reach: Reach,
}

#[derive(Serialize, ToSchema)]
pub struct AlgorithmCheck {
    /// It can pass with warnings.
    passed: bool,
    /// The algorithm's own, if it passed.
    #[schema(required)]
    name: Option<String>,
    problems: Vec<Problem>,
}

#[derive(Serialize, ToSchema)]
pub struct BenchmarkResult {
    /// SVG.
    plot: String,
    /// The default's, then the algorithm's.
    scores: [Score; 2],
}

#[derive(Deserialize, utoipa::IntoParams)]
pub struct BenchmarkSettings {
    /// What the real ball does: a template, or `same` for the algorithm itself.
    #[param(default = "default")]
    physics: Option<String>,
    #[serde(default)]
    #[param(value_type = u64)]
    seed: Seed,
}

/// The templates of ball algorithms, their fields, and the active predictor
#[utoipa::path(get, path = "/api/lab", responses((status = OK, description = "The Lab", body = Lab)))]
pub async fn get_lab(app: State) -> Result<Json<Lab>> {
    let active = app.ask(|app| active(&app.league)).await?;
    let template =
        |one: &Template| AlgorithmTemplate { name: one.name, description: one.load().description, text: one.text };
    Ok(Json(Lab { templates: TEMPLATES.iter().map(template).collect(), active, fields: touchline_lab::reference() }))
}

/// Everything that is wrong with an algorithm
#[utoipa::path(
    post, path = "/api/lab/check", request_body(description = "An algorithm file", content = String),
    responses((status = OK, description = "What was found", body = AlgorithmCheck)),
)]
pub async fn check_algorithm(app: State, file: Bytes) -> Result<Json<AlgorithmCheck>> {
    let (name, problems) = match app.ask(move |_| parse(&file)).await? {
        Ok(loaded) => (Some(loaded.algorithm.name), loaded.warnings),
        Err(problems) => (None, problems.0),
    };
    Ok(Json(AlgorithmCheck { passed: name.is_some(), name, problems }))
}

/// Measure an algorithm beside the default
#[utoipa::path(
    post, path = "/api/lab/bench", params(BenchmarkSettings),
    request_body(description = "An algorithm file", content = String),
    responses((status = OK, description = "How each did", body = BenchmarkResult)),
)]
pub async fn benchmark_algorithm(
    Extension(gate): Extension<Arc<Gate>>,
    Query(settings): Query<BenchmarkSettings>,
    file: Bytes,
) -> Result<Json<BenchmarkResult>> {
    let measured = gate.admit()?.run(move || {
        let algorithms = [TEMPLATES[0].load().algorithm, usable(&file)?];
        let physics = match settings.physics.as_deref().unwrap_or("default") {
            "same" => algorithms[1].clone(),
            name => Template::find(name).map_err(refused)?.load().algorithm,
        };
        let suite = Benchmark::new(&physics, settings.seed, TOLERANCE);
        let scores = algorithms.each_ref().map(|algorithm| suite.score(algorithm));
        let [built_in, theirs] = algorithms;
        let titled = [
            Algorithm { name: "Built in".into(), ..built_in },
            Algorithm { name: format!("Yours: {}", theirs.name), ..theirs },
        ];
        Ok(BenchmarkResult { plot: suite.plot(&Vec::from_iter(titled.iter().zip(&scores))), scores })
    });
    measured.await.map(Json)
}

/// Make an algorithm the predictor of new matches and tournaments
#[utoipa::path(
    put, path = "/api/lab/active", security(("token" = ["organiser"])),
    request_body(description = "An algorithm file", content = String),
    responses((status = OK, description = "It is active", body = ActivePredictor)),
)]
pub async fn activate_predictor(app: State, _: Organiser, file: Bytes) -> Result<Json<ActivePredictor>> {
    app.ask(move |app| {
        extensions::activate_predictor(&app.league, Some(&usable(&file)?))?;
        active(&app.league).map(Json)
    })
    .await
}

/// Tell teams the truth again
#[utoipa::path(
    delete, path = "/api/lab/active", security(("token" = ["organiser"])),
    responses((status = OK, description = "None is active", body = ActivePredictor)),
)]
pub async fn reset_predictor(app: State, _: Organiser) -> Result<Json<ActivePredictor>> {
    app.ask(|app| Ok(extensions::activate_predictor(&app.league, None)?)).await?;
    app.ask(|app| active(&app.league)).await.map(Json)
}

fn active(league: &League) -> Result<ActivePredictor> {
    Ok(ActivePredictor { active: extensions::active_predictor(league)?, reach: extensions::predictor_reach(league)? })
}

fn parse(file: &[u8]) -> Result<Result<Loaded, Problems>> {
    if file.len() > FILE_BYTES {
        return Err(Failure::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("an algorithm's limit is {} KiB; make it shorter", FILE_BYTES >> 10),
        ));
    }
    Ok(touchline_lab::parse("algorithm", file))
}

fn usable(file: &[u8]) -> Result<Algorithm> {
    parse(file)?.map(|loaded| loaded.algorithm).map_err(refused)
}

fn refused(problems: Problems) -> Failure {
    Failure::refused(problems.to_string())
}
