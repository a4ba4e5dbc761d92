use std::path::PathBuf;

use clap::Subcommand;
use touchline_lab::TOLERANCE;
use touchline_match::Seed;

#[derive(Subcommand)]
pub enum LabCommand {
    /// List the templates, and say which predictor is active
    List,
    /// Print a template, to start a file from
    Show { template: String },
    /// Print the JSON Schema of algorithm files, for an editor
    Schema,
    /// Report everything that is wrong with an algorithm file
    Check { file: String },
    /// Measure algorithms' predictions, beside the default's, against what the ball really does
    Bench {
        #[arg(value_name = "FILE")]
        files: Vec<String>,
        /// What the ball really does
        #[arg(long, value_name = "FILE", default_value = "default")]
        physics: String,
        /// The seed of the suite of kicks
        #[arg(short, long, default_value = "0")]
        seed: Seed,
        /// A case passes if it ends within this many pixels of the truth
        #[arg(long, value_name = "PIXELS", default_value_t = TOLERANCE, value_parser = distance)]
        tolerance: f32,
        /// Draw predicted against true paths
        #[arg(short = 'o', long, alias = "output", value_name = "FILE.svg")]
        plot: Option<PathBuf>,
    },
    /// Make an algorithm the predictor of this database's new matches and tournaments
    Activate { file: String },
    /// Make predictions exact again
    Reset,
}

fn distance(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|pixels| (0.0..=1000.0).contains(pixels)).ok_or("it must be a number from 0 to 1000")
}
