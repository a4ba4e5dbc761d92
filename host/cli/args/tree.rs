use std::path::PathBuf;

use clap::Subcommand;
use serde_json::{Map, Value};

#[derive(Subcommand)]
pub enum TreeCommand {
    /// Evaluate a tree once, and print its data as JSON
    Eval {
        /// A YAML file, or a team's folder
        file: PathBuf,
        /// The state keys that it reads, as in '{"ballPosX": 10, "selfCanPlay": true}'
        #[arg(long, value_name = "JSON", default_value = "{}", value_parser = state)]
        state: State,
        /// Show the path taken, on stderr
        #[arg(long)]
        trace: bool,
    },
    /// Draw a tree
    Plot {
        /// A YAML file, or a team's folder
        file: PathBuf,
        #[arg(short, long, value_name = "FILE.svg", default_value = "tree.svg")]
        output: PathBuf,
    },
}

#[derive(Clone)]
pub struct State(pub Vec<(String, f64)>);

fn state(text: &str) -> Result<State, String> {
    let given: Map<String, Value> =
        serde_json::from_str(text).map_err(|error| format!("it must be a JSON object: {error}"))?;
    let values = given.into_iter().map(|(key, value)| match value.as_f64().or(value.as_bool().map(f64::from)) {
        Some(number) => Ok((key, number)),
        None => Err(format!("{key:?} must be a number, true or false")),
    });
    values.collect::<Result<_, _>>().map(State)
}
