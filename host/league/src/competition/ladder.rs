//! A standing tournament, whose entrants follow the roster.

use touchline_match::Options;
use touchline_sandbox::Plugin;
use touchline_store::{Db, Role, Status, TournamentRow};

use super::Competition;
use super::entrant::{Entrant, edition, enter};
use super::open::new_row;
use super::plan::Plan;
use super::tournament::Tournament;
use crate::error::Result;
use crate::error::difference::Difference;
use crate::error::refusal::Refusal;
use crate::formats::standard::LADDER;
use crate::name::Name;
use crate::random::random_seed;
use crate::roster::found::FoundTeam;
use crate::settings::Choices;

/// The ladders of a league, one for each game. Each is created when its game first has a team.
#[derive(Clone, Debug)]
pub struct Ladders {
    /// The first game's. The others add their game's name to it.
    pub name: String,
    pub rounds: Option<u32>,
    /// The ticks and the options are for the first game alone, and a mode or a version of the rules is for
    /// the games that have it.
    pub choices: Choices,
}

impl Competition<'_> {
    pub fn ladder_name(&self, ladders: &Ladders, game: &str) -> String {
        if self.is_first(game) { ladders.name.clone() } else { format!("{}-{game}", ladders.name) }
    }

    /// Fails if they cannot be created, or exist with other settings.
    pub fn check_ladders(&self, ladders: &Ladders) -> Result<()> {
        self.league.registry().games().iter().try_for_each(|plugin| {
            self.ladder_plan(ladders, plugin).choices.settings(plugin)?;
            self.ladder(ladders, plugin.name()).map(drop)
        })
    }

    /// The game's ladder, if it exists and is as asked for.
    pub fn ladder(&self, ladders: &Ladders, game: &str) -> Result<Option<Tournament>> {
        let plugin = self.league.registry().game(game)?;
        self.league.store.read(|db| self.existing_ladder(db, ladders, plugin))
    }

    /// How the game's ladder plays, or will once it has a team.
    pub fn ladder_choices(&self, ladders: &Ladders, game: &str) -> Result<Choices> {
        Ok(match self.ladder(ladders, game)? {
            Some(ladder) => ladder.settings.choices(),
            None => self.ladder_plan(ladders, self.league.registry().game(game)?).choices,
        })
    }

    /// Brings the ladder into line with the roster. A version that comes back has its results back too, so
    /// going to and fro buys no new luck.
    pub fn follow_roster(&self, ladders: &Ladders, game: &str) -> Result<Option<Tournament>> {
        let (league, plugin) = (self.league, self.league.registry().game(game)?);
        let look = |db: &mut Db<'_>| -> Result<_> {
            Ok((self.existing_ladder(db, ladders, plugin)?, league.roster().playing(db, Some(game), None)?))
        };
        let (ladder, teams) = league.store.read(look)?;
        if ladder.as_ref().map_or(teams.is_empty(), |ladder| ladder.has_this_meter() && is_level(ladder, &teams)) {
            return Ok(ladder);
        }
        let (name, plan) = (Name::new(&self.ladder_name(ladders, game))?, self.ladder_plan(ladders, plugin));
        let row = new_row(&name, &plan, &plan.choices.new_settings(league, plugin)?, random_seed()?);
        let row = TournamentRow { ladder: true, format: LADDER.name.into(), ..row };
        league.store.write(|db| {
            let (ladder, teams) = look(db)?;
            let ladder = match ladder {
                Some(ladder) => ladder,
                None => db.add_tournament(&row).map(|id| Tournament::with_id(db, id))??,
            };
            self.change_entrants(db, &ladder, &teams)?;
            self.schedule(db, ladder.id).map(Some)
        })
    }

    fn change_entrants(&self, db: &mut Db<'_>, ladder: &Tournament, teams: &[FoundTeam]) -> Result<()> {
        for entrant in ladder.active().filter(|entrant| !teams.iter().any(|team| is_entered_as(team, entrant))) {
            db.set_status(entrant.id, Status::Replaced)?;
            ladder.put_on_record(db, "replace", format!("{} left, as {}", entrant.name, entrant.edition()), None)?;
        }
        for team in teams {
            match ladder.entrants.iter().find(|entrant| is_entered_as(team, entrant)) {
                Some(entrant) if entrant.status == Status::Replaced => db.set_status(entrant.id, Status::Active)?,
                Some(_) => continue,
                None => enter(self.league, db, ladder.id, team, Role::League, true)?,
            }
            let summary = format!("{} came in, as {}", team.name, edition(team.version, team.spec.component));
            ladder.put_on_record(db, "add", summary, None)?;
        }
        if !ladder.has_this_meter() {
            let summary = ladder.accept_meter(db)?;
            ladder.put_on_record(db, "meter", summary, None)?;
        }
        Ok(())
    }

    fn existing_ladder(&self, db: &mut Db<'_>, ladders: &Ladders, plugin: &Plugin) -> Result<Option<Tournament>> {
        let name = Name::new(&self.ladder_name(ladders, plugin.name()))?;
        let Some(found) = Tournament::existing(db, &name)? else { return Ok(None) };
        let differences = if found.ladder {
            self.ladder_plan(ladders, plugin).differences(plugin, &found)
        } else {
            vec![Difference::NotALadder]
        };
        if differences.is_empty() {
            return Ok(Some(found));
        }
        Err(Refusal::LadderDiffers { ladder: found.name, differences }.into())
    }

    fn ladder_plan(&self, ladders: &Ladders, plugin: &Plugin) -> Plan {
        let mut choices = ladders.choices.clone();
        let is_first = self.is_first(plugin.name());
        if !is_first {
            (choices.ticks, choices.options) = (None, Options::default());
        }
        // What no game has is left to the first, which refuses it by name.
        let is_for_this =
            |has: &dyn Fn(&Plugin) -> bool| has(plugin) || is_first && !self.league.registry().games().iter().any(has);
        choices.mode.take_if(|mode| !is_for_this(&|game| game.about.modes.contains(&mode.as_str())));
        choices.rules.take_if(|version| !is_for_this(&|game| game.about.versions.contains(version)));
        Plan { game: Some(plugin.name().into()), rounds: ladders.rounds, choices, ..Plan::default() }
    }

    fn is_first(&self, game: &str) -> bool {
        self.league.registry().first().name() == game
    }
}

/// A version that was disqualified stays out.
fn is_level(ladder: &Tournament, teams: &[FoundTeam]) -> bool {
    let is_settled =
        |team| ladder.entrants.iter().any(|entrant| is_entered_as(team, entrant) && entrant.status != Status::Replaced);
    teams.iter().all(is_settled) && ladder.active().all(|entrant| teams.iter().any(|team| is_entered_as(team, entrant)))
}

fn is_entered_as(team: &FoundTeam, entrant: &Entrant) -> bool {
    entrant.team_id == team.team_id() && entrant.version == team.version
}
