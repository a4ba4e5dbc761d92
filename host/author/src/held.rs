//! Building a team from files that are held in memory, as a server's are. Nothing on the machine is read or run.

use std::path::{Component as Part, Path, PathBuf};

use touchline_kits::Storage;
use touchline_sandbox::{Files, Sandbox};
use touchline_source::Problem;

use crate::built::Built;
use crate::error::Result;
use crate::language::Language;
use crate::packages::Packages;
use crate::{scripts, yaml};

/// In order of precedence.
const MAIN_FILES: [(&str, Language); 4] = [
    ("team.yaml", Language::Tree),
    ("team.yml", Language::Tree),
    ("team.py", Language::Python),
    ("team.js", Language::Js),
];

struct Held<'a>(&'a Files);

/// The main file of a team that needs no toolchain, and its language. Impulses count as a tree.
pub fn language_of(has: impl Fn(&str) -> bool) -> Option<(&'static str, Language)> {
    MAIN_FILES.into_iter().find(|(name, _)| has(name))
}

pub fn build_held(sandbox: &Sandbox, files: &Files, game: Option<&str>) -> Result<Built> {
    match language_of(|name| files.contains_key(name)) {
        Some((main, Language::Tree)) => yaml::build(sandbox.registry(), &Held(files), Path::new(main), game, true),
        Some((_, language)) => scripts::build(sandbox, language, game, files.clone(), Packages::None),
        None => Err(Problem::error("team.js", None, "a team needs a team.js, a team.py or a team.yaml").into()),
    }
}

impl Held<'_> {
    fn name(&self, path: &Path) -> Option<String> {
        let mut parts = Vec::new();
        for part in path.components() {
            match part {
                Part::Normal(name) => parts.push(name.to_str()?),
                Part::ParentDir => drop(parts.pop()?),
                Part::CurDir => {}
                Part::RootDir | Part::Prefix(_) => return None,
            }
        }
        Some(parts.join("/")).filter(|name| self.0.contains_key(name))
    }
}

impl Storage for Held<'_> {
    fn identity(&self, path: &Path) -> Option<PathBuf> {
        self.name(path).map(PathBuf::from)
    }

    fn text(&self, path: &Path, limit: usize) -> Result<String, Problem> {
        let name =
            self.name(path).ok_or_else(|| Problem::error(path.display().to_string(), None, "there is no such file"))?;
        touchline_source::text(&name, &self.0[&name], limit).map(Into::into)
    }
}
