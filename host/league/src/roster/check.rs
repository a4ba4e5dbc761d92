//! Is this file a team that is ready for a tournament?

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use touchline_match::{Offence, Outcome, Seed, Side, Stoppage};
use touchline_sandbox::{Component, Description, Limits, PlayOptions, Played, TeamReport};
use utoipa::ToSchema;

use super::Roster;
use super::found::FoundTeam;
use super::modes;
use crate::choices::Choices;
use crate::error::host::HostError;
use crate::error::{Error, Result, Wording};
use crate::matches::playable::Playable;
use crate::name::Name;

/// Using more than this share of a limit earns a warning.
const NEAR: f64 = 0.8;

/// One line of a check.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Step {
    pub step: String,
    pub grade: Grade,
    pub detail: String,
    pub backtrace: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Ok,
    Warning,
    Failed,
}

/// A component that has passed its check.
pub(crate) struct Passed {
    pub component: Component,
    pub author: String,
    pub modes: Vec<String>,
}

impl Passed {
    pub fn new(component: Component, said: Description) -> Passed {
        Passed { modes: modes::declared(component.game(), &said), component, author: said.author }
    }

    /// The mode of each match that it is to be tried in.
    pub fn trials(&self) -> impl Iterator<Item = Option<String>> {
        (0..self.modes.len().max(1)).map(|at| self.modes.get(at).cloned())
    }
}

/// How a component is to be checked.
#[derive(Clone, Copy)]
pub(crate) struct Trial<'a> {
    /// What to call it.
    pub subject: &'a str,
    pub choices: &'a Choices,
    pub patience: Option<Duration>,
    pub wording: Wording<'a>,
}

/// One check, as it goes.
struct Check<'a> {
    roster: Roster<'a>,
    trial: Trial<'a>,
    report: &'a mut dyn FnMut(Step),
}

impl Roster<'_> {
    /// Hands `report` each step as it is done, stopping after one that fails. An error means that the
    /// check could not be made, and says nothing about the team.
    pub fn check(&self, file: &Path, choices: &Choices, wording: Wording<'_>, report: impl FnMut(Step)) -> Result<()> {
        let trial = Trial { subject: &file.display().to_string(), choices, patience: None, wording };
        self.check_component(self.league.read_component(file), trial, report).map(drop)
    }

    pub(crate) fn check_component(
        &self,
        component: Result<Component>,
        trial: Trial<'_>,
        mut report: impl FnMut(Step),
    ) -> Result<Option<Passed>> {
        let mut check = Check { roster: *self, trial, report: &mut report };
        let Some(component) = check.unless_refused("component", component)? else { return Ok(None) };
        let Some(said) = check.identity(&component)? else { return Ok(None) };
        let passed = Passed::new(component, said);
        Ok(check.play(&passed)?.then_some(passed))
    }

    /// Plays a team, at the left, against its game's sparring partner.
    pub(super) fn spar(
        &self,
        team: &FoundTeam,
        choices: &Choices,
        patience: Option<Duration>,
    ) -> Result<(Playable, Played)> {
        let (game, matches) = (team.game, self.league.matches());
        let teams = [team, &FoundTeam::bundled(game, game.sparring_partner)];
        let playable = matches.set_up(teams, &choices.settings(game)?, Seed::default())?;
        matches.play(&playable, PlayOptions { patience, ..PlayOptions::default() }).map(|played| (playable, played))
    }
}

