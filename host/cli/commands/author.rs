//! `new`, `build` and `check`.

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;
use touchline_author::{Built, Language, Options};
use touchline_league::{Choices, Grade, Step};
use touchline_sandbox::Registry;

use super::report::print_backtrace;
use crate::args::BuildArgs;
use crate::context::Context;
use crate::help;
use crate::output::{self, command, exit_code, hanging, say};
use crate::table::{Table, cells};

pub fn new(registry: Registry, dir: &Path, game: Option<&str>, language: Language, json: bool) -> Result<()> {
    let team = touchline_author::scaffold(dir, game, language)?;
    if json {
        return Ok(output::json(&json!({ "name": team.name, "source": team.source.to_string_lossy() }))?);
    }
    let file = touchline_author::default_output(dir)?;
    let (dir, file) = (dir.to_string_lossy(), file.to_string_lossy());
    let game = registry.game(team.game)?;
    say!("The team {} is in {}. Next:\n", team.name, team.source.display())?;
    if language.needs_no_toolchain() {
        say!("  {}", command(["touchline", "edit", &dir]))?;
    }
    if language == Language::Onnx {
        say!("  {}    # docs/gym.md says what it needs", command(["python", &team.source.to_string_lossy()]))?;
    }
    say!("  {}", command(["touchline", "build", &dir, "-o", &file]))?;
    say!("  {}", command(["touchline", "match", &file, game.rungs()[0], "--watch"]))?;
    Ok(game.controls.map_or(Ok(()), |_| say!("  {}", command(["touchline", "play", &file])))?)
}

pub fn build(context: &Context, args: &BuildArgs) -> Result<()> {
    let file = args.output.clone().map_or_else(|| touchline_author::default_output(&args.dir), Ok)?;
    let options = Options { game: args.game.as_deref(), leave_source_out: args.no_source, flags: &args.flags };
    let Built { component, training, warnings } =
        touchline_author::build_to(context.league.sandbox(), &args.dir, options, &file)?;
    let files = Vec::from_iter(component.attachments().source().map(|(path, _)| path));
    let (bytes, game) = (component.bytes().len(), component.game());
    warnings.iter().for_each(output::problem);
    if context.global.json {
        return Ok(output::json(&json!({
            "file": file.to_string_lossy(), "game": game, "bytes": bytes, "component": component.hash(),
            "training": training, "warnings": warnings, "files": files,
        }))?);
    }
    if !training.is_empty() {
        let mut table = Table::new(["Impulse", "Senses", ">Examples", ">Accuracy"]);
        for drill in training {
            table.row(cells![drill.impulse, drill.senses, drill.examples, format!("{:.0}%", 100.0 * drill.accuracy)]);
        }
        table.print()?;
        say!()?;
    }
    say!("Built {}: a {game} team of {} KiB.", file.display(), bytes.div_ceil(1024))?;
    if files.is_empty() {
        return Ok(say!("It holds no source.")?);
    }
    Ok(say!("It holds {}, which anybody who has the component can read.", files.join(", "))?)
}

pub fn check(context: &Context, file: &Path, choices: &Choices) -> Result<ExitCode> {
    let (mut steps, mut printed) = (Vec::new(), Ok(()));
    context.league.roster().check(file, choices, &help::league, |step| {
        if !context.global.json && printed.is_ok() {
            printed = print_step(&step);
        }
        steps.push(step);
    })?;
    printed?;
    let passed = steps.iter().all(|step| step.grade != Grade::Failed);
    if context.global.json {
        output::json(&json!({ "passed": passed, "steps": steps }))?;
    }
    Ok(exit_code(passed))
}

pub fn print_step(step: &Step) -> std::io::Result<()> {
    const INDENT: usize = 20;
    let grade = match step.grade {
        Grade::Ok => "ok",
        Grade::Warning => "warning",
        Grade::Failed => "FAILED",
    };
    say!("{grade:<8} {:<10} {}", step.step, hanging(&step.detail, INDENT))?;
    print_backtrace(&step.backtrace, INDENT + 2)
}
