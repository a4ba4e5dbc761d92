//! A folder on a person's own machine, as a draft. Any other program may change it at any time.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use jiff::Timestamp;
use touchline_author::{Built, Language, Opened, Options, files_of, is_left_out};
use touchline_league::{DRAFT_BYTES, Draft, DraftChange, DraftFiles, Error, Refusal, Revision, check_draft};
use touchline_sandbox::{Component, Sandbox};

use crate::failure::{Failure, Result};
use crate::lock::lock;

/// Of the history, which lasts as long as the program does.
const REVISIONS: usize = 500;

pub struct Folder {
    path: PathBuf,
    name: String,
    game: &'static str,
    language: Language,
    /// What it built to when the editor was opened, if it did.
    pub(crate) at_first: Option<Component>,
    /// The oldest first.
    seen: Mutex<Vec<Draft>>,
}

impl Folder {
    pub fn new(path: PathBuf, Opened { name, game, language, component }: Opened) -> Folder {
        Folder { path, name, game, language, at_first: component, seen: Mutex::default() }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The newest first. It is never empty.
    pub(crate) fn history(&self) -> Result<Vec<Draft>> {
        let mut seen = lock(&self.seen);
        self.look(&mut seen)?;
        Ok(seen.iter().rev().cloned().collect())
    }

    pub(crate) fn save(&self, change: &DraftChange) -> Result<Revision> {
        check_draft(&change.files)?;
        let mut seen = lock(&self.seen);
        let before = self.look(&mut seen)?;
        if before.about.revision != change.after {
            return Err(Error::from(Refusal::StaleDraft { name: self.name.clone() }).into());
        }
        let changed = Vec::from_iter(change.files.iter().filter(|(name, text)| before.files.get(*name) != Some(text)));
        changed
            .iter()
            .filter(|(name, _)| !before.files.contains_key(*name))
            .try_for_each(|(name, _)| self.check_new(name))?;
        let failed = |name: &str, error| Failure::refused(format!("{name} cannot be written: {error}"));
        for (name, text) in changed {
            let file = self.path.join(name);
            fs::create_dir_all(file.parent().unwrap_or(&self.path))
                .and_then(|()| fs::write(&file, text))
                .map_err(|error| failed(name, error))?;
        }
        for name in before.files.keys().filter(|name| !change.files.contains_key(*name)) {
            fs::remove_file(self.path.join(name)).map_err(|error| failed(name, error))?;
        }
        Ok(self.look(&mut seen)?.about)
    }

    pub(crate) fn build(&self, sandbox: &Sandbox) -> touchline_author::Result<Built> {
        touchline_author::build(sandbox, &self.path, Options { game: Some(self.game), ..Options::default() })
    }

    /// What is there now. If that is news, it is a new revision.
    fn look(&self, seen: &mut Vec<Draft>) -> Result<Draft> {
        let files = self.texts()?;
        if let Some(latest) = seen.last().filter(|latest| latest.files == files) {
            return Ok(latest.clone());
        }
        // A page that is left from an earlier run of the program must not take this for a revision that it has seen.
        let saved_at = Timestamp::now();
        let revision = seen.last().map_or(saved_at.as_millisecond(), |latest| latest.about.revision + 1);
        let about = Revision { name: self.name.clone(), game: self.game.into(), revision, saved_at, note: None };
        if seen.len() == REVISIONS {
            // The first is what the folder held before the editor touched it.
            seen.remove(1);
        }
        Ok(seen.push_mut(Draft { about, files }).clone())
    }

    /// Those of its files that the editor can hold. The others are still built in.
    fn texts(&self) -> Result<DraftFiles> {
        let files = files_of(&self.path, self.language, &mut Vec::new())
            .map_err(|error| Failure::refused(error.to_string()))?;
        let mut files = Vec::from_iter(
            files.into_iter().filter_map(|(name, bytes)| Some((name, String::from_utf8(bytes.into()).ok()?))),
        );
        files.sort_by_key(|(name, text)| (!self.language.is_code(name), text.len()));
        let mut held = DraftFiles::new();
        for (name, text) in
            files.into_iter().filter(|(name, text)| self.language.is_code(name) || text.len() < DRAFT_BYTES / 8)
        {
            held.insert(name.clone(), text);
            if check_draft(&held).is_err() {
                held.remove(&name);
            }
        }
        Ok(held)
    }

    /// A new file must not replace one that the page was never shown, nor be anywhere but in the folder.
    fn check_new(&self, name: &str) -> Result<()> {
        let file = self.path.join(name);
        let is_linked = file.ancestors().take_while(|place| *place != self.path).any(Path::is_symlink);
        if file.exists() || is_linked || is_left_out(name) {
            return Err(Failure::refused(format!(
                "{name} is not a file that the editor can write; choose another name"
            )));
        }
        Ok(())
    }
}
