//! A standing tournament, whose entrants follow the roster.

use std::collections::{HashMap, HashSet};

use touchline_match::Division;
use touchline_sandbox::Plugin;
use touchline_store::{Db, Role, Status, TournamentRow};

use super::Competition;
use super::challenges::are_challenges_due;
use super::entrant::{Arrival, Entrant, edition, enter};
use super::open::new_row;
use super::summary::Summary;
use super::tournament::Tournament;
use crate::error::Result;
use crate::error::refusal::Refusal;
use crate::formats::placing::{AT_ONCE, PLACES_ABOVE};
use crate::formats::standard::LADDER;
use crate::random::random_seed;
use crate::roster::found::FoundTeam;

/// Uploads wait while fixtures are written, so newcomers come in about this many fixtures at a time.
const FIXTURES_AT_ONCE: usize = 20_000;

/// How a ladder differs from the roster.
struct Changes<'a> {
    leaving: Vec<&'a Entrant>,
    /// Each with the entrant that it was before, if any.
    coming: Vec<(&'a FoundTeam, Option<&'a Entrant>)>,
}

impl Competition<'_> {
    /// Brings the ladder into line with the roster. A version that comes back has its results back too, so
    /// going to and fro buys no new luck.
    pub fn follow_roster(&self, division: Division<'_>) -> Result<Option<Tournament>> {
        let league = self.league;
        loop {
            let (ladder, is_level) = league.store.read(|db| -> Result<_> {
                let teams = self.due(db, division)?;
                let Some(ladder) = self.existing_ladder(db, division)? else { return Ok((None, teams.is_empty())) };
                let is_level = ladder.has_this_meter()
                    && Changes::of(&ladder, &teams).is_empty()
                    && !are_challenges_due(db, &ladder)?;
                Ok((Some(ladder), is_level))
            })?;
            if is_level {
                return Ok(ladder);
            }
            league.check_interrupt()?;
            let (settings, seed) = (self.announced(division)?.settings, random_seed()?);
            league.store.write(|db| {
                let place = self.place(db, division)?;
                let new = TournamentRow {
                    ladder: true,
                    format: LADDER.name.into(),
                    places_above: Some(PLACES_ABOVE),
                    ..new_row(&place.name, &place.plan, &settings, seed)
                };
                let id = match place.row {
                    Some(row) => row.id,
                    None => db.add_tournament(&new)?,
                };
                self.change_entrants(db, id)?;
                self.schedule(db, id)
            })?;
        }
    }

    /// The names of those of a game's ladders from which the team with this key is disqualified.
    pub(crate) fn ladders_barring(&self, game: &Plugin, key: &str) -> Result<Vec<String>> {
        self.league.store.read(|db| {
            let mut names = Vec::new();
            for division in game.about.divisions() {
                let Some(ladder) = self.place(db, division)?.row else { continue };
                names.extend(db.is_disqualified(ladder.id, key)?.then_some(ladder.name));
            }
            Ok(names)
        })
    }

    /// Lets a team that was disqualified come back.
    pub(super) fn reinstate(
        &self,
        db: &mut Db<'_>,
        ladder: &Tournament,
        team: &FoundTeam,
        reason: Option<&str>,
    ) -> Result<()> {
        let is_out = |one: &&Entrant| one.status == Status::Disqualified && one.team_id == team.team_id();
        let Some(first) = ladder.entrants.iter().find(is_out) else {
            return Err(Refusal::FollowsRoster { ladder: ladder.name.clone() }.into());
        };
        ladder.entrants.iter().filter(is_out).try_for_each(|entrant| db.set_status(entrant.id, Status::Replaced))?;
        ladder.put_on_record(db, Summary::Reinstated { team: &first.name }, reason)?;
        self.change_entrants(db, ladder.id)
    }

    fn change_entrants(&self, db: &mut Db<'_>, id: i64) -> Result<()> {
        let ladder = Tournament::with_id(db, id)?;
        let teams = self.due(db, ladder.settings.rules.division())?;
        let Changes { leaving, coming } = Changes::of(&ladder, &teams);
        for entrant in leaving {
            db.set_status(entrant.id, Status::Replaced)?;
            ladder.put_on_record(db, Summary::Left { team: &entrant.name, edition: &entrant.edition() }, None)?;
        }
        // On a ladder that will be large, they come together, or the first of them would all meet each other.
        let is_large = ladder.places_above.is_some_and(|limit| teams.len() > limit as usize);
        let fixtures_each = 2 * ladder.rounds as usize * if is_large { AT_ONCE } else { teams.len() };
        for (team, before) in coming.into_iter().take(FIXTURES_AT_ONCE.div_ceil(fixtures_each.max(1))) {
            match before {
                Some(entrant) => db.set_status(entrant.id, Status::Active)?,
                None => enter(self.league, db, id, team, Role::League, Arrival::Late)?,
            }
            let edition = edition(team.version, team.spec.component);
            ladder.put_on_record(db, Summary::CameIn { team: &team.name, edition: &edition }, None)?;
        }
        if ladder.has_this_meter() { Ok(()) } else { ladder.accept_meter(db, None) }
    }

    /// The roster's teams that belong on a division's ladder.
    fn due(&self, db: &mut Db<'_>, Division { game, mode }: Division<'_>) -> Result<Vec<FoundTeam>> {
        let mut teams = self.league.roster().playing(db, Some(game), None)?;
        teams.retain(|team| team.plays(mode));
        Ok(teams)
    }

    fn existing_ladder(&self, db: &mut Db<'_>, division: Division<'_>) -> Result<Option<Tournament>> {
        self.place(db, division)?.row.map(|row| Tournament::with_id(db, row.id)).transpose()
    }
}

impl<'a> Changes<'a> {
    /// A team that was disqualified stays out, in every version.
    fn of(ladder: &'a Tournament, teams: &'a [FoundTeam]) -> Changes<'a> {
        let out = ladder.entrants.iter().filter(|entrant| entrant.status == Status::Disqualified);
        let out: HashSet<_> = out.map(|entrant| entrant.team_id).collect();
        let due = teams.iter().filter(|team| !out.contains(&team.team_id()));
        let versions: HashSet<_> = due.clone().map(|team| (team.team_id(), team.version)).collect();
        let entered: HashMap<_, _> = ladder.entrants.iter().map(|one| ((one.team_id, one.version), one)).collect();
        let coming = due.map(|team| (team, entered.get(&(team.team_id(), team.version)).copied()));
        Changes {
            leaving: ladder.active().filter(|one| !versions.contains(&(one.team_id, one.version))).collect(),
            coming: coming.filter(|(_, before)| before.is_none_or(|one| one.status != Status::Active)).collect(),
        }
    }

    fn is_empty(&self) -> bool {
        self.leaving.is_empty() && self.coming.is_empty()
    }
}
