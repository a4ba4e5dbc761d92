//! Compiling a stranger's component. Cranelift's time and memory are unbounded, so it runs in a
//! process of its own, which the operating system holds to limits.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, ExitStatus};
use std::time::Duration;

use wait_timeout::ChildExt;
use wasmtime::Engine;

use crate::engine::engine;
use crate::error::Error;
use crate::offence::cut;

/// The child's exit status when the component is at fault; it then writes the reason to stderr.
const INVALID: u8 = 3;
const MOST_THREADS: usize = 8;

#[derive(Clone, Debug)]
pub enum Compiler {
    /// With no limits: for components that are trusted.
    InProcess,
    /// Runs `program arguments SECONDS MIB`, which must call [`compile_for_parent`].
    Subprocess { program: PathBuf, arguments: Vec<OsString>, limits: CompileLimits },
}

#[derive(Clone, Copy, Debug)]
pub struct CompileLimits {
    /// Processor time rather than the clock's, so that a busy machine refuses nothing.
    pub seconds: u64,
    pub mebibytes: u64,
}

impl CompileLimits {
    pub const STANDARD: CompileLimits = CompileLimits { seconds: 60, mebibytes: 900 };
}

impl Compiler {
    /// Gives the machine code. `scratch` is a folder for temporary files.
    pub(crate) fn compile(&self, engine: &Engine, component: &[u8], scratch: &Path) -> Result<Vec<u8>, Error> {
        let Compiler::Subprocess { program, arguments, limits } = self else {
            return engine.precompile_component(component).map_err(|error| Error::Invalid(reason(&error)));
        };
        let mut child = Command::new(program);
        child.args(arguments).args([limits.seconds.to_string(), limits.mebibytes.to_string()]);
        // Each thread takes memory, and a large machine should refuse nothing that a small one accepts.
        let threads = std::thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_THREADS));
        child.env("RAYON_NUM_THREADS", threads.to_string());
        // Where the system has no limit on processor time, this is the only one.
        let deadline = Duration::from_secs(limits.seconds.saturating_mul(10));
        let ended = run(child, component, scratch, deadline).map_err(|error| Error::Host(error.to_string()))?;

        let said = cut(String::from_utf8_lossy(&ended.stderr).trim(), 500);
        match ended.status {
            Some(status) if status.success() => Ok(ended.stdout),
            Some(status) if status.code() == Some(INVALID.into()) => Err(Error::Invalid(said)),
            Some(_) if said.contains("memory allocation") => Err(Error::HeavyToCompile(limits.mebibytes)),
            Some(status) if !ran_out_of_time(status) => {
                Err(Error::Host(format!("the compiler failed ({status}): {said}")))
            }
            _ => Err(Error::SlowToCompile(limits.seconds)),
        }
    }
}

/// The child's side: takes on the limits, and compiles standard input to standard output.
pub fn compile_for_parent(limits: CompileLimits) -> ExitCode {
    let compile = || -> wasmtime::Result<ExitCode> {
        confine(limits)?;
        let mut component = Vec::new();
        io::stdin().read_to_end(&mut component)?;
        match engine()?.precompile_component(&component) {
            Ok(code) => io::stdout().write_all(&code).and_then(|()| io::stdout().flush())?,
            Err(error) => {
                eprintln!("{}", reason(&error));
                return Ok(INVALID.into());
            }
        }
        Ok(ExitCode::SUCCESS)
    };
    compile().unwrap_or_else(|error| {
        eprintln!("{error:#}");
        ExitCode::FAILURE
    })
}

struct Ended {
    /// None if it passed the deadline.
    status: Option<ExitStatus>,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

/// Files stand in for pipes, which would need a thread each to keep from filling.
fn run(mut command: Command, input: &[u8], scratch: &Path, deadline: Duration) -> io::Result<Ended> {
    let file = || tempfile::tempfile_in(scratch);
    let (mut stdin, stdout, stderr) = (file()?, file()?, file()?);
    stdin.write_all(input)?;
    stdin.rewind()?;
    let mut child = command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?).spawn()?;
    let status = child.wait_timeout(deadline)?;
    if status.is_none() {
        child.kill()?;
        child.wait()?;
    }
    let read = |mut file: std::fs::File| {
        let mut bytes = Vec::new();
        file.rewind().and_then(|()| file.read_to_end(&mut bytes)).map(|_| bytes)
    };
    Ok(Ended { status, stdout: read(stdout)?, stderr: read(stderr)? })
}

fn reason(error: &wasmtime::Error) -> String {
    cut(&error.root_cause().to_string(), 500)
}

#[cfg(unix)]
fn confine(limits: CompileLimits) -> io::Result<()> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let bytes = limits.mebibytes.saturating_mul(1 << 20);
    // macOS refuses a limit below the address space that a process starts with, which is hundreds of gigabytes.
    let memory = (!cfg!(target_os = "macos")).then_some((Resource::Data, bytes));
    for (resource, limit) in [(Resource::Cpu, limits.seconds), (Resource::Core, 0)].into_iter().chain(memory) {
        let maximum = getrlimit(resource).maximum;
        setrlimit(resource, Rlimit { current: Some(limit.min(maximum.unwrap_or(u64::MAX))), maximum })?;
    }
    Ok(())
}

#[cfg(unix)]
fn ran_out_of_time(status: ExitStatus) -> bool {
    std::os::unix::process::ExitStatusExt::signal(&status) == Some(rustix::process::Signal::XCPU.as_raw())
}

#[cfg(not(unix))]
fn confine(_: CompileLimits) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
fn ran_out_of_time(_: ExitStatus) -> bool {
    false
}
