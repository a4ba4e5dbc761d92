//! The native half of the Python package: the gym's batches, and the command line. `_native.pyi` has its types.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, Mutex, PoisonError};

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use touchline::embedding::{self, Launcher};
use touchline_games::REGISTRY;
use touchline_gym::{Error, Teams};
use touchline_league::{Kind, League};
use touchline_match::Seed;

/// Python's executable, and the arguments that make it run the command line.
type Launch = (PathBuf, Vec<OsString>);

#[pyclass(frozen)]
struct Batch {
    buffer_bytes: usize,
    batch: Mutex<touchline_gym::Batch>,
}

#[pymethods]
impl Batch {
    /// `request` is JSON, and `flags` are as `touchline match` takes them.
    #[new]
    fn new(
        py: Python<'_>,
        launch: Launch,
        request: &str,
        teams: [Option<String>; 2],
        flags: Vec<String>,
    ) -> PyResult<Batch> {
        let request = serde_json::from_str(request).map_err(|error| {
            let text = error.to_string();
            PyValueError::new_err(text.split(" at line ").next().unwrap_or_default().to_owned())
        })?;
        py.detach(|| {
            let refused = |error| PyValueError::new_err(embedding::explain(&error));
            let [opponent, teacher] =
                teams.map(|team| team.as_deref().map(embedding::team).transpose().map_err(refused));
            let choices = embedding::choices(REGISTRY, &flags).map_err(refused)?;
            let batch = touchline_gym::Batch::new(
                league(launch)?,
                request,
                Teams { opponent: opponent?, teacher: teacher? },
                &choices,
            );
            let batch = batch.map_err(exception)?;
            Ok(Batch { buffer_bytes: batch.buffer_bytes(), batch: Mutex::new(batch) })
        })
    }

    fn description(&self, py: Python<'_>) -> PyResult<String> {
        self.with(py, |batch| Ok(json(&batch.description())))
    }

    fn reset<'py>(&self, py: Python<'py>, named: Vec<(usize, Option<u64>)>) -> PyResult<Bound<'py, PyByteArray>> {
        let seeded = named.into_iter().map(|(at, seed)| seed.map(Seed::try_from).transpose().map(|seed| (at, seed)));
        let seeded = seeded.collect::<Result<Vec<_>, _>>().map_err(|error| PyValueError::new_err(error.to_string()))?;
        self.filled(py, |batch, buffer| batch.reset(&seeded, buffer))
    }

    /// `actions` are the bytes of 32-bit floats.
    fn step<'py>(&self, py: Python<'py>, actions: &[u8]) -> PyResult<Bound<'py, PyByteArray>> {
        let mut actions = Vec::from_iter(actions.as_chunks().0.iter().copied().map(f32::from_ne_bytes));
        self.filled(py, |batch, buffer| batch.step(&mut actions, buffer))
    }

    fn result(&self, py: Python<'_>, at: usize) -> PyResult<String> {
        self.with(py, |batch| Ok(json(&batch.record(at)?)))
    }

    fn replay(&self, py: Python<'_>, at: usize) -> PyResult<String> {
        self.with(py, |batch| batch.replay(at))
    }

    fn position(&self, py: Python<'_>, at: usize) -> PyResult<String> {
        self.with(py, |batch| batch.position(at))
    }

    /// Its width, and its pixels by rows.
    fn picture<'py>(&self, py: Python<'py>, at: usize) -> PyResult<(u32, Bound<'py, PyByteArray>)> {
        let picture = self.with(py, |batch| batch.picture(at))?;
        Ok((picture.width(), PyByteArray::new(py, &picture)))
    }
}

impl Batch {
    /// A new buffer for NumPy to wrap, since learners keep what they are given.
    fn filled<'py>(
        &self,
        py: Python<'py>,
        fill: impl FnOnce(&mut touchline_gym::Batch, &mut [u8]) -> Result<(), Error> + Send,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        PyByteArray::new_with(py, self.buffer_bytes, |buffer| self.with(py, |batch| fill(batch, buffer)))
    }

    /// Other Python threads run meanwhile.
    fn with<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut touchline_gym::Batch) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        py.detach(|| work(&mut self.batch.lock().unwrap_or_else(PoisonError::into_inner)).map_err(exception))
    }
}

/// Runs the command line, and gives its exit status.
#[pyfunction]
fn main(py: Python<'_>, launch: Launch, words: Vec<OsString>) -> u8 {
    let (program, arguments) = launch;
    let code = py.detach(|| touchline::run(REGISTRY, Some(Launcher { program, arguments }), words));
    (0..=u8::MAX).find(|&number| ExitCode::from(number) == code).unwrap_or(1)
}

/// One for each process. A league has threads, which a forked child lacks; so there the parent's is left untouched.
fn league((program, arguments): Launch) -> PyResult<Arc<League>> {
    static LEAGUES: Mutex<Vec<(u32, Arc<League>)>> = Mutex::new(Vec::new());
    let (mut leagues, process) = (LEAGUES.lock().unwrap_or_else(PoisonError::into_inner), std::process::id());
    if let Some((_, league)) = leagues.iter().find(|(owner, _)| *owner == process) {
        return Ok(league.clone());
    }
    let league = embedding::league(REGISTRY, Launcher { program, arguments });
    let league = league.map_err(|error| PyRuntimeError::new_err(embedding::explain(&error)))?;
    leagues.push((process, league.clone()));
    Ok(league)
}

fn exception(error: Error) -> PyErr {
    match error {
        Error::Argument(message) => PyValueError::new_err(message),
        Error::League(error) if error.kind() == Kind::Trouble => {
            PyRuntimeError::new_err(embedding::explain(&error.into()))
        }
        Error::League(error) => PyValueError::new_err(embedding::explain(&error.into())),
        Error::NotStarted | Error::Over | Error::Trouble(_) => PyRuntimeError::new_err(error.to_string()),
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("plain data is always JSON")
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<Batch>()?;
    module.add_function(wrap_pyfunction!(main, module)?)
}
