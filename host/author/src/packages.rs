//! Packages that a Python team imports, from those that its author has installed.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use ignore::{DirEntry, WalkBuilder};
use touchline_sandbox::{Files, MOST_FILES};

use crate::error::{At, Result};
use crate::folder::FILES_BYTES;

/// The interpreter looks here for them.
const FOLDER: &str = ".packages";
const NATIVE: [&str; 4] = ["so", "pyd", "dll", "dylib"];

pub const WHAT_WORKS: &str = "a team can use the standard library, and packages that are pure Python and are installed or \
                              copied into its folder; numpy, torch and others with compiled parts cannot work";

/// Prints where a package is, without running any of it.
const LOCATE: &str = "import importlib.util, sys
spec = importlib.util.find_spec(sys.argv[1])
place = (spec.submodule_search_locations or [spec.origin])[0] if spec else ''
sys.stdout.buffer.write(place.encode() if '-packages' in place else b'')";

#[derive(Clone, Copy)]
pub enum Packages {
    /// Those of the Python on PATH.
    Installed,
    /// A server's own are none of a participant's business.
    None,
}

/// The package that this exception says is not there.
pub fn missing(exception: &str) -> Option<&str> {
    let name = exception.strip_prefix("ModuleNotFoundError: No module named '")?.strip_suffix('\'')?;
    name.chars().all(|one| one.is_alphanumeric() || one == '_').then_some(name)
}

impl Packages {
    /// The inner error says why the team cannot have it.
    pub fn add(self, name: &str, files: &mut Files) -> Result<Result<(), String>> {
        let Some(place) = self.locate(name) else { return Ok(Err(format!("there is no module {name} in a match"))) };
        let (place, before) = (Path::new(&place), files.len());
        let walk = WalkBuilder::new(place).standard_filters(false).hidden(true).build();
        let paths = Vec::from_iter(walk.flatten().map(DirEntry::into_path).filter(|path| path.is_file()));
        if paths.iter().any(|path| path.extension().is_some_and(|own| NATIVE.iter().any(|native| own == *native))) {
            return Ok(Err(format!("the package {name} has compiled parts, so it cannot run in a match")));
        }
        let mut added = files.clone();
        for path in paths.iter().filter(|path| path.extension().is_none_or(|extension| extension != "pyc")) {
            let inner = path.strip_prefix(place.parent().unwrap_or(place)).unwrap_or(path);
            let inner = Vec::from_iter(inner.iter().map(|part| part.to_string_lossy())).join("/");
            added.insert(format!("{FOLDER}/{inner}"), fs::read(path).at(path)?.into());
            if added.len() >= MOST_FILES || added.values().map(|bytes| bytes.len() as u64).sum::<u64>() > FILES_BYTES {
                let limit = format!("{MOST_FILES} files or {} MiB", FILES_BYTES >> 20);
                return Ok(Err(format!("with the package {name}, the team would be past the limit of {limit}")));
            }
        }
        if added.len() == before {
            return Ok(Err(format!("the package {name} is installed, but cannot be imported in a match")));
        }
        *files = added;
        Ok(Ok(()))
    }

    fn locate(self, name: &str) -> Option<String> {
        let Packages::Installed = self else { return None };
        let ask = |python| Command::new(python).args(["-c", LOCATE, name]).stdin(Stdio::null()).output().ok();
        let answer = ["python3", "python"].into_iter().filter_map(ask).find(|answer| answer.status.success())?;
        String::from_utf8(answer.stdout).ok().filter(|place| !place.is_empty())
    }
}
