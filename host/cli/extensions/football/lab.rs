//! `lab`: checking, measuring and activating ball algorithms.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context as _, Result};
use serde_json::json;
use touchline_games::football::Algorithm;
use touchline_lab::{Benchmark, Score, TEMPLATES, Template};
use touchline_league::extensions::{MissedLadder, activate_predictor, active_predictor, predictor_reach};
use touchline_match::Seed;

use super::args::ball::algorithm;
use super::args::lab::LabCommand;
use crate::context::Context;
use crate::output::{self, count, exit_code, say};
use crate::table::{Table, cells};

pub fn dispatch(context: &Context, command: LabCommand) -> Result<ExitCode> {
    let json = context.global.json;
    match command {
        LabCommand::Check { file } => return check(&file, json),
        LabCommand::List => list(context),
        LabCommand::Show { template } => Ok(say!("{}", Template::find(&template)?.text.trim_end())?),
        LabCommand::Schema => Ok(output::json(&touchline_lab::schema())?),
        LabCommand::Bench { files, physics, seed, tolerance, plot } => {
            bench(&files, &algorithm(&physics)?, seed, tolerance, plot.as_deref(), json)
        }
        LabCommand::Activate { file } => activate(context, Some(&algorithm(&file)?)),
        LabCommand::Reset => activate(context, None),
    }?;
    Ok(ExitCode::SUCCESS)
}

fn check(file: &str, json: bool) -> Result<ExitCode> {
    let (name, problems) = match touchline_lab::load(file) {
        Ok(loaded) => (Some(loaded.algorithm.name), loaded.warnings),
        Err(problems) => (None, problems.0),
    };
    if json {
        output::json(&json!({ "passed": name.is_some(), "name": name, "problems": problems }))?;
        return Ok(exit_code(name.is_some()));
    }
    problems.iter().for_each(output::problem);
    match (&name, problems.len() as u64) {
        (Some(name), 0) => say!("{name} is ready to use."),
        (Some(name), warnings) => say!("{name} can be used, with {}.", count(warnings, "warning", "warnings")),
        (None, _) => Ok(()),
    }?;
    Ok(exit_code(name.is_some()))
}

fn list(context: &Context) -> Result<()> {
    let active = active_predictor(&context.league)?;
    let templates = TEMPLATES.iter().map(|template| (template.name, template.load().description));
    if context.global.json {
        let templates = Vec::from_iter(templates.map(|(name, about)| json!({ "name": name, "description": about })));
        return Ok(output::json(&json!({ "templates": templates, "active": active }))?);
    }
    let mut table = Table::new(["Template", ""]);
    templates.for_each(|(name, about)| table.row(cells![name, about]));
    table.print()?;
    Ok(say!("\n{}", status(active.as_ref()))?)
}

fn bench(
    files: &[String],
    physics: &Algorithm,
    seed: Seed,
    tolerance: f32,
    plot: Option<&Path>,
    json: bool,
) -> Result<()> {
    plot.map_or(Ok(()), |plot| output::ensure_extension(plot, "svg"))?;
    let named = files.iter().map(|file| algorithm(file));
    let algorithms = [Ok(TEMPLATES[0].load().algorithm)].into_iter().chain(named).collect::<Result<Vec<_>>>()?;
    let benchmark = Benchmark::new(physics, seed, tolerance);
    let scores = Vec::from_iter(algorithms.iter().map(|algorithm| benchmark.score(algorithm)));
    if let Some(file) = plot {
        let picture = benchmark.plot(&Vec::from_iter(algorithms.iter().zip(&scores)));
        std::fs::write(file, picture).with_context(|| format!("{} cannot be written", file.display()))?;
    }
    if json {
        return Ok(output::json(&scores)?);
    }
    say!("Against the physics {}, over {} kicks from seed {seed}\n", physics.name, scores[0].errors.cases)?;
    table(&scores).print()?;
    say!(
        "\nErrors are in pixels: of where the ball ends, and along its path. \
         A case passes if it ends within {tolerance}"
    )?;
    Ok(say!("and is right about a goal. The last four columns are the cases passed, by kind.")?)
}

fn table(scores: &[Score]) -> Table {
    let kinds = scores[0].kinds.keys().map(|kind| format!(">{kind:?}"));
    let headings = ["Algorithm", ">Mean error", ">Max error", ">Path error", ">µs each", ">Passed"].map(String::from);
    let mut table = Table::new(headings.into_iter().chain(kinds));
    for Score { name, errors, micros, kinds } in scores {
        let [mean, max, path] =
            [errors.mean_error, errors.max_error, errors.path_error].map(|error| format!("{error:.1}"));
        let totals =
            cells![name, mean, max, path, format!("{micros:.2}"), format!("{}/{}", errors.passed, errors.cases)];
        table.row(totals.into_iter().chain(kinds.values().map(|kind| kind.passed.to_string())));
    }
    table
}

fn activate(context: &Context, predictor: Option<&Algorithm>) -> Result<()> {
    activate_predictor(&context.league, predictor)?;
    if let Some(MissedLadder { name, predictor }) = predictor_reach(&context.league)?.missed {
        let told = predictor.map_or("the truth".into(), |predictor| format!("what {predictor} predicts"));
        let archive = context.command(["tournament", "archive", &name]);
        output::warning(format_args!(
            "on {name} teams are still told {told}, as when it began\n  help: `{archive}` starts a new ladder"
        ));
    }
    if context.global.json {
        return Ok(output::json(&json!({ "active": predictor }))?);
    }
    Ok(say!("{}", status(predictor))?)
}

fn status(active: Option<&Algorithm>) -> String {
    match active {
        Some(active) => {
            format!("New matches and tournaments predict with {}, until `touchline lab reset`.", active.name)
        }
        None => "No predictor is active: teams are told exactly what the ball will do.".into(),
    }
}
