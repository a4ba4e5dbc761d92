use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::error::{At, Result};

pub(crate) fn folder_name(folder: &Path) -> Result<String> {
    let folder = fs::canonicalize(folder).at(folder)?;
    Ok(folder.file_name().unwrap_or(OsStr::new("team")).to_string_lossy().into())
}

/// In order of name, so that the same sources always link the same.
pub(crate) fn files_in(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = entries.at(folder)?;
    files.retain(|file| file.extension().is_some_and(|own| extensions.iter().any(|wanted| own == *wanted)));
    // Archives made on a Mac have a hidden twin of each file.
    files.retain(|file| file.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b".")));
    files.sort();
    Ok(files)
}

pub(crate) fn write_all<'a>(folder: &Path, files: impl IntoIterator<Item = (&'a str, impl AsRef<[u8]>)>) -> Result<()> {
    files.into_iter().try_for_each(|(path, contents)| {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(&path, contents)).at(&path)
    })
}

pub(crate) fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

pub(crate) fn scratch() -> Result<TempDir> {
    tempfile::tempdir().at(std::env::temp_dir())
}
