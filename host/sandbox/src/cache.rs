//! Compiled components on disk. They are native code that runs outside any sandbox, so the folder must be the
//! user's alone, and each file ends with a checksum.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::NamedTempFile;
use wasmtime::component::Component as Compiled;
use wasmtime::{Engine, ensure};
use xxhash_rust::xxh3::{xxh3_64, xxh3_128_with_seed};

use crate::hash::ComponentHash;

/// Past this, the files that were used longest ago are removed.
const CAPACITY_BYTES: u64 = 16 << 30;
const EXTENSION: &str = "cwasm";

pub(crate) struct Cache {
    folder: PathBuf,
    /// Tells apart code for another wasmtime, configuration or processor. Should the hasher ever
    /// change, that only costs a compilation.
    engine: u64,
}

impl Cache {
    pub fn new(folder: PathBuf, engine: &Engine) -> Cache {
        let mut hasher = DefaultHasher::new();
        engine.precompile_compatibility_hash().hash(&mut hasher);
        Cache { folder, engine: hasher.finish() }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Makes the folder, or checks that nobody else can write to it.
    pub fn secure(&self) -> io::Result<()> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.folder)?;

        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            let folder = fs::metadata(&self.folder)?;
            if folder.uid() != rustix::process::geteuid().as_raw() || folder.mode() & 0o022 != 0 {
                return Err(io::Error::other("other users can write to it"));
            }
        }
        Ok(())
    }

    /// The folder must have been secured. A file that fails is as good as missing: `put` replaces it.
    #[expect(unsafe_code, reason = "loading native code")]
    pub fn get(&self, engine: &Engine, hash: ComponentHash) -> wasmtime::Result<Compiled> {
        let path = self.path(hash);
        // A copy, since a mapped file could be damaged after it was checked.
        let file = fs::read(&path)?;
        let (code, sum) = file.split_last_chunk().unwrap_or((&[], &[0; _]));
        ensure!(*sum == checksum(hash, code), "{} is damaged", path.display());
        // SAFETY: only this user can write to the folder, and the checksum shows that these are the bytes
        // which `put` had from wasmtime.
        let compiled = unsafe { Compiled::deserialize(engine, code) }?;
        // Only the order of pruning depends on this.
        let _ = File::open(path).and_then(|file| file.set_modified(SystemTime::now()));
        Ok(compiled)
    }

    pub fn put(&self, hash: ComponentHash, code: &[u8]) -> io::Result<()> {
        self.prune()?;
        let mut file = NamedTempFile::new_in(&self.folder)?;
        file.write_all(code)?;
        file.write_all(&checksum(hash, code))?;
        file.as_file().sync_all()?;
        file.persist(self.path(hash))?;
        Ok(())
    }

    fn path(&self, hash: ComponentHash) -> PathBuf {
        self.folder.join(format!("{hash}-{:016x}.{EXTENSION}", self.engine))
    }

    fn prune(&self) -> io::Result<()> {
        // Another process may be pruning too, so a file that has gone is no error.
        let mut files: Vec<_> = fs::read_dir(&self.folder)?
            .filter_map(|entry| {
                let path = entry.ok()?.path();
                let file = fs::metadata(&path).ok()?;
                (path.extension()? == EXTENSION).then_some((file.modified().ok()?, file.len(), path))
            })
            .collect();
        files.sort();
        let mut kept = 0;
        for (_, bytes, path) in files.into_iter().rev() {
            kept += bytes;
            if kept > CAPACITY_BYTES {
                let _ = fs::remove_file(path);
            }
        }
        Ok(())
    }
}

/// It depends on the component too, so that one team's file cannot pass for another's.
fn checksum(hash: ComponentHash, code: &[u8]) -> [u8; 16] {
    xxh3_128_with_seed(code, xxh3_64(hash.to_string().as_bytes())).to_le_bytes()
}
