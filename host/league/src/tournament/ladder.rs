//! A standing tournament, whose entrants follow the roster.

use std::collections::HashSet;

use touchline_match::Game;
use touchline_store::{AmendmentRow, Db};

use super::{Entry, Plan, Tournament};
use crate::league::now;
use crate::{Choices, Contender, Error, League, Name, Result, Role, Status};

/// The ladders of a league, one for each game. Each is created when its game first has a team.
#[derive(Clone, Debug)]
pub struct Ladders {
    /// Football's. The others add their game's name to it.
    pub name: String,
    pub rounds: Option<u32>,
    /// For football; other games have their usual length of match, and no ball algorithms.
    pub choices: Choices,
}

impl Ladders {
    pub fn name_for(&self, game: Game) -> String {
        if game == Game::Football { self.name.clone() } else { format!("{}-{game}", self.name) }
    }

    /// Fails if they cannot be created, or exist with other settings.
    pub fn check(&self, league: &League) -> Result<()> {
        Game::ALL.into_iter().try_for_each(|game| league.ladder(self, game).map(drop))
    }

    fn plan(&self, game: Game) -> Plan {
        Plan { rounds: self.rounds, choices: self.choices.clone().for_game(game), ..Plan::default() }
    }
}

impl League {
    /// The game's ladder, if it exists and is as asked for.
    pub fn ladder(&self, ladders: &Ladders, game: Game) -> Result<Option<Tournament>> {
        self.store.read(|db| existing(db, ladders, game))
    }

    /// Brings the ladder into line with the roster. A version that comes back has its results back too, so
    /// going to and fro buys no new luck.
    pub fn follow_roster(&self, ladders: &Ladders, game: Game) -> Result<Option<Tournament>> {
        let (ladder, teams) =
            self.store.read(|db| Ok::<_, Error>((existing(db, ladders, game)?, playing(db, game)?)))?;
        if ladder.as_ref().map_or(teams.is_empty(), |ladder| ladder.has_this_meter() && ladder.is_level_with(&teams)) {
            return Ok(ladder);
        }
        let (name, plan) = (Name::new(&ladders.name_for(game))?, ladders.plan(game));
        let settings = self.completed(&plan.choices, game)?.settings(game)?;
        self.store.write(|db| {
            let ladder = match existing(db, ladders, game)? {
                Some(ladder) => ladder,
                None => self.create(db, &name, &plan, &settings, &[], true)?,
            };
            let teams = playing(db, game)?;
            self.change_entrants(db, &ladder, &teams)?;
            let mut scheduled = HashSet::new();
            db.for_each_pairing(ladder.id, |pairing| _ = scheduled.insert(pairing.ids))?;
            let is_scheduled = |a: i64, b: i64| scheduled.contains(&[a.min(b), a.max(b)]);
            Tournament::schedule(db, ladder.id, |a, b, _| !is_scheduled(a.id, b.id)).map(Some)
        })
    }

    fn change_entrants(&self, db: &mut Db<'_>, ladder: &Tournament, teams: &[Contender]) -> Result<()> {
        let mut changes = Vec::new();
        for entry in ladder.active().filter(|entry| !teams.iter().any(|team| entry.is(team))) {
            db.set_status(entry.id, Status::Replaced)?;
            changes.push(("replace", format!("{} left, as {}", entry.name, entry.edition())));
        }
        for team in teams {
            match ladder.entrants.iter().find(|entry| entry.is(team)) {
                Some(entry) if entry.status == Status::Replaced => db.set_status(entry.id, Status::Active)?,
                Some(_) => continue,
                None => _ = self.enter(db, ladder.id, team, Role::League, true)?,
            }
            changes.push((
                "add",
                format!("{} came in, as {}", team.name, super::edition(team.version, team.entrant.component)),
            ));
        }
        if !ladder.has_this_meter() {
            changes.push(("meter", ladder.accept_meter(db)?));
        }
        for (kind, summary) in changes {
            db.add_amendment(ladder.id, &AmendmentRow { kind: kind.into(), summary, reason: None, made_at: now() })?;
        }
        Ok(())
    }
}

impl Tournament {
    /// A version that was disqualified stays out.
    fn is_level_with(&self, teams: &[Contender]) -> bool {
        let is_settled = |team| self.entrants.iter().any(|entry| entry.is(team) && entry.status != Status::Replaced);
        teams.iter().all(is_settled) && self.active().all(|entry| teams.iter().any(|team| entry.is(team)))
    }
}

impl Entry {
    fn is(&self, team: &Contender) -> bool {
        self.team_id == team.team_id() && self.version == team.version
    }
}

fn playing(db: &mut Db<'_>, game: Game) -> Result<Vec<Contender>> {
    let roster = db.roster(None)?;
    roster
        .iter()
        .filter(|row| row.active && row.version.game == game.name())
        .map(|row| Contender::submitted(&row.version))
        .collect()
}

fn existing(db: &mut Db<'_>, ladders: &Ladders, game: Game) -> Result<Option<Tournament>> {
    let Some(row) = db.tournament(&Name::new(&ladders.name_for(game))?.key())? else { return Ok(None) };
    let ladder = Tournament::read(db, row)?;
    let mut differences = super::open::setting_differences(&ladder, &Plan { game: Some(game), ..ladders.plan(game) });
    if !ladder.ladder {
        differences = vec!["it is an ordinary tournament".into()];
    }
    if differences.is_empty() {
        return Ok(Some(ladder));
    }
    let (name, differences) = (ladder.name, differences.join("; "));
    Err(Error::Refused(format!("{name} cannot be this ladder: {differences}\n  help: --ladder NAME starts a new one")))
}
