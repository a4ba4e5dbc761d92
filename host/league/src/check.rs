//! Is this file a team that is ready for a tournament?

use std::path::Path;

use serde::{Deserialize, Serialize};
use touchline_match::{Offence, Seed, Side, Stoppage};
use touchline_sandbox::{API_VERSION, Component, Limits, TeamReport, Viewing};

use crate::{Bundled, Choices, Contender, Error, League, Name, Result, read_component};

/// Using more than this share of a limit earns a warning.
const NEAR: f64 = 0.8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub step: String,
    pub grade: Grade,
    pub detail: String,
    pub backtrace: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Ok,
    Warning,
    Failed,
}

impl League {
    /// Hands `report` each step as it is done, stopping after one that fails. An error means that the
    /// check could not be made, and says nothing about the team.
    pub fn check(&self, file: &Path, choices: &Choices, report: impl FnMut(Step)) -> Result<()> {
        self.check_component(&file.display().to_string(), read_component(file), choices, report).map(drop)
    }

    /// Gives the component and its author, if it passes. `subject` is what to call it.
    pub(crate) fn check_component(
        &self,
        subject: &str,
        component: Result<Component>,
        choices: &Choices,
        mut report: impl FnMut(Step),
    ) -> Result<Option<(Component, String)>> {
        let component = match component {
            Err(Error::Refused(reason)) => {
                report(Step::new("component", Grade::Failed, reason));
                return Ok(None);
            }
            other => other?,
        };
        let mut author = String::new();
        let last = self.check_steps(subject, &component, choices, &mut author, &mut report)?;
        let passed = last.grade != Grade::Failed;
        report(last);
        Ok(passed.then_some((component, author)))
    }

    /// Reports every step but the last, which it returns.
    fn check_steps(
        &self,
        subject: &str,
        component: &Component,
        choices: &Choices,
        author: &mut String,
        mut report: impl FnMut(Step),
    ) -> Result<Step> {
        let size = component.bytes().len().div_ceil(1024);
        report(Step::ok("component", format!("{size} KiB, SHA-256 {}", component.hash())));
        report(Step::ok("api", format!("{}, version {API_VERSION}", component.game())));

        let loaded = match self.compile(subject, component) {
            Err(Error::Refused(reason)) => return Ok(Step::new("imports", Grade::Failed, reason)),
            other => other?,
        };
        report(Step::ok("imports", imports(component)));

        match self.sandbox.describe(&loaded).inspect(|said| author.clone_from(&said.author)) {
            Ok(said) => report(match Name::new(&said.name) {
                Ok(name) if said.author.is_empty() => Step::ok("name", name.to_string()),
                Ok(name) => Step::ok("name", format!("{name}, by {}", said.author)),
                Err(_) if said.name.is_empty() => Step::ok("name", "none is declared, so the file's is used".into()),
                Err(error) => Step::new("name", Grade::Warning, format!("{error}; submit it with --name")),
            }),
            Err(Stoppage::Offence(offence)) => return Ok(Step::fault("name", "when asked for it", &offence)),
            Err(Stoppage::Trouble(reason)) => return Err(Error::Host(reason)),
        }
        self.check_match(&Contender::held("it".into(), component), choices, report)
    }

    fn check_match(&self, team: &Contender, choices: &Choices, mut report: impl FnMut(Step)) -> Result<Step> {
        let partner = Contender::bundled(Bundled::sparring_partner(team.game));
        let playable = self.between([team, &partner], choices, Seed::default())?;
        let played = self.play(&playable, Viewing::default())?;
        let (outcome, limits) = (&played.outcome, &playable.spec.limits);
        let against = format!("against {} with seed {}", partner.name, playable.spec.seed);
        if let Some(fault) = outcome.faults.iter().find(|fault| fault.team == Side::Left) {
            return Ok(Step::fault("match", &format!("on tick {} {against}", fault.tick), &fault.offence));
        }

        let [scored, conceded] = outcome.score;
        report(Step::ok("match", format!("{scored}-{conceded} {against}, over {} ticks", outcome.ticks)));
        let used = &played.reports[Side::Left];
        report(fuel(used, limits, outcome.ticks));
        let (peak, limit) = (used.peak_memory as f64 / f64::from(1 << 20), limits.memory >> 20);
        let share = used.peak_memory as f64 / limits.memory as f64;
        Ok(Step::within("memory", share, format!("{peak:.1} MiB, {} of {limit} MiB", percent(share))))
    }
}

impl Step {
    fn new(step: &'static str, grade: Grade, detail: String) -> Step {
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
    let names = Vec::from_iter(brief.collect::<std::collections::BTreeSet<_>>());
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

fn fuel(used: &TeamReport, limits: &Limits, ticks: u32) -> Step {
    let uses = [
        ("a tick on average", used.total_tick_fuel / u64::from(ticks.max(1)), limits.fuel),
        ("the heaviest tick", used.peak_tick_fuel, limits.fuel_bank),
        ("start-up", used.start_up_fuel, limits.start_up_fuel),
        ("the heaviest hook", used.peak_hook_fuel, limits.hook_fuel),
    ];
    let share = |&(_, fuel, limit): &(&str, u64, u64)| fuel as f64 / limit as f64;
    let lines = uses.map(|one| format!("{}: {}, {} of {}", one.0, one.1, percent(share(&one)), one.2));
    Step::within("fuel", uses.iter().map(share).fold(0.0, f64::max), lines.join("\n"))
}

fn percent(share: f64) -> String {
    if share < 0.001 { "under 0.1%".into() } else { format!("{:.1}%", share * 100.0) }
}
