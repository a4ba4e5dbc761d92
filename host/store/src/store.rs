use std::path::{Path, PathBuf};

use sqlx::{Sqlite, SqliteConnection, SqlitePool, Transaction};
use tokio::runtime::Runtime;
use tokio::sync::OnceCell;

use crate::error::{Error, Result};
use crate::open;

/// Milliseconds since 1970, UTC.
pub type Millis = i64;

/// One database file, which is not opened until it is needed and not made until it is written to.
pub struct Store {
    path: PathBuf,
    file: OnceCell<SqlitePool>,
    empty: OnceCell<SqlitePool>,
    runtime: Runtime,
}

/// A transaction. Its queries are in this crate's other modules.
pub struct Db<'a> {
    store: &'a Store,
    transaction: Transaction<'static, Sqlite>,
}

impl Store {
    pub fn new(path: impl Into<PathBuf>) -> std::io::Result<Store> {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_time().build()?;
        Ok(Store { path: path.into(), file: OnceCell::new(), empty: OnceCell::new(), runtime })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Reads one consistent snapshot, whatever others write meanwhile.
    pub fn read<T, E: From<Error>>(&self, read: impl FnOnce(&mut Db<'_>) -> Result<T, E>) -> Result<T, E> {
        let pool = if self.exists() {
            self.file()?
        } else {
            self.wait(self.empty.get_or_try_init(open::empty))?
        };
        self.transact(pool, "BEGIN", read)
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
        // A deferred transaction fails at once if it has to wait to become a writer.
        self.transact(self.file()?, "BEGIN IMMEDIATE", write)
    }

    fn exists(&self) -> bool {
        self.file.initialized() || self.path.exists()
    }

    fn file(&self) -> Result<&SqlitePool> {
        self.runtime.block_on(self.file.get_or_try_init(|| open::file(&self.path)))
    }

    fn transact<T, E: From<Error>>(
        &self,
        pool: &SqlitePool,
        begin: &'static str,
        work: impl FnOnce(&mut Db<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        // Dropping a transaction rolls it back, in a task of the runtime.
        let _context = self.runtime.enter();
        let mut db = Db { store: self, transaction: self.wait(pool.begin_with(begin))? };
        let value = work(&mut db)?;
        self.wait(db.transaction.commit())?;
        Ok(value)
    }

    fn wait<T>(&self, future: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
        self.runtime.block_on(future).map_err(|error| Error::new(&self.path, &error))
    }
}

impl Drop for Store {
    /// Closing folds the write-ahead log back in, which leaves one file to copy.
    fn drop(&mut self) {
        if let Some(pool) = self.file.get() {
            self.runtime.block_on(pool.close());
        }
    }
}

impl Db<'_> {
    pub(crate) fn run<T>(&mut self, query: impl AsyncFnOnce(&mut SqliteConnection) -> sqlx::Result<T>) -> Result<T> {
        self.store.wait(query(&mut self.transaction))
    }
}
