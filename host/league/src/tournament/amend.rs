//! Changing a tournament after it was created. Each change is put on record, removes no result, and
//! schedules only the matches that it affects.

use touchline_store::{AmendmentRow, Db};

use super::{Entry, Tournament, edition};
use crate::error::suggestion;
use crate::league::now;
use crate::name::key;
use crate::{Contender, Error, League, Result, Role, Status, TeamRef};

#[derive(Clone, Debug)]
pub enum Change {
    Add {
        team: TeamRef,
    },
    /// By default, the entrant that has the new team's name.
    Replace {
        entrant: Option<String>,
        team: TeamRef,
    },
    Disqualify {
        entrant: String,
    },
    Extend {
        rounds: u32,
    },
    /// Lets the unplayed matches be played under this machine's meter.
    AcceptMeter,
}

impl League {
    pub fn amend(&self, name: &str, change: &Change, reason: Option<&str>) -> Result<Tournament> {
        let Tournament { settings, ladder, .. } = self.tournament(Some(name))?;
        if ladder && matches!(change, Change::Add { .. } | Change::Replace { .. }) {
            return Err(Error::Refused(format!(
                "{name} is a ladder, and follows the roster\n  help: `touchline submit` changes that"
            )));
        }
        let game = settings.rules.game;
        let find = |team: &TeamRef| {
            let contender = self.contenders(std::slice::from_ref(team), None)?.remove(0);
            if contender.game != game {
                return Err(Error::Refused(format!(
                    "{name} is {game}, but {} plays {}",
                    contender.name, contender.game
                )));
            }
            settings.check_advisor(&contender.entrant)?;
            self.load_contender(&contender).map(|_| contender)
        };
        let write = |kind: &str, apply: &dyn Fn(&mut Db<'_>, &Tournament) -> Result<String>| {
            self.store.write(|db| {
                let before = Tournament::named(db, Some(name))?;
                let summary = apply(db, &before)?;
                let reason = reason.map(Into::into);
                db.add_amendment(before.id, &AmendmentRow { kind: kind.into(), summary, reason, made_at: now() })?;
                let newest = before.entrants.iter().map(|entry| entry.id).max().unwrap_or(0);
                Tournament::schedule(db, before.id, |a, b, round| round > before.rounds || a.id.max(b.id) > newest)
            })
        };

        match change {
            Change::Add { team } => {
                let team = find(team)?;
                write("add", &|db, tournament| self.add(db, tournament, &team))
            }
            Change::Replace { entrant, team } => {
                let team = find(team)?;
                let entrant = entrant.as_ref().unwrap_or(&team.name);
                write("replace", &|db, tournament| self.replace(db, tournament, entrant, &team))
            }
            Change::Disqualify { entrant } => write("disqualify", &|db, tournament| {
                let entry = tournament.active_entry(entrant)?;
                db.set_status(entry.id, Status::Disqualified)?;
                Ok(format!("{} was disqualified", entry.name))
            }),
            Change::Extend { rounds } => write("extend", &|db, tournament| {
                if *rounds <= tournament.rounds {
                    let help =
                        format!("--rounds is the new total; `touchline tournament run {name:?}` plays what is left");
                    return Err(Error::Refused(format!(
                        "{name} has {} rounds already\n  help: {help}",
                        tournament.rounds
                    )));
                }
                db.set_rounds(tournament.id, *rounds)?;
                Ok(format!("the rounds went from {} to {rounds}", tournament.rounds))
            }),
            Change::AcceptMeter => write("meter", &|db, tournament| tournament.accept_meter(db)),
        }
    }

    fn add(&self, db: &mut Db<'_>, tournament: &Tournament, team: &Contender) -> Result<String> {
        if tournament.active().any(|entry| entry.key == team.key()) {
            return Err(Error::Refused(format!(
                "{} is in {name} already\n  help: `touchline tournament replace` changes its version, \
                 and `touchline tournament run {name:?}` plays what is left",
                team.name,
                name = tournament.name,
            )));
        }
        let role = if tournament.is_gauntlet() { Role::Challenger } else { Role::League };
        self.enter(db, tournament.id, team, role, true)?;
        Ok(format!("{} was added, as {}", team.name, edition(team.version, team.entrant.component)))
    }

    fn replace(&self, db: &mut Db<'_>, tournament: &Tournament, entrant: &str, team: &Contender) -> Result<String> {
        let old = tournament.active_entry(entrant)?;
        let new = edition(team.version, team.entrant.component);
        if old.entrant == team.entrant {
            return Err(Error::Refused(format!("{} plays as {new} already", old.name)));
        }
        db.set_status(old.id, Status::Replaced)?;
        // It keeps the name, and with it the seeds.
        self.enter(db, tournament.id, &team.renamed(&old.name), old.role, true)?;
        Ok(format!("{} went from {} to {new}", old.name, old.edition()))
    }
}

impl Tournament {
    pub(crate) fn active_entry(&self, name: &str) -> Result<&Entry> {
        let key = key(name);
        self.active().find(|entry| entry.key == key).ok_or_else(|| {
            let listing = format!("`touchline tournament show {:?}` lists who is", self.name);
            let help = suggestion(name, self.active().map(|entry| entry.name.as_str()), &listing);
            Error::NotFound(format!("{name:?} is not playing in {}{help}", self.name))
        })
    }

    /// Gives the amendment's summary.
    pub(super) fn accept_meter(&self, db: &mut Db<'_>) -> Result<String> {
        let meter = touchline_sandbox::meter();
        db.set_meter(self.id, &meter)?;
        Ok(format!("the meter went from ({}) to ({meter})", self.meter))
    }
}
