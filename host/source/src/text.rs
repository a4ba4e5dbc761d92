use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use crate::problem::{Problem, line_at};

/// The text of a file of at most `limit` bytes.
pub fn read(path: &Path, limit: usize) -> Result<String, Problem> {
    text(&path.display().to_string(), &read_bytes(path, limit)?, limit).map(Into::into)
}

/// No more of a file than shows that it is past `limit`.
pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, Problem> {
    let file = path.display().to_string();
    let mut bytes = Vec::new();
    match File::open(path).and_then(|opened| opened.take(limit as u64 + 1).read_to_end(&mut bytes)) {
        Ok(_) => Ok(bytes),
        Err(error) if error.kind() == ErrorKind::NotFound => Err(Problem::error(file, None, "there is no such file")),
        Err(error) => Err(Problem::error(file, None, format!("it cannot be read: {error}"))),
    }
}

/// The text of at most `limit` bytes, which `file` names.
pub fn text<'a>(file: &str, bytes: &'a [u8], limit: usize) -> Result<&'a str, Problem> {
    if bytes.len() > limit {
        return Err(Problem::error(file, None, format!("it is larger than the limit of {} KiB", limit / 1024)));
    }
    let text = str::from_utf8(bytes).map_err(|error| {
        let line = line_at(bytes, error.valid_up_to());
        Problem::error(file, Some(line), "it is not UTF-8 text").help("save it with the encoding UTF-8")
    })?;
    Ok(text.trim_start_matches('\u{feff}'))
}
