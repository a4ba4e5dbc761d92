//! The one place for the settings of a served league. Checks, friendlies and new tournaments take them from here,
//! and so does a ladder when it begins.

use std::collections::BTreeMap;

use touchline_match::{Division, Options};
use touchline_sandbox::Plugin;
use touchline_store::{Db, TournamentRow};

use super::Competition;
use super::fixtures::check_rounds;
use super::plan::Plan;
use super::tournament::Tournament;
use crate::announcement::{Announcement, ForGame};
use crate::choices::Choices;
use crate::error::Result;
use crate::error::refusal::Refusal;
use crate::extensions::settings::without_standing_options;
use crate::formats::standard::LADDER;
use crate::name::{Name, key};
use crate::settings::Settings;
use crate::stored::Stored;

const DEFAULT_NAME: &str = "ladder";

/// What a server is started with. Whatever is left out stays as it was, for ladders of this name.
#[derive(Clone, Debug)]
pub struct Ladders {
    /// The first game's. The others add their game's name to it, and then any mode's.
    pub name: String,
    pub rounds: Option<u32>,
    /// The ticks and the options are for the first game alone, and a mode or a version of the rules is for
    /// the games that have it. Every mode has its ladder, so this one is only the default of other matches.
    pub choices: Choices,
}

/// How one division is played in this league.
#[derive(Debug)]
pub struct Announced {
    /// Of checks, friendlies and new tournaments.
    pub settings: Settings,
    /// The name that its ladder has, or will have once it has a team.
    pub ladder: String,
    /// The ladder's.
    pub rounds: u32,
    /// Only if they are other than `settings`: a ladder keeps those that it began with.
    pub ladder_settings: Option<Settings>,
}

/// A division's ladder, which may not have begun.
pub(super) struct Place {
    pub name: Name,
    pub row: Option<TournamentRow>,
    /// What was announced for the game.
    pub plan: Plan,
}

impl Competition<'_> {
    /// Fails if a ladder could not be created so, or exists with other settings.
    pub fn announce(&self, ladders: &Ladders) -> Result<()> {
        ladders.rounds.map_or(Ok(()), |rounds| check_rounds(&LADDER, rounds))?;
        self.league.store.write(|db| {
            let before = Announcement::read(db)?.filter(|before| key(&before.ladder) == key(&ladders.name));
            let mut games = before.map_or_else(BTreeMap::new, |before| before.games);
            for plugin in self.league.registry().games() {
                let (asked, game) = (self.asked_of(ladders, plugin), plugin.name());
                let mut kept = games.remove(game).unwrap_or_default();
                let in_any_mode = Plan { choices: Choices { mode: None, ..asked.choices.clone() }, ..asked.clone() };
                for division in plugin.about.divisions() {
                    let (_, Some(row)) = self.find_ladder(db, &ladders.name, division)? else { continue };
                    let ladder = Tournament::with_id(db, row.id)?;
                    let differences = in_any_mode.differences(plugin, &ladder);
                    if !differences.is_empty() {
                        return Err(Refusal::LadderDiffers { ladder: ladder.name, differences }.into());
                    }
                    kept = inherited(&row, kept)?;
                }
                let choices = asked.choices.or(kept.choices);
                choices.settings(plugin)?;
                games.insert(game.into(), ForGame { rounds: asked.rounds.or(kept.rounds), choices });
            }
            Announcement { ladder: ladders.name.clone(), games }.write(db)
        })
    }

    /// Those of a game's checks, friendlies and new tournaments. They have a mode only if one was announced.
    pub fn announced_choices(&self, game: &Plugin) -> Result<Choices> {
        let rules = game.about.standard_rules();
        let asked = self.league.store.read(|db| self.place(db, rules.division()))?.plan.choices;
        Ok(Choices { mode: asked.mode.clone(), ..asked.new_settings(self.league, game)?.choices() })
    }

    pub fn announced(&self, division: Division<'_>) -> Result<Announced> {
        let (league, plugin) = (self.league, self.league.registry().game(division.game)?);
        let Place { name, row, plan } = league.store.read(|db| self.place(db, division))?;
        let settings =
            Choices { mode: division.mode.map(Into::into), ..plan.choices.clone() }.new_settings(league, plugin)?;
        let own = row.as_ref().map(settings_of).transpose()?;
        Ok(Announced {
            ladder: row.as_ref().map_or(name.to_string(), |row| row.name.clone()),
            rounds: row.map_or(plan.rounds(), |row| row.rounds),
            ladder_settings: own.filter(|own| *own != settings),
            settings,
        })
    }

    pub(super) fn place(&self, db: &mut Db<'_>, division @ Division { game, .. }: Division<'_>) -> Result<Place> {
        let announcement = Announcement::read(db)?;
        let (name, row) =
            self.find_ladder(db, announcement.as_ref().map_or(DEFAULT_NAME, |one| &one.ladder), division)?;
        let ForGame { rounds, choices } = match (announcement.and_then(|mut one| one.games.remove(game)), &row) {
            (Some(announced), _) => announced,
            (None, Some(row)) => inherited(row, ForGame::default())?,
            (None, None) => ForGame::default(),
        };
        Ok(Place { name, row, plan: Plan { game: Some(game.into()), rounds, choices, ..Plan::default() } })
    }

    /// Once a league has been served, scripts and links count on its ladders' names.
    pub(super) fn check_not_a_ladders(&self, db: &mut Db<'_>, name: &Name) -> Result<()> {
        let Some(Announcement { ladder, .. }) = Announcement::read(db)? else { return Ok(()) };
        for division in self.league.registry().divisions() {
            if self.find_ladder(db, &ladder, division)?.0.key() == name.key() {
                return Err(Refusal::LadderName { name: name.to_string() }.into());
            }
        }
        Ok(())
    }

    /// Its name is the first, of `ladder`, `ladder-2` and so on, that no other tournament has.
    fn find_ladder(
        &self,
        db: &mut Db<'_>,
        base: &str,
        division: Division<'_>,
    ) -> Result<(Name, Option<TournamentRow>)> {
        let parts = [Some(division.game).filter(|game| !self.is_first(game)), division.mode].into_iter().flatten();
        let first = Name::new(base)?.with_suffix(&String::from_iter(parts.flat_map(|part| ["-", part])))?;
        let (mut name, mut number) = (first.clone(), 1);
        while let Some(row) = db.tournament(&name.key())? {
            if row.ladder && !row.archived && settings_of(&row)?.rules.division() == division {
                return Ok((name, Some(row)));
            }
            number += 1;
            name = first.with_suffix(&format!("-{number}"))?;
        }
        Ok((name, None))
    }

    fn asked_of(&self, ladders: &Ladders, plugin: &Plugin) -> Plan {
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
        Plan { rounds: ladders.rounds, choices, ..Plan::default() }
    }

    fn is_first(&self, game: &str) -> bool {
        self.league.registry().first().name() == game
    }
}

/// A ladder's settings, but for its mode and those that an organiser can change while it is served.
fn inherited(ladder: &TournamentRow, kept: ForGame) -> Result<ForGame> {
    let settings = settings_of(ladder)?;
    let options = without_standing_options(&settings.rules.game, settings.options.clone());
    Ok(ForGame {
        rounds: Some(ladder.first_rounds),
        choices: Choices { mode: None, options, ..settings.choices() }.or(kept.choices),
    })
}

fn settings_of(row: &TournamentRow) -> Result<Settings> {
    serde_json::from_str(&row.settings).stored("a tournament's settings")
}
