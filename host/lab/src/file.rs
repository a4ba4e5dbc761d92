use touchline_games::football::Algorithm;
use touchline_source::{Problem, Problems};

use crate::{check, doubts, model};

pub const FILE_BYTES: usize = 64 << 10;

/// A file that can be used.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub algorithm: Algorithm,
    pub description: String,
    pub warnings: Vec<Problem>,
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
