//! Whether the database is whole: what a tournament rests on, and playing it again cannot show.

use std::collections::{HashMap, HashSet};

use touchline_sandbox::ComponentHash;
use touchline_store::{Db, Outcome};

use super::Disputes;
use super::findings::{Finding, Resealed, Verification};
use crate::error::Result;
use crate::error::damage::Damage;
use crate::name::key;
use crate::stored::{now, timestamp};

impl Disputes<'_> {
    /// Accepts whatever has been changed in the database from outside. Every later verification says so.
    pub fn reseal(&self) -> Result<()> {
        Ok(self.league.store.write(|db| db.reseal(now()))?)
    }

    /// `checked` has the components that are known to be sound, or have been reported.
    pub(super) fn check_records(&self, checked: &HashSet<String>, found: &mut Verification) -> Result<()> {
        self.league.store.read(|db| {
            let mut flaws = Vec::from_iter(db.flaws()?.iter().map(ToString::to_string));
            check_components(db, checked, &mut flaws)?;
            check_receipts(db, &mut flaws)?;
            let lost = db.versions_never_played()?.into_iter();
            flaws.extend(
                lost.map(|one| format!("the roster's history has lost version {} of {}", one.number, one.name)),
            );
            found.differences.extend(flaws.into_iter().map(|flaw| Finding::general(&[], flaw)));
            for seal in db.resealed()? {
                found.resealed.push(Resealed { table: seal.name, at: timestamp(seal.resealed_at)? });
            }
            Ok(())
        })
    }
}

fn check_components(db: &mut Db<'_>, checked: &HashSet<String>, flaws: &mut Vec<String>) -> Result<()> {
    for hash in db.component_hashes()?.into_iter().filter(|hash| !checked.contains(hash)) {
        if !has_hash(db.component(&hash)?, Some(&hash)) {
            flaws.push(format!("the bytes of component {hash:.12} are not the ones that were stored"));
        }
    }
    Ok(())
}

/// These hold of a database from before seals too.
fn check_receipts(db: &mut Db<'_>, flaws: &mut Vec<String>) -> Result<()> {
    let mut accepted = HashMap::<String, Vec<(u32, String)>>::new();
    for row in db.attempts(None, u32::MAX)? {
        if row.outcome == Some(Outcome::Waiting) && !has_hash(db.upload_bytes(row.id)?, row.sha256.as_ref()) {
            flaws.push(Damage::UploadChanged { receipt: row.receipt.clone() }.to_string());
        }
        if let Some(version) = row.version {
            accepted.entry(key(&row.team)).or_default().push((version, row.receipt));
        }
    }
    for team in db.owned_teams(None)?.into_iter().filter(|team| !accepted.contains_key(&key(&team.name))) {
        flaws.push(format!("{} was uploaded, and its receipt is lost", team.name));
    }
    let mut lost = Vec::new();
    for (team, receipts) in accepted {
        let versions = db.versions(&team)?;
        lost.extend(receipts.into_iter().filter(|(number, _)| versions.iter().all(|one| one.number != *number)));
    }
    lost.sort();
    flaws.extend(lost.iter().map(|(_, receipt)| format!("the version that the upload {receipt} made is lost")));
    Ok(())
}

fn has_hash(bytes: Option<Vec<u8>>, hash: Option<&String>) -> bool {
    bytes.zip(hash).is_some_and(|(bytes, hash)| ComponentHash::of(&bytes).to_string() == *hash)
}
