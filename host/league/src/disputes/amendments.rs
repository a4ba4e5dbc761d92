//! Whether a tournament's amendments, taken in order, lead to the entrants and the rounds that it has.

use std::collections::HashMap;

use touchline_store::Status::{self, Active, Disqualified, Replaced};

use super::findings::Finding;
use crate::competition::entrant::Entrant;
use crate::competition::summary::Summary;
use crate::competition::tournament::Tournament;

/// What an amendment could mean. Entrants are known by their places, and have no status until they are entered.
struct Meaning {
    entrant: usize,
    from: Option<Status>,
    to: Status,
    /// Who is entered in its stead.
    successor: Option<usize>,
}

pub(super) fn check_amendments(tournament: &Tournament, findings: &mut Vec<Finding>) {
    let (entrants, meanings) = (&tournament.entrants, meanings(&tournament.entrants));
    let mut statuses = Vec::from_iter(entrants.iter().map(|entrant| (!entrant.late).then_some(Active)));
    let mut rounds = tournament.first_rounds;
    for amendment in tournament.amendments.iter().filter(|amendment| !["meter", "worker"].contains(&&*amendment.kind)) {
        let summary = &amendment.summary;
        let extended = summary.rsplit(' ').next().and_then(|last| last.parse().ok());
        if let Some(new) = extended.filter(|&new| Summary::Extended { old: rounds, new }.to_string() == *summary) {
            rounds = new;
            continue;
        }
        let possible = meanings.get(summary).into_iter().flatten().filter(|one| statuses[one.entrant] == one.from);
        // Every disqualified version of a team is reinstated together.
        let meant = Vec::from_iter(possible.take(if amendment.kind == "reinstate" { usize::MAX } else { 1 }));
        if meant.is_empty() {
            findings.push(Finding::general(&[], format!("the amendment {summary:?} does not fit the entrants")));
        }
        for meaning in meant {
            statuses[meaning.entrant] = Some(meaning.to);
            meaning.successor.into_iter().for_each(|successor| statuses[successor] = Some(Active));
        }
    }

    for (entrant, _) in entrants.iter().zip(statuses).filter(|(entrant, status)| *status != Some(entrant.status)) {
        let fact = if entrant.status == Active { "its matches count" } else { "its matches do not count" };
        findings.push(Finding::general(&[&entrant.name], format!("{fact}, and no amendment says why")));
    }
    if rounds != tournament.rounds {
        findings.push(Finding::general(&[], format!("it has {} rounds, and no amendment says why", tournament.rounds)));
    }
}

/// By summary. `entrants` are in order of name, and then of entry.
fn meanings(entrants: &[Entrant]) -> HashMap<String, Vec<Meaning>> {
    let mut meanings = HashMap::<String, Vec<Meaning>>::new();
    for (at, entrant) in entrants.iter().enumerate() {
        let (team, edition) = (&*entrant.name, &*entrant.edition());
        let mut add = |summary: Summary<'_>, from, to, successor| {
            meanings.entry(summary.to_string()).or_default().push(Meaning { entrant: at, from, to, successor });
        };
        add(Summary::Added { team, edition }, None, Active, None);
        add(Summary::CameIn { team, edition }, None, Active, None);
        add(Summary::CameIn { team, edition }, Some(Replaced), Active, None);
        add(Summary::Left { team, edition }, Some(Active), Replaced, None);
        add(Summary::Disqualified { team }, Some(Active), Disqualified, None);
        add(Summary::Reinstated { team }, Some(Disqualified), Replaced, None);
        if let Some(next) = entrants.get(at + 1).filter(|next| next.key == entrant.key) {
            add(Summary::Replaced { team, old: edition, new: &next.edition() }, Some(Active), Replaced, Some(at + 1));
        }
    }
    meanings
}
