//! Opening a file: recognising it before anything is written, and migrating it exactly once however
//! many processes start together.

use std::path::Path;
use std::time::{Duration, Instant};

use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{Connection, SqliteConnection, SqlitePool};

use crate::error::{Error, Result, is_busy};
use crate::migrations::{LATEST, migrator};
use crate::seals;

/// Set by the first migration.
const APPLICATION_ID: i64 = i32::from_be_bytes(*b"TCHL") as i64;
/// How long to wait for another process's write.
const PATIENCE: Duration = Duration::from_secs(120);
/// More than a server reads with at once.
const READERS: u32 = 12;

pub(crate) struct Connections {
    pub readers: SqlitePool,
    /// One, so that writers are served in order. SQLite's own lock goes to whoever next happens to try.
    pub writer: SqlitePool,
}

pub(crate) async fn file(path: &Path) -> Result<Connections> {
    let options = SqliteConnectOptions::new()
        .filename(path)
        .create_if_missing(true)
        .busy_timeout(PATIENCE)
        .synchronous(SqliteSynchronous::Full);
    let failed = |error| Error::new(path, &error);

    let mut connection = SqliteConnection::connect_with(&options).await.map_err(failed)?;
    let prepared = prepare(&mut connection, path).await;
    connection.close().await.map_err(failed)?;
    prepared?;
    let pool = |size| SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
    let writer = pool(1).acquire_timeout(10 * PATIENCE).after_connect(|db, _| Box::pin(seals::watch(db)));
    Ok(Connections {
        readers: pool(READERS).acquire_timeout(PATIENCE).connect_lazy_with(options.clone()),
        writer: writer.connect_lazy_with(options),
    })
}

/// A database with nothing in it, to read from when there is no file yet.
pub(crate) async fn empty() -> sqlx::Result<SqlitePool> {
    let pool = SqlitePoolOptions::new().max_connections(1).idle_timeout(None).max_lifetime(None);
    let pool = pool.connect("sqlite::memory:").await?;
    migrator().run(&pool).await?;
    Ok(pool)
}

async fn prepare(connection: &mut SqliteConnection, path: &Path) -> Result<()> {
    let failed = |error| Error::new(path, &error);
    match format_version(connection).await.map_err(failed)? {
        None => Err(Error::NotOurs(path.into())),
        Some(found) if found > LATEST => Err(Error::Newer { path: path.into(), found, known: LATEST }),
        Some(LATEST) => Ok(()),
        Some(_) => migrate(connection).await.map_err(failed),
    }
}

/// 0 for an empty file, and none for somebody else's.
async fn format_version(connection: &mut SqliteConnection) -> sqlx::Result<Option<i64>> {
    let marks = "SELECT application_id, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id";
    match sqlx::query_as(marks).fetch_one(&mut *connection).await? {
        (0, 0_i64) => Ok(Some(0)),
        (APPLICATION_ID, _) => {
            sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(connection).await
        }
        _ => Ok(None),
    }
}

async fn migrate(connection: &mut SqliteConnection) -> sqlx::Result<()> {
    // Changing the journal takes a lock that the busy timeout does not wait for.
    let started = Instant::now();
    while let Err(error) = sqlx::query("PRAGMA journal_mode = WAL").execute(&mut *connection).await {
        if !is_busy(&error) || started.elapsed() > PATIENCE {
            return Err(error);
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    // sqlx's own migration lock does nothing on SQLite; the write lock does its job.
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    let discrepancies = seals::discrepancies(&mut transaction).await?;
    migrator().run(&mut *transaction).await?;
    seals::renew(&mut transaction, &discrepancies).await?;
    transaction.commit().await
}
