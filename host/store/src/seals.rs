//! Checksums of the tables that cannot be worked out again. They show accidents and careless edits; whoever
//! has the file can make new ones.
//!
//! Temporary triggers, which only our writing connection has, note each row that comes or goes, and the
//! commit folds those into the seals. So a write costs only its own rows, and never hides an earlier change.

use std::collections::BTreeMap;

use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, Result, SqliteConnection, query, query_as, query_scalar, raw_sql};
use xxhash_rust::xxh3::xxh3_64;

/// `verify` works the first three out again. They are also the ones that grow by millions.
const UNSEALED: &str = "'matches', 'results', 'pairings', 'seals'";

/// For each sealed table, the bits in which its seal is wrong.
pub(crate) type Discrepancies = BTreeMap<String, i64>;

struct Table {
    name: String,
    /// Each with its type. Blobs are left out, since each has a SHA-256 to be checked against.
    columns: Vec<(String, String)>,
}

impl Table {
    async fn all(db: &mut SqliteConnection) -> Result<Vec<Table>> {
        let select = format!(
            "SELECT t.name, c.name, c.type FROM pragma_table_list t, pragma_table_info(t.name, 'main') c
             WHERE t.schema = 'main' AND t.strict AND t.name NOT IN ({UNSEALED}) AND c.type != 'BLOB'
             ORDER BY t.name, c.cid"
        );
        let rows: Vec<(String, String, String)> = query_as(AssertSqlSafe(select)).fetch_all(db).await?;
        let table = |rows: &[(String, String, String)]| Table {
            name: rows[0].0.clone(),
            columns: rows.iter().map(|(_, column, kind)| (column.clone(), kind.clone())).collect(),
        };
        Ok(rows.chunk_by(|a, b| a.0 == b.0).map(table).collect())
    }

    /// SQL for a row's text.
    fn text_of(&self, row: &str) -> String {
        let cell = |(column, kind): &(String, String)| match kind.as_str() {
            // How many digits SQLite writes depends on its version.
            "REAL" => format!("quote(CAST({row}.{} * 1e9 AS INTEGER))", quoted(column)),
            // Quoted text would end at its first NUL.
            "TEXT" => format!("quote(CAST({row}.{} AS BLOB))", quoted(column)),
            _ => format!("quote({row}.{})", quoted(column)),
        };
        Vec::from_iter(self.columns.iter().map(cell)).join(" || ',' || ")
    }

    async fn seal(&self, db: &mut SqliteConnection) -> Result<i64> {
        let select = format!("SELECT CAST({} AS BLOB) FROM {} AS one", self.text_of("one"), quoted(&self.name));
        let rows = query_scalar(AssertSqlSafe(select)).fetch(db);
        rows.try_fold(0, async |seal, row: Vec<u8>| Ok(seal ^ hash(&row))).await
    }
}

/// Makes this connection note its changes.
pub(crate) async fn watch(db: &mut SqliteConnection) -> Result<()> {
    let mut sql = String::from("PRAGMA temp_store = MEMORY; CREATE TEMP TABLE changed (name, text);");
    for (number, table) in Table::all(db).await?.iter().enumerate() {
        let (name, literal) = (quoted(&table.name), table.name.replace('\'', "''"));
        for (event, rows) in [("INSERT", &["NEW"][..]), ("UPDATE", &["OLD", "NEW"]), ("DELETE", &["OLD"])] {
            let values = Vec::from_iter(rows.iter().map(|row| format!("('{literal}', {})", table.text_of(row))));
            sql += &format!(
                "CREATE TEMP TRIGGER note_{event}_{number} AFTER {event} ON main.{name}
                 BEGIN INSERT INTO changed VALUES {}; END;",
                values.join(", ")
            );
        }
    }
    raw_sql(AssertSqlSafe(sql)).execute(db).await.map(drop)
}

/// Brings the seals into step with what this transaction has changed.
pub(crate) async fn fold_in(db: &mut SqliteConnection) -> Result<()> {
    let changed: Vec<(String, Vec<u8>)> =
        query_as("DELETE FROM temp.changed RETURNING name, CAST(text AS BLOB)").fetch_all(&mut *db).await?;
    let mut changes = BTreeMap::<String, i64>::new();
    changed.into_iter().for_each(|(name, row)| *changes.entry(name).or_default() ^= hash(&row));
    for (name, bits) in changes {
        let flip = query("UPDATE seals SET seal = (seal | ?1) & ~(seal & ?1) WHERE name = ?2");
        flip.bind(bits).bind(name).execute(&mut *db).await?;
    }
    Ok(())
}

/// None, in a database from before seals. A seal that is missing is wrong.
pub(crate) async fn discrepancies(db: &mut SqliteConnection) -> Result<Discrepancies> {
    let mut found = Discrepancies::new();
    if query("SELECT 1 FROM sqlite_schema WHERE name = 'seals'").fetch_optional(&mut *db).await?.is_none() {
        return Ok(found);
    }
    for table in Table::all(db).await? {
        let stored = query_scalar("SELECT seal FROM seals WHERE name = ?").bind(&table.name);
        let stored: Option<i64> = stored.fetch_optional(&mut *db).await?;
        let actual = table.seal(db).await?;
        found.insert(table.name, stored.map_or(1, |stored| stored ^ actual));
    }
    Ok(found)
}

/// Seals every table as it is, but for what was wrong with it before.
pub(crate) async fn renew(db: &mut SqliteConnection, kept: &Discrepancies) -> Result<()> {
    for table in Table::all(db).await? {
        let seal = table.seal(db).await? ^ kept.get(&table.name).unwrap_or(&0);
        let upsert = query("INSERT INTO seals (name, seal) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET seal = ?2");
        upsert.bind(&table.name).bind(seal).execute(&mut *db).await?;
    }
    Ok(())
}

fn hash(row: &[u8]) -> i64 {
    xxh3_64(row).cast_signed()
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}
