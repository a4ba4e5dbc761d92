//! Where a team's YAML files are read from.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use touchline_source::{Problem, Problems, pasted};

use crate::yaml::{self, FILE_BYTES, Yaml};

/// A disk, or files that a server holds for somebody.
pub trait Storage {
    /// The same for each way of naming one file, and none if there is no such file.
    fn identity(&self, path: &Path) -> Option<PathBuf>;
    fn text(&self, path: &Path, limit: usize) -> Result<String, Problem>;
}

pub struct Disk;

impl Storage for Disk {
    fn identity(&self, path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok().filter(|path| path.is_file())
    }

    fn text(&self, path: &Path, limit: usize) -> Result<String, Problem> {
        touchline_source::read(path, limit)
    }
}

/// Reads files, and remembers what they said.
pub(crate) struct Reader<'a> {
    pub storage: &'a dyn Storage,
    texts: RefCell<BTreeMap<PathBuf, String>>,
}

impl<'a> Reader<'a> {
    pub fn new(storage: &'a dyn Storage) -> Reader<'a> {
        Reader { storage, texts: RefCell::default() }
    }

    pub fn load(&self, path: &Path) -> Result<Yaml, Problem> {
        let text = self.storage.text(path, FILE_BYTES)?;
        let document = yaml::parse(&path.display().to_string(), &text);
        self.texts.borrow_mut().insert(path.into(), text);
        document
    }

    /// With the real cause of any that came of pasting. Each cause is given once.
    pub fn explain(&self, problems: Vec<Problem>) -> Vec<Problem> {
        let texts = self.texts.borrow();
        let mut explained =
            Vec::from_iter(problems.into_iter().map(|problem| match texts.get(Path::new(&problem.file)) {
                Some(text) => pasted::explain(problem, text, true),
                None => problem,
            }));
        explained.dedup();
        explained
    }

    pub fn explain_failure(&self, Problems(problems): Problems) -> Problems {
        Problems(self.explain(problems))
    }

    /// By identity.
    pub fn into_texts(self) -> BTreeMap<PathBuf, String> {
        let texts = self.texts.into_inner().into_iter();
        texts.map(|(path, text)| (self.storage.identity(&path).unwrap_or(path), text)).collect()
    }
}
