//! What a class list adds. It may be given again, grown or exported another way, and adds nobody twice.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use touchline_store::{Db, ParticipantRow};
use utoipa::ToSchema;

use super::People;
use super::class_list::{ClassList, Listed};
use super::participants::Participant;
use super::tokens::{Issued, add};
use crate::error::Result;
use crate::name::key;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Add,
    /// They are a participant already, and keep their token.
    Keep,
    Skip,
}

/// What becomes of one row.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ImportRow {
    pub line: usize,
    pub name: String,
    #[schema(required)]
    pub reference: Option<String>,
    pub action: Action,
    /// Why, where that is not plain.
    #[schema(required)]
    pub note: Option<String>,
    /// Who it is, or whom it clashes with.
    #[serde(skip)]
    participant: Option<i64>,
}

/// A participant whom a row added, kept or clashed with.
#[derive(Debug, Serialize, ToSchema)]
pub struct Imported {
    #[serde(flatten)]
    pub issued: Issued,
    pub action: Action,
    #[schema(required)]
    pub note: Option<String>,
}

/// The participants, by what a row can have in common with one.
struct Known<'a> {
    by_reference: HashMap<String, Vec<&'a ParticipantRow>>,
    by_name: HashMap<String, Vec<&'a ParticipantRow>>,
    by_key: HashMap<&'a str, &'a ParticipantRow>,
}

impl People<'_> {
    /// Changes nothing.
    pub fn preview_import(&self, list: &ClassList) -> Result<Vec<ImportRow>> {
        Ok(plan(list, &self.league.store.read_if_any(|db| db.participants())?))
    }

    pub fn import(&self, list: &ClassList) -> Result<(Vec<ImportRow>, Vec<Imported>)> {
        self.league.store.write(|db| {
            let (rows, mut imported) = (plan(list, &db.participants()?), Vec::new());
            for (row, listed) in rows.iter().zip(&list.0) {
                let issued = match row.participant {
                    None if row.action == Action::Add => add(db, &listed.person, false)?,
                    None => continue,
                    Some(id) => Issued { participant: kept(db, id, row, listed)?, token: None },
                };
                imported.push(Imported { issued, action: row.action, note: row.note.clone() });
            }
            Ok((rows, imported))
        })
    }
}

/// Somebody who had no reference gains the list's.
fn kept(db: &mut Db<'_>, id: i64, row: &ImportRow, listed: &Listed) -> Result<Participant> {
    let mut known = super::participants::row(db, id)?;
    if row.action == Action::Keep && known.reference.is_none() && row.reference.is_some() {
        (known.reference, known.key) = (row.reference.clone(), listed.person.key());
        db.update_participant(&known)?;
    }
    Participant::read(db, known)
}

fn plan(list: &ClassList, participants: &[ParticipantRow]) -> Vec<ImportRow> {
    let known = Known::new(participants);
    let people = || list.0.iter().filter(|listed| listed.skipped.is_none());
    let certain: HashSet<i64> = people().filter_map(|listed| known.certainly(listed)).map(|one| one.id).collect();
    let mut namesakes = HashMap::<String, u32>::new();
    for listed in people().filter(|listed| known.certainly(listed).is_none()) {
        *namesakes.entry(words(&listed.person.name)).or_default() += 1;
    }
    let row = |listed: &Listed| {
        let (action, who, note) = match (&listed.skipped, known.certainly(listed)) {
            (Some(why), _) => (Action::Skip, None, Some(why.clone())),
            (None, Some(same)) => (Action::Keep, Some(same), None),
            (None, None) => known.judge(listed, &certain, namesakes[&words(&listed.person.name)]),
        };
        let (name, reference) = (listed.person.name.clone(), listed.person.reference.clone());
        ImportRow { line: listed.line, name, reference, action, note, participant: who.map(|one| one.id) }
    };
    list.0.iter().map(row).collect()
}

impl<'a> Known<'a> {
    fn new(participants: &'a [ParticipantRow]) -> Known<'a> {
        let by_key = participants.iter().map(|one| (one.key.as_str(), one)).collect();
        let mut known = Known { by_reference: HashMap::new(), by_name: HashMap::new(), by_key };
        for one in participants {
            known.by_name.entry(words(&one.name)).or_default().push(one);
            if let Some(reference) = &one.reference {
                known.by_reference.entry(without_zeros(reference)).or_default().push(one);
            }
        }
        known
    }

    /// The one who has a reference of the row's, and no other name. A number alone may be somebody else's, from
    /// another class.
    fn certainly(&self, listed: &Listed) -> Option<&'a ParticipantRow> {
        let sharing = listed.references.iter().filter_map(|one| self.by_reference.get(&without_zeros(one))).flatten();
        let is_same = |one: &&ParticipantRow| {
            let is_nameless = |name: &str| listed.references.iter().any(|reference| key(reference) == key(name));
            words(&one.name) == words(&listed.person.name) || is_nameless(&one.name) || is_nameless(&listed.person.name)
        };
        let exactly = || self.by_key.get(&*listed.person.key()).copied().filter(is_same);
        exactly().or_else(|| sharing.copied().find(is_same))
    }

    /// For a row that is nobody for certain. `namesakes` counts such rows with its name.
    fn judge(
        &self,
        listed: &Listed,
        certain: &HashSet<i64>,
        namesakes: u32,
    ) -> (Action, Option<&'a ParticipantRow>, Option<String>) {
        let person = &listed.person;
        if let Some(&holder) = self.by_key.get(&*person.key()) {
            let note = format!(
                "{} is {}'s already: rename them if this is the same person, or else give this one another reference",
                person.reference.as_ref().unwrap_or(&person.name),
                holder.name
            );
            return (Action::Skip, Some(holder), Some(note));
        }
        let same_name = self.by_name.get(&words(&person.name)).into_iter().flatten().copied();
        let same_name = Vec::from_iter(same_name.filter(|one| !certain.contains(&one.id)));
        let is_told_apart = |one: &&ParticipantRow| {
            one.reference.as_deref().zip(person.reference.as_deref()).is_some_and(|(a, b)| kind(a) == kind(b))
        };
        match Vec::from_iter(same_name.iter().copied().filter(|one| !is_told_apart(one)))[..] {
            [] => (Action::Add, None, same_name.first().map(|_| "another participant has this name too".into())),
            [same] if namesakes == 1 => (Action::Keep, Some(same), Some("they are known by their name".into())),
            [first, ..] => {
                let note = "several people have this name: add this one singly, or give them this reference";
                (Action::Skip, Some(first), Some(note.into()))
            }
        }
    }
}

/// The same for "Alpha, Sample" as for "Sample Alpha".
fn words(name: &str) -> String {
    let key = key(name).replace('’', "'");
    let mut words = Vec::from_iter(key.split([' ', ',']).filter(|word| !word.is_empty()));
    words.sort_unstable();
    words.join(" ")
}

/// A spreadsheet turns 007 into 7, and some programs turn that into 7.0.
fn without_zeros(reference: &str) -> String {
    key(reference).trim_start_matches('0').trim_end_matches(".0").into()
}

/// Two references that differ show two people only if they are of one kind: addresses, numbers or neither.
fn kind(reference: &str) -> (bool, bool) {
    (reference.contains('@'), reference.chars().all(|one| one.is_ascii_digit()))
}
