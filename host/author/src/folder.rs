//! Choosing the files of a team's folder that go into its component.

use std::fs;
use std::path::{Path, PathBuf};

use ignore::gitignore::Gitignore;
use ignore::{DirEntry, WalkBuilder};
use touchline_sandbox::{Files, MOST_FILES, check_path};
use touchline_source::Problem;

use crate::error::{At, Result};
use crate::language::Language;

/// It leaves room for the largest interpreter within the limit for a component.
pub const FILES_BYTES: u64 = 6 << 20;
/// A folder with more than this in it is somebody's whole disk, and the rest is not looked at.
const MOST_ENTRIES: usize = 20 * MOST_FILES;

/// What tools leave in a folder.
const LEFTOVERS: [&str; 6] = ["node_modules", "__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini", "venv"];
const LEFTOVER_ENDINGS: [&str; 4] = [".wasm", ".o", ".pyc", "~"];
/// These are the SDK's, the compiler's or an editor's, at the top of the folder.
const NOT_THE_TEAMS: [&str; 4] = ["sdk", "target", "jsconfig.json", "pyproject.toml"];

struct Found {
    is_data: bool,
    bytes: u64,
    name: String,
    path: PathBuf,
}

/// A team's code, and any other file that is neither hidden nor in its `.gitignore`. Whatever else is left out gets
/// a warning, since a team that does not need it must still build.
pub fn files_of(folder: &Path, language: Language, warnings: &mut Vec<Problem>) -> Result<Files> {
    let (ignored, _) = Gitignore::new(folder.join(".gitignore"));
    let real_folder = fs::canonicalize(folder).at(folder)?;
    let mut leave_out = |path: &Path, why: String, help: &str| {
        let problem = Problem::error(path.display().to_string(), None, format!("it is left out, because {why}"));
        warnings.push(problem.help(help).as_warning());
    };

    let mut walk = WalkBuilder::new(folder);
    walk.standard_filters(false).hidden(true).sort_by_file_name(Ord::cmp).filter_entry(|entry| !is_leftover(entry));
    let mut found = Vec::new();
    for path in walk.build().flatten().take(MOST_ENTRIES).map(DirEntry::into_path).filter(|path| path.is_file()) {
        let inner = path.strip_prefix(folder).unwrap_or(&path);
        let name = Vec::from_iter(inner.iter().map(|part| part.to_string_lossy())).join("/");
        let is_data = !language.is_code(&name);
        if is_data && ignored.matched_path_or_any_parents(inner, false).is_ignore() {
            continue;
        }
        if let Err(why) = check_path(&name) {
            leave_out(&path, why, "rename it");
        } else if !fs::canonicalize(&path).at(&path)?.starts_with(&real_folder) {
            leave_out(&path, "it is a link to something outside the team's folder".into(), "copy the file in");
        } else {
            found.push(Found { is_data, bytes: fs::metadata(&path).at(&path)?.len(), name, path });
        }
    }

    found.sort_by_key(|file| (file.is_data, file.bytes));
    let (mut files, mut total) = (Files::new(), 0);
    for (place, Found { bytes, name, path, .. }) in found.iter().enumerate() {
        total += bytes;
        if total > FILES_BYTES || place >= MOST_FILES / 2 {
            let limit =
                format!("a team's files can be {} in all, of {} MiB together", MOST_FILES / 2, FILES_BYTES >> 20);
            let others = match found.len() - place - 1 {
                0 => String::new(),
                count => format!("; so are {count} more"),
            };
            leave_out(path, limit + &others, "name what the team does not need in .gitignore");
            break;
        }
        files.insert(name.clone(), fs::read(path).at(path)?.into());
    }
    Ok(files)
}

fn is_leftover(entry: &DirEntry) -> bool {
    is_leftover_name(&entry.file_name().to_string_lossy(), entry.depth() == 1)
        || entry.path().join("pyvenv.cfg").exists()
}

/// Whether a file at this path would be passed over for its name.
pub fn is_left_out(path: &str) -> bool {
    path.split('/').enumerate().any(|(depth, name)| is_leftover_name(name, depth == 0))
}

fn is_leftover_name(name: &str, is_at_top: bool) -> bool {
    LEFTOVERS.contains(&name)
        || LEFTOVER_ENDINGS.iter().any(|ending| name.ends_with(ending))
        || name.starts_with("touchline.db")
        || is_at_top && NOT_THE_TEAMS.contains(&name)
}
