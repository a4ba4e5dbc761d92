//! Teams in JavaScript and Python: their files, attached to the language's interpreter.

use std::io::Read;
use std::sync::LazyLock;

use bytes::Bytes;
use flate2::read::GzDecoder;
use touchline_match::{FaultKind, Stoppage};
use touchline_sandbox::{COMPONENT_BYTES, Component, Files, Sandbox};
use touchline_source::{Problem, pasted};

use crate::blame::blame;
use crate::built::{Built, Code};
use crate::error::{Error, Result};
use crate::language::Language;
use crate::packages::{self, Packages};
use crate::templates::{Template, game_of};

const JAVASCRIPT: &[u8] = include_bytes!("../../../sdk/js/interpreter.wasm");
static PYTHON: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let (packed, mut bytes) = (include_bytes!("../../../sdk/python/interpreter.wasm.gz"), Vec::new());
    GzDecoder::new(&packed[..]).read_to_end(&mut bytes).expect("the binary holds a sound interpreter");
    bytes
});

/// While this file is there, Python's interpreter also looks for imports that would fail in the middle of a match.
const ON_TRIAL: &str = ".trial";

struct Script<'a> {
    sandbox: &'a Sandbox,
    language: Language,
    template: &'static Template,
    files: Files,
}

/// Loads the team in the sandbox, so that a mistake at the top of its code is found now. `game` is a guess if none
/// is given.
pub fn build(
    sandbox: &Sandbox,
    language: Language,
    game: Option<&str>,
    files: Files,
    packages: Packages,
) -> Result<Built> {
    let template = Template::find(game.or_else(|| game_of(language, &files)), language)?;
    let mut script = Script { sandbox, language, template, files };
    let doubt = match language {
        Language::Python => script.add_packages(packages)?,
        // JavaScript would read another encoding without a word.
        _ => script.unreadable().map_or(Ok(None), Err)?,
    };
    let component = script.attached(script.files.clone())?;
    match script.load(&component)? {
        Some(mistake) => Err(script.unreadable().or(doubt).unwrap_or(mistake).into()),
        None => Ok(Built { warnings: Vec::from_iter(doubt.as_ref().map(Problem::as_warning)), ..component.into() }),
    }
}

impl Script<'_> {
    fn attached(&self, files: Files) -> Result<Component> {
        let interpreter = if self.language == Language::Python { &PYTHON } else { JAVASCRIPT };
        Code::interpreter(interpreter, self.language, self.template.game).with(self.sandbox.registry(), files)
    }

    /// What stops the team's code from loading.
    fn load(&self, component: &Component) -> Result<Option<Problem>> {
        let team = self.sandbox.load(component).map_err(Error::Unusable)?;
        match self.sandbox.describe(&team) {
            Ok(_) => Ok(None),
            Err(Stoppage::Trouble(reason)) => Err(Error::Untried(reason)),
            Err(Stoppage::Offence(offence)) => {
                let problem = blame(&offence, &self.files, self.template.own[0].0);
                let help = "the top of a team's files is run at the start of each match; work a large table out \
                            beforehand, and read it from a file";
                Ok(Some(if offence.kind == FaultKind::Fuel { problem.help(help) } else { problem }))
            }
        }
    }

    /// Adds each package that the team imports, until one cannot be had. That one is the problem.
    fn add_packages(&mut self, packages: Packages) -> Result<Option<Problem>> {
        loop {
            let on_trial = self.files.clone().into_iter().chain([(ON_TRIAL.into(), Bytes::new())]);
            let Some(problem) = self.load(&self.attached(on_trial.collect())?)? else { return Ok(None) };
            let Some(name) = packages::missing(&problem.message) else { return Ok(None) };
            if let Err(why) = packages.add(name, &mut self.files)? {
                return Ok(Some(Problem { message: why, ..problem }.help(packages::WHAT_WORKS)));
            }
        }
    }

    fn unreadable(&self) -> Option<Problem> {
        let mut code = self.files.iter().filter(|(path, _)| self.language.is_code(path) && !path.starts_with('.'));
        code.find_map(|(path, bytes)| match touchline_source::text(path, bytes, COMPONENT_BYTES) {
            Ok(text) => pasted::wrapping(path, text).filter(|problem| problem.line == Some(1)),
            Err(problem) => Some(problem),
        })
    }
}