impl Check<'_> {
    /// A refusal fails the step.
    fn unless_refused<T>(&mut self, step: &'static str, result: Result<T>) -> Result<Option<T>> {
        if let Err(refusal @ Error::Refused(_)) = &result {
            (self.report)(Step::new(step, Grade::Failed, (self.trial.wording)(refusal)));
            return Ok(None);
        }
        result.map(Some)
    }

    /// The steps that need no match. Gives what the team says of itself, if they pass.
    fn identity(&mut self, component: &Component) -> Result<Option<Description>> {
        let (league, size) = (self.roster.league, component.bytes().len().div_ceil(1024));
        (self.report)(Step::ok("component", format!("{size} KiB, SHA-256 {}", component.hash())));
        (self.report)(Step::ok("api", format!("{}, version {}", component.game(), component.api_version())));
        let Some(loaded) = self.unless_refused("imports", league.compile(self.trial.subject, component))? else {
            return Ok(None);
        };
        (self.report)(Step::ok("imports", imports(component)));

        let said = match league.sandbox.describe(&loaded) {
            Ok(said) => said,
            Err(Stoppage::Offence(offence)) => {
                (self.report)(Step::fault("name", "when asked for it", &offence));
                return Ok(None);
            }
            Err(Stoppage::Trouble(reason)) => {
                return Err(HostError::Untried { subject: self.trial.subject.into(), reason }.into());
            }
        };
        (self.report)(match Name::declared(&said.name) {
            Ok(name) if said.author.is_empty() => Step::ok("name", name.to_string()),
            Ok(name) => Step::ok("name", format!("{name}, by {}", said.author)),
            Err(_) if said.name.is_empty() => Step::ok("name", "none is declared, so the file's is used".into()),
            Err(error) => Step::new("name", Grade::Warning, (self.trial.wording)(&error)),
        });
        Ok(Some(said))
    }

    /// Says whether the team got through a match in each of its modes, or in the one that was asked for.
    fn play(&mut self, passed: &Passed) -> Result<bool> {
        let mut team = FoundTeam::held("it".into(), &passed.component);
        team.modes.clone_from(&passed.modes);
        let (asked, mut matches) = (self.trial.choices.mode.clone(), Vec::new());
        team.check_plays(asked.as_deref())?;
        for mode in if asked.is_some() { vec![asked] } else { passed.trials().collect() } {
            let choices = Choices { mode, ..self.trial.choices.clone() };
            let (playable, played) = self.roster.spar(&team, &choices, self.trial.patience)?;
            let mode = choices.mode.map(|mode| format!("in {mode} ")).unwrap_or_default();
            let against = format!("{mode}against {} with seed {}", playable.names[Side::Right], playable.spec.seed);
            let Outcome { score: [scored, conceded], ticks, faults, .. } = &played.outcome;
            if let Some(fault) = faults.iter().find(|fault| fault.team == Side::Left) {
                (self.report)(Step::fault("match", &format!("on tick {} {against}", fault.tick), &fault.offence));
                return Ok(false);
            }
            (self.report)(Step::ok("match", format!("{scored}-{conceded} {against}, over {ticks} ticks")));
            matches.push((played, playable.spec.limits));
        }
        self.report_use(&matches);
        Ok(true)
    }

    /// Of the match in which it used most.
    fn report_use(&mut self, matches: &[(Played, Limits)]) {
        let most = |of: fn(&TeamReport) -> u64| matches.iter().max_by_key(|(one, _)| of(&one.reports[Side::Left]));
        let (Some((busiest, limits)), Some((largest, _))) =
            (most(|used| used.peak_tick_fuel), most(|used| used.peak_memory))
        else {
            return;
        };
        let (used, report) = (&largest.reports[Side::Left], &mut self.report);
        report(fuel(&busiest.reports[Side::Left], limits, busiest.outcome.ticks));
        let (peak, limit) = (used.peak_memory as f64 / f64::from(1 << 20), limits.memory >> 20);
        let share = used.peak_memory as f64 / limits.memory as f64;
        report(Step::within("memory", share, format!("{peak:.1} MiB, {} of {limit} MiB", percent(share))));
    }
}

impl Step {
    pub(crate) fn new(step: &'static str, grade: Grade, detail: String) -> Step {
        Step { step: step.into(), grade, detail, backtrace: Vec::new() }
    }

    fn ok(step: &'static str, detail: String) -> Step {
        Step::new(step, Grade::Ok, detail)
    }

    fn within(step: &'static str, share: f64, detail: String) -> Step {
        Step::new(step, if share > NEAR { Grade::Warning } else { Grade::Ok }, detail)
    }

    fn fault(step: &'static str, when: &str, offence: &Offence) -> Step {
        let detail = format!("a {} fault {when}: {}", offence.kind, offence.message);
        Step { backtrace: offence.backtrace.clone(), ..Step::new(step, Grade::Failed, detail) }
    }
}

/// WASI's interfaces come by the dozen, so they are given by package.
fn imports(component: &Component) -> String {
    let unversioned = component.imports().iter().filter_map(|import| import.split('@').next());
    let brief =
        unversioned.filter_map(|name| if name.starts_with("wasi:") { name.split('/').next() } else { Some(name) });
    let names = Vec::from_iter(brief.collect::<BTreeSet<_>>());
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

fn fuel(used: &TeamReport, limits: &Limits, ticks: u32) -> Step {
    let uses = [
        ("a tick on average", used.total_tick_fuel / u64::from(ticks.max(1)), limits.fuel),
        ("the heaviest tick", used.peak_tick_fuel, limits.fuel_bank),
        ("start-up", used.start_up_fuel, limits.start_up_fuel),
        ("the heaviest hook", used.peak_hook_fuel, limits.hook_fuel),
        ("the end", used.end_fuel, limits.start_up_fuel),
    ];
    let share = |&(_, fuel, limit): &(&str, u64, u64)| fuel as f64 / limit as f64;
    let lines = uses.map(|one| format!("{}: {}, {} of {}", one.0, one.1, percent(share(&one)), one.2));
    let note = if used.has_read_fuel { "\nit reads its fuel, so its matches repeat only under this meter" } else { "" };
    Step::within("fuel", uses.iter().map(share).fold(0.0, f64::max), lines.join("\n") + note)
}

fn percent(share: f64) -> String {
    if share < 0.001 { "under 0.1%".into() } else { format!("{:.1}%", share * 100.0) }
}
