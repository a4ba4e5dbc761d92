use std::path::{Path, PathBuf};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{} is not a Touchline database, and was left as it is", .0.display())]
    NotOurs(PathBuf),
    #[error(
        "{} was written by a newer Touchline (format {found}; this one reads up to {known}), and was left as it is",
        path.display()
    )]
    Newer { path: PathBuf, found: i64, known: i64 },
    #[error("the database {} cannot be used: {cause}", path.display())]
    Failed { path: PathBuf, cause: String },
}

const SQLITE_BUSY: u32 = 5;
const SQLITE_NOTADB: u32 = 26;

impl Error {
    pub(crate) fn new(path: &Path, error: &sqlx::Error) -> Error {
        if primary_code(error) == Some(SQLITE_NOTADB) {
            return Error::NotOurs(path.into());
        }
        let cause = error.as_database_error().map_or_else(|| error.to_string(), |error| error.message().into());
        Error::Failed { path: path.into(), cause }
    }
}

pub(crate) fn is_busy(error: &sqlx::Error) -> bool {
    primary_code(error) == Some(SQLITE_BUSY)
}

fn primary_code(error: &sqlx::Error) -> Option<u32> {
    Some(error.as_database_error()?.code()?.parse::<u32>().ok()? & 0xff)
}
