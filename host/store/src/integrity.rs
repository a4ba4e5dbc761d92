//! What the file can say of its own soundness.

use sqlx::{AssertSqlSafe, query, query_as, query_scalar};

use crate::error::Result;
use crate::rows::from_row;
use crate::seals::{self, Discrepancies};
use crate::store::{Db, Millis};

/// No row of these is ever removed, so their ids have no gaps.
const NUMBERED: [&str; 8] =
    ["amendments", "attempts", "entrants", "friendlies", "participants", "roster_changes", "teams", "tournaments"];

#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    #[error("SQLite finds the file damaged: {0}")]
    File(String),
    #[error("the table {parent} has lost rows that {table} refers to")]
    Reference { table: String, parent: String },
    #[error("the table {table} has lost {rows} of its rows")]
    Gap { table: &'static str, rows: i64 },
    #[error("the table {table} is not as Touchline left it")]
    Seal { table: String },
}

/// A table in which a change from outside was accepted.
#[derive(Debug)]
pub struct Seal {
    pub name: String,
    pub resealed_at: Millis,
}
from_row!(Seal { name, resealed_at });

impl Db<'_> {
    pub fn flaws(&mut self) -> Result<Vec<Flaw>> {
        self.run(async |db| {
            let damage: Vec<String> = query_scalar("PRAGMA main.quick_check(5)").fetch_all(&mut *db).await?;
            let mut flaws = Vec::from_iter(damage.into_iter().filter(|said| said != "ok").map(Flaw::File));

            let orphans = query_as("SELECT DISTINCT \"table\", parent FROM pragma_foreign_key_check");
            let orphans = orphans.fetch_all(&mut *db).await?.into_iter();
            flaws.extend(orphans.map(|(table, parent)| Flaw::Reference { table, parent }));
            for table in NUMBERED {
                let lost = AssertSqlSafe(format!("SELECT coalesce(max(id), 0) - count(*) FROM {table}"));
                let rows = query_scalar(lost).fetch_one(&mut *db).await?;
                flaws.extend((rows > 0).then_some(Flaw::Gap { table, rows }));
            }
            flaws.extend(broken(seals::discrepancies(db).await?).map(|table| Flaw::Seal { table }));
            Ok(flaws)
        })
    }

    pub fn resealed(&mut self) -> Result<Vec<Seal>> {
        let select = query_as("SELECT * FROM seals WHERE resealed_at IS NOT NULL ORDER BY name");
        self.run(async |db| select.fetch_all(db).await)
    }

    /// Accepts every table as it now is, and marks those that had been changed.
    pub fn reseal(&mut self, at: Millis) -> Result<()> {
        self.run(async |db| {
            let changed = broken(seals::discrepancies(db).await?);
            seals::renew(db, &Discrepancies::new()).await?;
            for table in changed {
                query("UPDATE seals SET resealed_at = ? WHERE name = ?").bind(at).bind(table).execute(&mut *db).await?;
            }
            Ok(())
        })
    }
}

fn broken(discrepancies: Discrepancies) -> impl Iterator<Item = String> {
    discrepancies.into_iter().filter_map(|(table, bits)| (bits != 0).then_some(table))
}
