//! Changing a tournament after it was created. Each change is put on record, removes no result, and
//! schedules only the matches that it affects.

use touchline_store::{Db, Role, Status};

use super::Competition;
use super::entrant::{edition, enter};
use super::tournament::Tournament;
use crate::error::Result;
use crate::error::refusal::Refusal;
use crate::extensions::settings::check_team_advisor;
use crate::roster::found::FoundTeam;
use crate::team_choice::TeamChoice;

#[derive(Clone, Debug)]
pub enum Change {
    Add {
        team: TeamChoice,
    },
    /// By default, the entrant that has the new team's name.
    Replace {
        entrant: Option<String>,
        team: TeamChoice,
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

impl Competition<'_> {
    pub fn amend(&self, name: &str, change: &Change, reason: Option<&str>) -> Result<Tournament> {
        let before = self.tournament(Some(name))?;
        // `apply` gives the amendment's summary.
        let write = |kind: &str, apply: &dyn Fn(&mut Db<'_>, &Tournament) -> Result<String>| {
            self.league.store.write(|db| {
                let tournament = Tournament::with_id(db, before.id)?;
                let summary = apply(db, &tournament)?;
                tournament.put_on_record(db, kind, summary, reason)?;
                self.schedule(db, tournament.id)
            })
        };
        match change {
            Change::Add { team } => {
                let team = self.newcomer(&before, team)?;
                write("add", &|db, tournament| self.add(db, tournament, &team))
            }
            Change::Replace { entrant, team } => {
                let team = self.newcomer(&before, team)?;
                let entrant = entrant.as_ref().unwrap_or(&team.name);
                write("replace", &|db, tournament| self.replace(db, tournament, entrant, &team))
            }
            Change::Disqualify { entrant } => {
                write("disqualify", &|db, tournament| disqualify(db, tournament, entrant))
            }
            Change::Extend { rounds } => {
                self.league.registry().game_for(&before.settings.rules)?;
                write("extend", &|db, tournament| extend(db, tournament, *rounds))
            }
            Change::AcceptMeter => write("meter", &|db, tournament| tournament.accept_meter(db)),
        }
    }

    /// Finds and compiles a team that may join, which takes too long to do in a transaction.
    fn newcomer(&self, tournament: &Tournament, team: &TeamChoice) -> Result<FoundTeam> {
        let (name, settings) = (tournament.name.clone(), &tournament.settings);
        if tournament.ladder {
            return Err(Refusal::FollowsRoster { ladder: name }.into());
        }
        self.league.registry().game_for(&settings.rules)?;
        let team = self.league.roster().find(std::slice::from_ref(team), None)?.remove(0);
        if team.game.name() != settings.rules.game {
            let (game, plays) = (settings.rules.game.clone(), team.game.name());
            return Err(Refusal::NotItsGame { tournament: name, game, team: team.name, plays }.into());
        }
        check_team_advisor(settings.advisor.as_ref(), &team.spec)?;
        team.load(self.league)?;
        Ok(team)
    }

    fn add(&self, db: &mut Db<'_>, tournament: &Tournament, team: &FoundTeam) -> Result<String> {
        if tournament.active().any(|entrant| entrant.key == team.key()) {
            return Err(Refusal::AlreadyEntered { team: team.name.clone(), tournament: tournament.name.clone() }.into());
        }
        let role = if tournament.is_gauntlet() { Role::Challenger } else { Role::League };
        enter(self.league, db, tournament.id, team, role, true)?;
        Ok(format!("{} was added, as {}", team.name, edition(team.version, team.spec.component)))
    }

    fn replace(&self, db: &mut Db<'_>, tournament: &Tournament, entrant: &str, team: &FoundTeam) -> Result<String> {
        let old = tournament.active_entrant(entrant)?;
        let new = edition(team.version, team.spec.component);
        if old.spec == team.spec {
            return Err(Refusal::SameEdition { team: old.name.clone(), edition: new }.into());
        }
        db.set_status(old.id, Status::Replaced)?;
        // It keeps the name, and with it the seeds.
        enter(self.league, db, tournament.id, &team.renamed(&old.name), old.role, true)?;
        Ok(format!("{} went from {} to {new}", old.name, old.edition()))
    }
}

fn disqualify(db: &mut Db<'_>, tournament: &Tournament, entrant: &str) -> Result<String> {
    let entrant = tournament.active_entrant(entrant)?;
    db.set_status(entrant.id, Status::Disqualified)?;
    Ok(format!("{} was disqualified", entrant.name))
}

fn extend(db: &mut Db<'_>, tournament: &Tournament, rounds: u32) -> Result<String> {
    if rounds <= tournament.rounds {
        return Err(Refusal::EnoughRounds { tournament: tournament.name.clone(), rounds: tournament.rounds }.into());
    }
    db.set_rounds(tournament.id, rounds)?;
    Ok(format!("the rounds went from {} to {rounds}", tournament.rounds))
}
