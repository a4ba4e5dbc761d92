use axum::Json;
use axum::body::Bytes;
use axum::extract::Query;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use touchline_lab::{Bench, FILE_BYTES, Loaded, TEMPLATES, TOLERANCE, Template};
use touchline_match::Seed;
use touchline_match::football::Algorithm;
use touchline_source::Problems;

use crate::app::State;
use crate::auth::Organiser;
use crate::failure::{Failure, Result};

#[derive(Deserialize)]
pub struct Trial {
    /// A template, or `same`.
    physics: Option<String>,
    #[serde(default)]
    seed: Seed,
}

pub async fn show(app: State) -> Result<Json<Value>> {
    let active = app.ask(|app| Ok(app.league.active_predictor()?)).await?;
    let templates = TEMPLATES
        .iter()
        .map(|one| json!({ "name": one.name, "description": one.load().description, "text": one.text }));
    Ok(Json(json!({ "templates": Vec::from_iter(templates), "active": active, "fields": touchline_lab::reference() })))
}

pub async fn check(app: State, file: Bytes) -> Result<Json<Value>> {
    let (name, problems) = match app.ask(move |_| parse(&file)).await? {
        Ok(loaded) => (Some(loaded.algorithm.name), loaded.warnings),
        Err(problems) => (None, problems.0),
    };
    Ok(Json(json!({ "passed": name.is_some(), "name": name, "problems": problems })))
}

pub async fn bench(app: State, Query(Trial { physics, seed }): Query<Trial>, file: Bytes) -> Result<Json<Value>> {
    let benched = app.gates.lab.admit(1)?.run(move || {
        let algorithms = [TEMPLATES[0].load().algorithm, usable(&file)?];
        let physics = match physics.as_deref().unwrap_or("default") {
            "same" => algorithms[1].clone(),
            name => Template::find(name).map_err(refused)?.load().algorithm,
        };
        let bench = Bench::new(&physics, seed, TOLERANCE);
        let scores = algorithms.each_ref().map(|algorithm| bench.score(algorithm));
        Ok(json!({ "plot": bench.plot(&Vec::from_iter(algorithms.iter().zip(&scores))), "scores": scores }))
    });
    benched.await.map(Json)
}

pub async fn activate(app: State, _: Organiser, file: Bytes) -> Result<Json<Value>> {
    app.ask(move |app| {
        let algorithm = usable(&file)?;
        app.league.activate(Some(&algorithm))?;
        Ok(Json(json!({ "active": algorithm })))
    })
    .await
}

pub async fn reset(app: State, _: Organiser) -> Result<Json<Value>> {
    app.ask(|app| Ok(app.league.activate(None)?)).await.map(|()| Json(json!({ "active": null })))
}

fn parse(file: &[u8]) -> Result<Result<Loaded, Problems>> {
    if file.len() > FILE_BYTES {
        return Err(Failure::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("an algorithm's limit is {} KiB", FILE_BYTES >> 10),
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
