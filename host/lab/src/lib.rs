//! The Algorithm Lab: ball models as JSON files, checked, measured and drawn. `docs/lab.md` is its manual.

mod benchmark;
mod check;
mod doubts;
mod fields;
mod file;
mod model;
mod plot;
mod schema;
mod suite;
mod templates;
#[cfg(test)]
mod tests;

use std::path::Path;

use touchline_source::Problems;

pub use crate::benchmark::{Benchmark, Errors, Score, TOLERANCE};
pub use crate::file::{FILE_BYTES, Loaded, parse};
pub use crate::schema::{Reference, reference, schema};
pub use crate::suite::Kind;
pub use crate::templates::{TEMPLATES, Template};

/// `source` is a file, or else the name of a template.
pub fn load(source: &str) -> Result<Loaded, Problems> {
    let path = Path::new(source);
    match Template::named(source) {
        Some(template) if !path.is_file() => Ok(template.load()),
        None if !path.exists() => Err(templates::missing(source, "file or template")),
        _ => parse(source, touchline_source::read(path, FILE_BYTES)?.as_bytes()),
    }
}
