//! The Algorithm Lab: ball models as JSON files, checked, measured and drawn. `docs/lab.md` is its manual.

mod benchmark;
mod check;
mod doubts;
mod fields;
mod model;
mod plot;
mod schema;
mod suite;
mod templates;
#[cfg(test)]
mod tests;

use std::path::Path;

use touchline_games::football::Algorithm;
use touchline_source::{Problem, Problems};

pub use crate::benchmark::{Benchmark, Errors, Score, TOLERANCE};
pub use crate::schema::{Reference, reference, schema};
pub use crate::suite::Kind;
pub use crate::templates::{TEMPLATES, Template};

pub const FILE_BYTES: usize = 64 << 10;

/// A file that can be used.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub algorithm: Algorithm,
    pub description: String,
    pub warnings: Vec<Problem>,
}

/// `source` is a file, or else the name of a template.
pub fn load(source: &str) -> Result<Loaded, Problems> {
    let path = Path::new(source);
    match Template::named(source) {
        Some(template) if !path.is_file() => Ok(template.load()),
        None if !path.exists() => Err(templates::missing(source, "file or template")),
        _ => parse(source, touchline_source::read(path, FILE_BYTES)?.as_bytes()),
    }
}

/// `file` is what problems call it.
pub fn parse(file: &str, bytes: &[u8]) -> Result<Loaded, Problems> {
    let mut document = check::Document::read(file, touchline_source::text(file, bytes, FILE_BYTES)?)?;
    let model = model::build(&document);
    doubts::raise(&mut document, &model);
    document.problems.sort_by_key(|problem| problem.line);
    if document.problems.iter().any(Problem::is_error) {
        return Err(Problems(document.problems));
    }
    let text = |path| document.text(path).unwrap_or_default().trim().to_owned();
    Ok(Loaded {
        algorithm: Algorithm { name: text("name"), model },
        description: text("description"),
        warnings: document.problems,
    })
}
