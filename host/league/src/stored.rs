//! Values on their way into the database and out of it.

use std::fmt::Display;

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;
use touchline_sandbox::Component;
use touchline_store::{Db, Millis};

use crate::error::Result;
use crate::error::damage::Damage;

/// For what was read from the database, and should always parse.
pub(crate) trait Stored<T> {
    fn stored(self, what: &'static str) -> Result<T>;
}

impl<T, E: Display> Stored<T> for Result<T, E> {
    fn stored(self, what: &'static str) -> Result<T> {
        self.map_err(|error| Damage::Unreadable { what, cause: error.to_string() }.into())
    }
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data with string keys is always JSON")
}

pub(crate) fn now() -> Millis {
    Timestamp::now().as_millisecond()
}

pub(crate) fn timestamp(millis: Millis) -> Result<Timestamp> {
    Timestamp::from_millisecond(millis).stored("a time")
}

/// Something that the organiser has chosen for the database as a whole.
pub(crate) fn preference<T: DeserializeOwned>(db: &mut Db<'_>, name: &str) -> Result<Option<T>> {
    db.preference(name)?.map(|value| serde_json::from_str(&value).stored("a preference")).transpose()
}

pub(crate) fn set_preference(db: &mut Db<'_>, name: &str, value: Option<&impl Serialize>) -> Result<()> {
    Ok(db.set_preference(name, value.map(json).as_deref())?)
}

/// Code that is large enough to be an interpreter is kept once, for all the teams that are attached to it.
pub(crate) fn keep_component(db: &mut Db<'_>, component: &Component) -> Result<()> {
    const WORTH_SHARING: usize = 128 << 10;
    let (hash, bytes, (code, code_hash)) = (component.hash().to_string(), component.bytes(), component.code());
    if code.len() < WORTH_SHARING || code.len() == bytes.len() {
        return Ok(db.keep_component(&hash, None, bytes)?);
    }
    db.keep_component(&code_hash.to_string(), None, code)?;
    Ok(db.keep_component(&hash, Some(&code_hash.to_string()), &bytes[code.len()..])?)
}

/// Everything that `page` gives, each time from after the last id. It ends at the first error.
pub(crate) fn paged<T>(
    id: fn(&T) -> i64,
    mut page: impl FnMut(i64) -> Result<Vec<T>>,
) -> impl Iterator<Item = Result<T>> {
    let mut after = Some(0);
    let pages = std::iter::from_fn(move || match page(after.take()?) {
        Ok(rows) => {
            after = rows.last().map(id);
            Some(rows.into_iter().map(Ok).collect())
        }
        Err(error) => Some(vec![Err(error)]),
    });
    pages.flatten()
}
