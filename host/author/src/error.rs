use std::io;
use std::path::{Path, PathBuf};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{game} has no template in {language}; it has {}", if known.is_empty() { "none".into() } else { known.join(", ") })]
    NoTemplate { game: String, language: String, known: Vec<String> },
    #[error("{} exists and is not an empty folder, so it was left as it is", .0.display())]
    Occupied(PathBuf),
    #[error(
        "{} is not a team's folder: it has no team.js, team.py, team.yaml, team.c, main.c, Cargo.toml or policy.onnx\n  help: {help}",
        folder.display()
    )]
    NoSource { folder: PathBuf, help: String },
    #[error("{} is not a team's folder, but a file\n  help: build the folder that it is in", .0.display())]
    LoneFile(PathBuf),
    #[error(
        "{} has no team.js, team.py or team.yaml, and the editor is for those\n  \
         help: name a new folder, and a team is started in it",
        .0.display()
    )]
    NotForEditing(PathBuf),
    #[error("this team has no compiler to give {0} to")]
    NoCompiler(String),
    #[error("the team could not be tried, through no fault of its own: {0}")]
    Untried(String),
    #[error("{} is not a .wasm file, so it was left as it is\n  help: name another with -o", .0.display())]
    WouldOverwrite(PathBuf),
    #[error("{what} is not installed\n  help: {install}")]
    Missing { what: &'static str, install: &'static str },
    #[error("{0} failed; its messages are above")]
    Failed(&'static str),
    #[error(
        "the team uses the original engine's own {0}, and the engine's variables do not exist here: reading them is \
         cheating\n  help: a player knows only the arguments of its function, and what its team has stored"
    )]
    Cheating(String),
    #[error("cargo built no .wasm file\n  help: Cargo.toml needs `crate-type = [\"cdylib\"]` under [lib]")]
    NoModule,
    #[error("what was built {0}")]
    Unusable(touchline_sandbox::Error),
    #[error("{} is a team of {game}, and {asked} was asked for\n  help: leave --game out", folder.display())]
    OtherGame { folder: PathBuf, game: &'static str, asked: String },
    #[error(transparent)]
    Mistakes(#[from] touchline_source::Problems),
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
}

impl From<touchline_source::Problem> for Error {
    fn from(problem: touchline_source::Problem) -> Error {
        Error::Mistakes(problem.into())
    }
}

/// Puts a path to an I/O error.
pub(crate) trait At<T> {
    fn at(self, path: impl AsRef<Path>) -> Result<T, Error>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: impl AsRef<Path>) -> Result<T, Error> {
        self.map_err(|cause| Error::Io { path: path.as_ref().into(), cause })
    }
}
