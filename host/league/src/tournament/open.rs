//! Creating a tournament, or finding that a command asks for one that exists.

use jiff::Timestamp;
use touchline_match::{Game, Seed};
use touchline_sandbox::Entrant;
use touchline_store::{Db, TournamentRow};

use super::fixtures::{check_size, meet};
use super::{Tournament, edition};
use crate::advice::RANDOM;
use crate::league::now;
use crate::record::json;
use crate::settings::difference;
use crate::{Choices, Contender, Error, League, Leave, Name, Result, Role, Settings, Status, TeamRef, random_seed};

const DEFAULT_ROUNDS: u32 = 10;

/// What a command asks for. Whatever it leaves out is the default for a new tournament, and as it
/// was for an existing one.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// None means the active roster.
    pub teams: Vec<TeamRef>,
    /// The pool of a gauntlet; none for a round robin.
    pub against: Vec<TeamRef>,
    pub as_of: Option<Timestamp>,
    /// Which of the roster's teams to take, if they play several games.
    pub game: Option<Game>,
    pub rounds: Option<u32>,
    pub seed: Option<Seed>,
    pub choices: Choices,
    pub advisor: Option<Leave>,
}

#[derive(Debug)]
pub struct Opened {
    pub tournament: Tournament,
    pub is_new: bool,
    /// What has changed on the roster since the tournament pinned its teams.
    pub notes: Vec<String>,
}

type Field = Vec<(Contender, Role)>;

impl League {
    pub fn open_tournament(&self, name: &str, plan: &Plan) -> Result<Opened> {
        let name = Name::new(name)?;
        if let Some(deadline) = plan.as_of.filter(|deadline| *deadline > Timestamp::now()) {
            return Err(Error::Refused(format!("the roster as of {deadline} is not known yet: that is in the future")));
        }
        let existing = |db: &mut Db<'_>| db.tournament(&name.key())?.map(|row| Tournament::read(db, row)).transpose();
        if let Some(tournament) = self.store.read(existing)? {
            let as_of = plan.as_of.or(tournament.roster_as_of);
            return resume(tournament, plan, &self.field(plan, as_of)?);
        }

        let field = self.field(plan, plan.as_of)?;
        check_field(&name, &field, plan)?;
        let (game, advisor) = (field[0].0.game, plan.advisor.as_ref().map(|leave| leave.choices.settings()));
        let settings = Settings { advisor, ..self.completed(&plan.choices, game)?.settings(game)? };
        if let Some((leave, advisor)) =
            plan.advisor.as_ref().zip(settings.advisor.as_ref()).filter(|(_, one)| one.model != RANDOM)
        {
            leave.client(&advisor.url)?;
        }
        for (contender, _) in &field {
            settings.check_advisor(&contender.entrant)?;
            self.load_contender(contender)?;
        }
        // Another process may have made it meanwhile.
        self.store.write(|db| match existing(db)? {
            Some(tournament) => resume(tournament, plan, &field),
            None => Ok(Opened {
                tournament: self.create(db, &name, plan, &settings, &field, false)?,
                is_new: true,
                notes: Vec::new(),
            }),
        })
    }

    fn field(&self, plan: &Plan, as_of: Option<Timestamp>) -> Result<Field> {
        let mut named = self.contenders(&[plan.teams.as_slice(), &plan.against].concat(), as_of)?;
        let pool = named.split_off(plan.teams.len());
        if plan.teams.is_empty() {
            let roster = self.store.read(|db| db.roster(as_of.map(|time| time.as_millisecond())))?;
            let free = roster.iter().filter(|row| row.active && pool.iter().all(|team| team.key() != row.version.key));
            named = free.map(|row| Contender::submitted(&row.version)).collect::<Result<_>>()?;
            let game = plan.game.or(pool.first().map(|team| team.game));
            named.retain(|team| game.is_none_or(|game| game == team.game));
        }
        let role = if pool.is_empty() { Role::League } else { Role::Challenger };
        let pool = pool.into_iter().map(|team| (team, Role::Pool));
        let mut field: Field = named.into_iter().map(|team| (team, role)).chain(pool).collect();
        // The order of entry decides nothing, not even ids.
        field.sort_by_cached_key(|(team, _)| team.key());
        Ok(field)
    }

    pub(super) fn create(
        &self,
        db: &mut Db<'_>,
        name: &Name,
        plan: &Plan,
        settings: &Settings,
        field: &[(Contender, Role)],
        ladder: bool,
    ) -> Result<Tournament> {
        let rounds = plan.rounds.unwrap_or(DEFAULT_ROUNDS);
        let id = db.add_tournament(&TournamentRow {
            id: 0,
            name: name.to_string(),
            key: name.key(),
            settings: json(settings),
            seed: u64::from(plan.seed.map_or_else(random_seed, Ok)?).cast_signed(),
            first_rounds: rounds,
            rounds,
            meter: touchline_sandbox::meter(),
            roster_as_of: plan.as_of.map(|time| time.as_millisecond()),
            created_at: now(),
            ladder,
        })?;
        for (contender, role) in field {
            self.enter(db, id, contender, *role, false)?;
        }
        Tournament::schedule(db, id, |_, _, _| true)
    }
}

