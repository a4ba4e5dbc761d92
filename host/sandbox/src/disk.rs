//! A team's folder during one match, and the bytes that it remembers. They start as its component and its [`Memory`]
//! have them, and never touch the machine's disk.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;

use bytes::{Bytes, BytesMut};
use wasmtime_wasi::p2::bindings::sync::filesystem::types::ErrorCode;

use crate::attachments::Attachments;
use crate::memory::{Contents, Entry, MEMORY_BYTES, MOST_ENTRIES, Memory, PATH_BYTES};

pub(crate) type Result<T> = std::result::Result<T, ErrorCode>;

/// Paths are as in [`Files`](crate::Files), and the top folder's is empty.
pub(crate) struct Disk {
    entries: BTreeMap<String, Entry>,
    /// The folder as it was built.
    built: BTreeMap<String, Entry>,
    started_with: Memory,
    remembered: Bytes,
    /// The files that are part of its memory. Each counts in full, even if the team has changed only a byte of it.
    written: BTreeSet<String>,
    /// Bytes that can still be added to its memory.
    room: usize,
    /// Bytes that were copied or filled, and have not been paid for.
    pub moved: u64,
}

/// Where `path` leads from `folder`. As on any disk, `..` from the top is the top.
pub(crate) fn resolve(folder: &str, path: &str) -> String {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

/// The folders that a path is in, from the top one's.
fn above(path: &str) -> impl Iterator<Item = &str> {
    [""].into_iter().chain(path.match_indices('/').map(|(at, _)| &path[..at]))
}

impl Disk {
    pub fn new(Attachments { manifest, files, .. }: &Attachments, memory: Memory) -> Disk {
        let files = files.iter().filter(|_| manifest.is_some());
        let folders = files.clone().flat_map(|(path, _)| above(path)).chain(manifest.as_ref().map(|_| ""));
        let folders = BTreeSet::from_iter(folders).into_iter().map(|path| (path.into(), Entry::Folder));
        let files = files.map(|(path, bytes)| (path.clone(), Entry::File(bytes.clone())));
        let built = BTreeMap::from_iter(folders.chain(files));
        let mut entries = built.clone();
        for (path, change) in &memory.contents().changes {
            match change {
                Some(entry) => entries.insert(path.clone(), entry.clone()),
                None => entries.remove(path),
            };
        }
        Disk {
            entries,
            built,
            remembered: memory.contents().bytes.clone(),
            written: memory.files().map(|(path, _)| path.clone()).collect(),
            room: MEMORY_BYTES - memory.size(),
            started_with: memory,
            moved: 0,
        }
    }

    /// None if it is what the match started with.
    pub fn changed_memory(&self) -> Option<Memory> {
        let is_new = |(path, entry): &(&String, &Entry)| match entry {
            Entry::File(_) => self.written.contains(*path),
            Entry::Folder => self.built.get(*path) != Some(entry),
        };
        let new = self.entries.iter().filter(is_new).map(|(path, entry)| (path.clone(), Some(entry.clone())));
        let gone = self.built.keys().filter(|path| !self.entries.contains_key(*path)).map(|path| (path.clone(), None));
        let memory = Memory::from(Contents { bytes: self.remembered.clone(), changes: new.chain(gone).collect() });
        (memory != self.started_with).then_some(memory)
    }

    pub fn remembered(&self) -> Bytes {
        self.remembered.clone()
    }

    /// The error is how many bytes would fit.
    pub fn remember(&mut self, bytes: Bytes) -> std::result::Result<(), usize> {
        let most = self.room + self.remembered.len();
        self.room = most.checked_sub(bytes.len()).ok_or(most)?;
        self.remembered = bytes;
        Ok(())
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
        self.make_way(path)?;
        self.written.extend((entry != Entry::Folder).then(|| path.into()));
        self.entries.insert(path.into(), entry);
        Ok(())
    }

    pub fn remove_file(&mut self, path: &str) -> Result<()> {
        self.resize(path, 0)?;
        self.entries.remove(path);
        self.written.remove(path);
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
        self.resize(from, self.file(from)?.len() as u64)?;
        if from == to {
            return Ok(());
        }
        if self.entries.contains_key(to) { self.remove_file(to) } else { self.make_way(to) }?;
        let file = self.entries.remove(from).map(|file| (to.into(), file));
        self.entries.extend(file);
        self.written.remove(from);
        self.written.insert(to.into());
        Ok(())
    }

    /// Makes the folders that a new path is in. Old teams write where their own machines had a folder.
    fn make_way(&mut self, path: &str) -> Result<()> {
        if path.len() > PATH_BYTES {
            return Err(ErrorCode::Invalid);
        }
        self.moved += above(path).map(|folder| folder.len() as u64).sum::<u64>();
        if above(path).any(|folder| self.file(folder).is_ok()) {
            return Err(ErrorCode::NotDirectory);
        }
        let missing = Vec::from_iter(above(path).filter(|&folder| !self.entries.contains_key(folder)));
        if self.entries.len() + missing.len() >= MOST_ENTRIES {
            return Err(ErrorCode::InsufficientSpace);
        }
        self.entries.extend(missing.into_iter().map(|folder| (folder.into(), Entry::Folder)));
        Ok(())
    }

    fn change(&mut self, path: &str, length: u64, edit: impl FnOnce(&mut [u8])) -> Result<()> {
        let (before, is_written) = (self.file(path)?.len(), self.written.contains(path));
        let most = self.room + if is_written { before } else { 0 };
        let room = (most as u64).checked_sub(length).ok_or(ErrorCode::InsufficientSpace)?;
        self.written.extend((!is_written).then(|| path.into()));
        let Some(Entry::File(file)) = self.entries.get_mut(path) else { unreachable!("it was just found") };
        // A file is copied only on its first change, while the component or an earlier match still shares it.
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
