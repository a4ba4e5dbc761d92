//! `tree eval` and `tree plot`.

use std::path::Path;

use anyhow::{Context as _, Result};
use serde_json::{Map, Value, json};
use touchline_kits::tree::{Evaluation, Tree, Visit};
use touchline_source::Problems;

use crate::args::TreeCommand;
use crate::output::{self, say};

pub fn dispatch(command: TreeCommand, json: bool) -> Result<()> {
    match command {
        TreeCommand::Eval { file, state, trace } => {
            let Evaluation { data, path } = load(&file)?.evaluate(&state.0).map_err(Problems::from)?;
            for Visit { node, depth, decision } in path.iter().filter(|_| trace) {
                let answer = decision.map_or("", |yes| if yes { ": yes" } else { ": no" });
                output::note(format_args!("{}{node}{answer}", "  ".repeat(*depth)));
            }
            Ok(output::json(&Map::from_iter(data.into_iter().map(|(key, value)| (key, number(value)))))?)
        }
        TreeCommand::Plot { file, output } => {
            output::ensure_extension(&output, "svg")?;
            std::fs::write(&output, load(&file)?.outline().plot())
                .with_context(|| format!("{} cannot be written", output.display()))?;
            Ok(if json {
                output::json(&json!({ "file": output.to_string_lossy() }))
            } else {
                say!("Wrote {}.", output.display())
            }?)
        }
    }
}

fn load(source: &Path) -> Result<Tree> {
    let tree = Tree::load(touchline_author::yaml_file(source).as_deref().unwrap_or(source))?;
    tree.warnings.iter().for_each(output::problem);
    Ok(tree)
}

/// Whole numbers have no point. JSON has no infinity or NaN, so those are the strings that JavaScript reads.
fn number(value: f64) -> Value {
    match value {
        f64::INFINITY => "Infinity".into(),
        f64::NEG_INFINITY => "-Infinity".into(),
        _ if value.is_nan() => "NaN".into(),
        _ if value.fract() == 0.0 && value.abs() < 1e15 => (value as i64).into(),
        _ => value.into(),
    }
}
