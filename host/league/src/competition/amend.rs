//! Changing a tournament after it was created. Each change is put on record, removes no result, and
//! schedules only the matches that it affects.

use touchline_store::{Db, Role, Status};

use super::Competition;
use super::entrant::{Arrival, edition, enter};
use super::fixtures::{check_rounds, check_size};
use super::plan::rounds_for;
use super::schedule::Question;
use super::summary::Summary;
use super::tournament::Tournament;
use crate::error::Result;
use crate::error::refusal::Refusal;
use crate::extensions::settings::check_team_advisor;
use crate::formats::Format;
use crate::formats::field::Field;
use crate::league::League;
use crate::roster::found::FoundTeam;
use crate::team_choice::TeamChoice;

#[derive(Clone, Debug)]
pub enum Change {
    /// On a ladder, only one that was disqualified.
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

/// One amendment, in its transaction.
struct Amending<'a, 'db> {
    league: &'a League,
    format: &'a dyn Format,
    db: &'a mut Db<'db>,
    tournament: &'a Tournament,
    reason: Option<&'a str>,
}

impl Competition<'_> {
    pub fn amend(&self, name: &str, change: &Change, reason: Option<&str>) -> Result<Tournament> {
        let before = self.tournament(Some(name))?;
        before.check_not_archived()?;
        let format = self.league.format(&before.format)?;
        check_fair(&before, format, change)?;
        let write = |apply: &dyn Fn(&mut Amending<'_, '_>) -> Result<()>| {
            self.league.store.write(|db| {
                let tournament = Tournament::with_id(db, before.id)?;
                // It may have ended meanwhile.
                check_fair(&tournament, format, change)?;
                apply(&mut Amending { league: self.league, format, db, tournament: &tournament, reason })?;
                self.schedule(db, tournament.id)
            })
        };
        match change {
            Change::Add { team } if before.ladder => {
                let team = self.newcomer(&before, team)?;
                write(&|amending| self.reinstate(amending.db, amending.tournament, &team, reason))
            }
            Change::Add { team } => {
                let team = self.newcomer(&before, team)?;
                write(&|amending| amending.add(&team))
            }
            Change::Replace { .. } if before.ladder => Err(Refusal::FollowsRoster { ladder: before.name }.into()),
            Change::Replace { entrant, team } => {
                let team = self.newcomer(&before, team)?;
                write(&|amending| amending.replace(entrant.as_ref().unwrap_or(&team.name), &team))
            }
            Change::Disqualify { entrant } => write(&|amending| amending.disqualify(entrant)),
            Change::Extend { rounds } => {
                self.league.registry().game_for(&before.settings.rules)?;
                write(&|amending| amending.extend(*rounds))
            }
            Change::AcceptMeter => write(&|amending| amending.tournament.accept_meter(amending.db, reason)),
        }
    }

    /// Finds and compiles a team that may join, which takes too long to do in a transaction.
    fn newcomer(&self, tournament: &Tournament, team: &TeamChoice) -> Result<FoundTeam> {
        let (name, settings, teams) = (tournament.name.clone(), &tournament.settings, std::slice::from_ref(team));
        self.league.registry().game_for(&settings.rules)?;
        if self.league.roster().may_have(team) {
            self.league.people().check_arrived_by(None)?;
        }
        let team = self.league.roster().find(teams, None)?.remove(0);
        if team.game.name() != settings.rules.game {
            let (game, plays) = (settings.rules.game.clone(), team.game.name());
            return Err(Refusal::NotItsGame { tournament: name, game, team: team.name, plays }.into());
        }
        team.check_plays(settings.rules.mode.as_deref())?;
        check_team_advisor(settings.advisor.as_ref(), &team.spec)?;
        team.load(self.league)?;
        Ok(team)
    }
}

fn check_fair(tournament: &Tournament, format: &dyn Format, change: &Change) -> Result<()> {
    let reason = match change {
        Change::Add { .. } if format.reads_results() => "everybody's opponents follow from who was in it at the start",
        Change::Replace { .. } if format.reads_results() => {
            "other teams' opponents followed from the results of the version that was entered"
        }
        Change::Extend { .. } if format.is_knockout() => "longer ties would overturn those that have been decided",
        Change::Disqualify { .. } if format.is_knockout() && tournament.is_finished() => {
            "it is over, and the teams that were put out cannot have their places back"
        }
        _ => return Ok(()),
    };
    Err(Refusal::Unfair { tournament: tournament.name.clone(), format: tournament.format_in_words(), reason }.into())
}

impl Amending<'_, '_> {
    fn add(&mut self, team: &FoundTeam) -> Result<()> {
        let tournament = self.tournament;
        if tournament.active().any(|entrant| entrant.key == team.key()) {
            return Err(Refusal::AlreadyEntered { team: team.name.clone(), tournament: tournament.name.clone() }.into());
        }
        let role = if tournament.is_gauntlet() { Role::Challenger } else { Role::League };
        enter(self.league, self.db, tournament.id, team, role, Arrival::Late)?;
        self.record(Summary::Added { team: &team.name, edition: &edition(team.version, team.spec.component) })
    }

    fn replace(&mut self, entrant: &str, team: &FoundTeam) -> Result<()> {
        let old = self.tournament.active_entrant(entrant)?;
        let new = edition(team.version, team.spec.component);
        if old.spec == team.spec {
            return Err(Refusal::SameEdition { team: old.name.clone(), edition: new }.into());
        }
        self.db.set_status(old.id, Status::Replaced)?;
        // It keeps the name, and with it the seeds.
        enter(self.league, self.db, self.tournament.id, &team.renamed(&old.name), old.role, Arrival::Late)?;
        self.record(Summary::Replaced { team: &old.name, old: &old.edition(), new: &new })
    }

    fn disqualify(&mut self, entrant: &str) -> Result<()> {
        let entrant = self.tournament.active_entrant(entrant)?;
        self.db.set_status(entrant.id, Status::Disqualified)?;
        if self.format.reads_results() {
            let round = self.db.last_round(self.tournament.id)?;
            self.db.set_left_in(entrant.id, round)?;
        }
        self.record(Summary::Disqualified { team: &entrant.name })
    }

    fn extend(&mut self, new: u32) -> Result<()> {
        let Tournament { id, name, rounds: old, settings, .. } = self.tournament;
        check_rounds(self.format, new)?;
        let new = rounds_for(&settings.from, new);
        if new <= *old {
            return Err(Refusal::EnoughRounds { tournament: name.clone(), rounds: *old }.into());
        }
        let field = Question::of(self.db, self.tournament, self.format)?.field;
        check_size(self.format.planned_matches(&Field { rounds: new, ..field }))?;
        self.db.set_rounds(*id, new)?;
        self.record(Summary::Extended { old: *old, new })
    }

    fn record(&mut self, summary: Summary<'_>) -> Result<()> {
        self.tournament.put_on_record(self.db, summary, self.reason)
    }
}
