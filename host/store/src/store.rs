use std::path::{Path, PathBuf};

use sqlx::{Sqlite, SqliteConnection, SqlitePool, Transaction};
use tokio::runtime::Runtime;
use tokio::sync::OnceCell;

use crate::error::{Error, Result};
use crate::open::{self, Connections};
use crate::seals;

/// Milliseconds since 1970, UTC.
pub type Millis = i64;

/// One database file, which is not opened until it is needed and not made until it is written to.
pub struct Store {
    path: PathBuf,
    file: OnceCell<Connections>,
    empty: OnceCell<SqlitePool>,
    runtime: Runtime,
}

/// A transaction. Its queries are in this crate's other modules.
pub struct Db<'a> {
    store: &'a Store,
    transaction: Transaction<'static, Sqlite>,
}

#[derive(Clone, Copy)]
enum Access {
    Read,
    Write,
}

impl Store {
    pub fn new(path: impl Into<PathBuf>) -> std::io::Result<Store> {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_time().build()?;
        Ok(Store { path: path.into(), file: OnceCell::new(), empty: OnceCell::new(), runtime })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn exists(&self) -> bool {
        self.file.initialized() || self.path.exists()
    }

    /// Reads one consistent snapshot, whatever others write meanwhile.
    pub fn read<T, E: From<Error>>(&self, read: impl FnOnce(&mut Db<'_>) -> Result<T, E>) -> Result<T, E> {
        self.transact(Access::Read, read)
    }

    /// The same, for what an empty database answers with the default. Setting one up would be most of a short command.
    pub fn read_if_any<T: Default, E: From<Error>>(
        &self,
        read: impl FnOnce(&mut Db<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        if self.exists() { self.read(read) } else { Ok(T::default()) }
    }

    /// Writes all of it or none.
    pub fn write<T, E: From<Error>>(&self, write: impl FnOnce(&mut Db<'_>) -> Result<T, E>) -> Result<T, E> {
        self.transact(Access::Write, write)
    }

    fn file(&self) -> Result<&Connections> {
        self.runtime.block_on(self.file.get_or_try_init(|| open::file(&self.path)))
    }

    /// This is compiled again for every caller, so it leaves all that it can to functions that are not.
    fn transact<T, E: From<Error>>(
        &self,
        access: Access,
        work: impl FnOnce(&mut Db<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        // Dropping a transaction rolls it back, in a task of the runtime.
        let _context = self.runtime.enter();
        let mut db = self.begin(access)?;
        let value = work(&mut db)?;
        self.commit(access, db)?;
        Ok(value)
    }

    fn begin(&self, access: Access) -> Result<Db<'_>> {
        let (pool, begin) = match access {
            // A deferred transaction fails at once if it has to wait to become a writer.
            Access::Write => (self.file()?.writer.clone(), "BEGIN IMMEDIATE"),
            Access::Read if self.exists() => (self.file()?.readers.clone(), "BEGIN"),
            Access::Read => (self.wait(self.empty.get_or_try_init(open::empty))?.clone(), "BEGIN"),
        };
        // A new connection's thread takes the priority of the one that opens it, which must not be a match's.
        let begun = self.runtime.spawn(async move { pool.begin_with(begin).await });
        let transaction = self.wait(async { begun.await.map_err(|_| sqlx::Error::WorkerCrashed)? })?;
        Ok(Db { store: self, transaction })
    }

    fn commit(&self, access: Access, mut db: Db<'_>) -> Result<()> {
        if let Access::Write = access {
            db.run(seals::fold_in)?;
        }
        self.wait(db.transaction.commit())
    }

    fn wait<T>(&self, future: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
        self.runtime.block_on(future).map_err(|error| Error::new(&self.path, &error))
    }
}

impl Drop for Store {
    /// Closing folds the write-ahead log back in, which leaves one file to copy.
    fn drop(&mut self) {
        if let Some(Connections { readers, writer }) = self.file.get() {
            self.runtime.block_on(readers.close());
            self.runtime.block_on(writer.close());
        }
    }
}

impl Db<'_> {
    pub(crate) fn run<T>(&mut self, query: impl AsyncFnOnce(&mut SqliteConnection) -> sqlx::Result<T>) -> Result<T> {
        self.store.wait(query(&mut self.transaction))
    }
}
