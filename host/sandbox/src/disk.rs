//! A team's folder during one match. It starts as the files in its component, and is only ever in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;

use bytes::{Bytes, BytesMut};
use wasmtime_wasi::p2::bindings::sync::filesystem::types::ErrorCode;

use crate::attachments::{Files, MOST_FILES, check_path};

/// What a team may add to its files in a match.
pub const WRITTEN_BYTES: usize = 4 << 20;

pub(crate) type Result<T> = std::result::Result<T, ErrorCode>;

/// Paths are as in [`Files`], and the top folder's is empty.
#[derive(Default)]
pub(crate) struct Disk {
    entries: BTreeMap<String, Entry>,
    /// Bytes of files that can still be added.
    room: usize,
    /// Bytes that were copied or filled, and have not been paid for.
    pub moved: u64,
}

#[derive(Clone)]
pub(crate) enum Entry {
    Folder,
    File(Bytes),
}

/// Where `path` leads from `folder`.
pub(crate) fn resolve(folder: &str, path: &str) -> Result<String> {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop().ok_or(ErrorCode::NoEntry)?),
            name => parts.push(name),
        }
    }
    Ok(parts.join("/"))
}

impl Disk {
    pub fn new(files: &Files) -> Disk {
        let above = files.keys().flat_map(|path| path.match_indices('/').map(|(at, _)| &path[..at]));
        let folders = BTreeSet::from_iter(above.chain([""])).into_iter().map(|path| (path.into(), Entry::Folder));
        let files = files.iter().map(|(path, bytes)| (path.clone(), Entry::File(bytes.clone())));
        Disk { entries: folders.chain(files).collect(), room: WRITTEN_BYTES, moved: 0 }
    }

    /// A team from before there were files has no folder at all.
    pub fn exists(&self) -> bool {
        !self.entries.is_empty()
    }

    pub fn entry(&self, path: &str) -> Result<&Entry> {
        self.entries.get(path).ok_or(ErrorCode::NoEntry)
    }

    pub fn file(&self, path: &str) -> Result<&Bytes> {
        match self.entry(path)? {
            Entry::File(bytes) => Ok(bytes),
            Entry::Folder => Err(ErrorCode::IsDirectory),
        }
    }

    /// What is directly in a folder, by name.
    pub fn list(&mut self, folder: &str) -> Result<Vec<(String, Entry)>> {
        let Entry::Folder = self.entry(folder)? else { return Err(ErrorCode::NotDirectory) };
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let after = self.entries.range::<str, _>((Bound::Excluded(&*prefix), Bound::Unbounded));
        let inside = after.map_while(|(path, entry)| Some((path.strip_prefix(&prefix)?, entry)));
        let inside = inside.inspect(|(name, _)| self.moved += name.len() as u64);
        Ok(inside.filter(|(name, _)| !name.contains('/')).map(|(name, entry)| (name.into(), entry.clone())).collect())
    }

    pub fn read(&mut self, path: &str, offset: u64, length: u64) -> Result<Bytes> {
        let file = self.file(path)?;
        let within = |place: u64| place.min(file.len() as u64) as usize;
        let part = Bytes::copy_from_slice(&file[within(offset)..within(offset.saturating_add(length))]);
        self.moved += part.len() as u64;
        Ok(part)
    }

    /// At the file's end if there is no offset.
    pub fn write(&mut self, path: &str, offset: Option<u64>, bytes: &[u8]) -> Result<()> {
        let length = self.file(path)?.len() as u64;
        let (start, count) = (offset.unwrap_or(length), bytes.len() as u64);
        self.moved += count;
        let end = start.saturating_add(count);
        self.change(path, end.max(length), |file| file[start as usize..end as usize].copy_from_slice(bytes))
    }

    pub fn resize(&mut self, path: &str, length: u64) -> Result<()> {
        self.change(path, length, |_| ())
    }

    pub fn create(&mut self, path: &str, entry: Entry) -> Result<()> {
        if self.entries.contains_key(path) {
            return Err(ErrorCode::Exist);
        }
        if self.entries.len() >= 2 * MOST_FILES {
            return Err(ErrorCode::InsufficientSpace);
        }
        self.check_place(path)?;
        self.entries.insert(path.into(), entry);
        Ok(())
    }

    pub fn remove_file(&mut self, path: &str) -> Result<()> {
        self.resize(path, 0)?;
        self.entries.remove(path);
        Ok(())
    }

    pub fn remove_folder(&mut self, path: &str) -> Result<()> {
        if path.is_empty() || !self.list(path)?.is_empty() {
            return Err(ErrorCode::NotEmpty);
        }
        self.entries.remove(path);
        Ok(())
    }

    /// Of a file, perhaps over another.
    pub fn rename(&mut self, from: &str, to: &str) -> Result<()> {
        let file = self.file(from)?.clone();
        self.check_place(to)?;
        if from != to && self.entries.contains_key(to) {
            self.remove_file(to)?;
        }
        self.entries.remove(from);
        self.entries.insert(to.into(), Entry::File(file));
        Ok(())
    }

    fn check_place(&self, path: &str) -> Result<()> {
        check_path(path).or(Err(ErrorCode::Invalid))?;
        match self.entry(path.rsplit_once('/').map_or("", |(folder, _)| folder))? {
            Entry::Folder => Ok(()),
            Entry::File(_) => Err(ErrorCode::NotDirectory),
        }
    }

    fn change(&mut self, path: &str, length: u64, edit: impl FnOnce(&mut [u8])) -> Result<()> {
        let before = self.file(path)?.len();
        let room = ((self.room + before) as u64).checked_sub(length).ok_or(ErrorCode::InsufficientSpace)?;
        let Some(Entry::File(file)) = self.entries.get_mut(path) else { unreachable!("it was just found") };
        // A file is copied only on its first change, while the component still shares it.
        let mut own = BytesMut::from(std::mem::take(file));
        own.resize(length as usize, 0);
        edit(&mut own);
        // Or a file that had shrunk would hold on to memory that others can now have.
        *file = if own.len() < before { Bytes::copy_from_slice(&own) } else { own.freeze() };
        self.moved += if length < before as u64 { length } else { length - before as u64 };
        self.room = room as usize;
        Ok(())
    }
}