fn check_field(name: &Name, field: &Field, plan: &Plan) -> Result<()> {
    if let Some([(twice, _), _]) = field.windows(2).find(|two| two[0].0.key() == two[1].0.key()) {
        let name = &twice.name;
        return Err(Error::Refused(format!(
            "{name} is entered twice\n  help: to enter a team again, give it another name: TEAM:name=NAME"
        )));
    }
    let roles = || field.iter().map(|(_, role)| *role);
    let meetings = roles().enumerate().flat_map(|(at, a)| roles().take(at).filter(move |b| meet(a, *b))).count();
    if meetings == 0 {
        let found = match (field.as_slice(), plan.teams.is_empty()) {
            _ if !plan.against.is_empty() => "there is nobody to play the pool".into(),
            ([], _) => "the roster has none".into(),
            ([(only, _), ..], true) => format!("the roster has only {}", only.name),
            ([(only, _), ..], false) => format!("only {} was named", only.name),
        };
        return Err(Error::Refused(format!(
            "a new tournament needs at least two teams, and {found}\n  \
             help: `touchline submit FILE` adds to the roster, \
             or name teams: `touchline tournament run {:?} chaser planner`",
            name.as_str()
        )));
    }
    // Named teams are known to agree, so any that differ are the roster's or at odds with --game.
    let game = plan.game.unwrap_or(field[0].0.game);
    if let Some((other, _)) = field.iter().find(|(team, _)| team.game != game) {
        return Err(Error::Refused(match plan.game {
            Some(_) => format!("--game is {game}, but {} plays {}", other.name, other.game),
            None => format!("the roster has teams of both {game} and {}\n  help: choose with --game", other.game),
        }));
    }
    check_size(meetings, plan.rounds.unwrap_or(DEFAULT_ROUNDS))
}

fn resume(tournament: Tournament, plan: &Plan, field: &Field) -> Result<Opened> {
    let mut differences = setting_differences(&tournament, plan);
    let mut notes = Vec::new();
    compare_fields(&tournament, plan, field, &mut differences, &mut notes);
    if differences.is_empty() {
        return Ok(Opened { tournament, is_new: false, notes });
    }
    Err(Error::Refused(format!(
        "the tournament {name} exists, and differs from this command:\n  - {}\n  \
         help: choose another name, resume it with `touchline tournament run {name:?}`, \
         or amend it with `touchline tournament add`, `replace` or `extend`",
        differences.join("\n  - "),
        name = tournament.name,
    )))
}

pub(super) fn setting_differences(tournament: &Tournament, plan: &Plan) -> Vec<String> {
    // The command that created it still finishes it after it has been extended.
    let rounds = plan.rounds.filter(|&rounds| rounds != tournament.first_rounds);
    let mut differences = Vec::from_iter(difference("--seed", plan.seed.map(u64::from), tournament.seed.into()));
    differences.extend(difference("--rounds", rounds.map(u64::from), tournament.rounds.into()));
    differences.extend(plan.choices.differences(&tournament.settings));
    differences
        .extend(plan.advisor.iter().flat_map(|leave| leave.choices.differences(tournament.settings.advisor.as_ref())));
    let game = tournament.settings.rules.game;
    differences.extend(plan.game.filter(|asked| *asked != game).map(|asked| format!("--game is {game}, not {asked}")));
    if let Some(asked) = plan.as_of
        && Some(asked.as_millisecond()) != tournament.roster_as_of.map(|time| time.as_millisecond())
    {
        let has = tournament.roster_as_of.map_or("unset".into(), |time| time.to_string());
        differences.push(format!("--as-of is {has}, not {asked}"));
    }
    differences
}

/// What the command names must be as pinned. What it leaves to the roster has only moved on.
fn compare_fields(
    tournament: &Tournament,
    plan: &Plan,
    field: &Field,
    differences: &mut Vec<String>,
    notes: &mut Vec<String>,
) {
    let is_named = |role| !if role == Role::Pool { &plan.against } else { &plan.teams }.is_empty();
    for (contender, role) in field {
        let (name, key) = (&contender.name, contender.key());
        let mut entries = tournament.entrants.iter().filter(|entry| entry.key == key);
        let Some(entry) = entries.clone().next_back() else {
            if is_named(*role) {
                differences.push(format!("{name} is not in it"));
            }
            continue;
        };
        if is_named(*role) && (entry.role == Role::Pool) != (*role == Role::Pool) {
            differences.push(format!("{name} is {} its pool", if entry.role == Role::Pool { "in" } else { "not in" }));
        } else if entries.any(|entry| entry.entrant == contender.entrant) {
            continue;
        } else if is_named(*role)
            && entry.entrant != (Entrant { component: entry.entrant.component, ..contender.entrant.clone() })
        {
            differences.push(format!("{name} has other options in it"));
        } else {
            let (has, now) = (entry.edition(), edition(contender.version, contender.entrant.component));
            let list = if contender.is_exact { &mut *differences } else { &mut *notes };
            list.push(format!("{name} plays as {has}, not {now}"));
        }
    }

    let was_there_at_first = |key| tournament.entrants.iter().any(|entry| entry.key == key && !entry.late);
    for entry in tournament.entrants.iter().filter(|entry| entry.status == Status::Active && is_named(entry.role)) {
        if was_there_at_first(entry.key.as_str()) && field.iter().all(|(contender, _)| contender.key() != entry.key) {
            differences.push(format!("{} is in it too", entry.name));
        }
    }
}
