use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use anyhow::{Context as _, Result, anyhow};
use touchline_league::League;
use touchline_sandbox::{CompileLimits, Compiler, Config, Registry, Sandbox};
use touchline_store::Store;

use crate::args::{COMPILE_COMMAND, DEFAULT_DB, Global};
use crate::output;

/// What a shell reports for a command that Ctrl-C ended.
pub const INTERRUPTED: u8 = 130;

/// What every command works with.
pub struct Context {
    pub league: Arc<League>,
    pub global: Global,
}

/// What starts this command line, where that is not the running program alone. It is started again to compile a team.
pub struct Launcher {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
}

impl Context {
    pub fn new(registry: Registry, launcher: Option<Launcher>, global: Global) -> Result<Context> {
        let cache = global.cache.clone().or_else(|| Some(dirs::cache_dir()?.join("touchline")));
        let cache =
            cache.context("this user has no cache folder\n  help: set TOUCHLINE_CACHE to a folder of your own")?;
        let itself = || std::env::current_exe().map(|program| Launcher { program, arguments: Vec::new() });
        let Launcher { program, mut arguments } =
            launcher.map_or_else(itself, Ok).context("this program cannot find itself, to compile teams")?;
        arguments.push(COMPILE_COMMAND.into());
        let limits = CompileLimits { seconds: global.compile_time, mebibytes: global.compile_memory };
        let sandbox = Sandbox::new(registry, Config::new(cache, Compiler::Subprocess { program, arguments, limits }))
            .map_err(|error| anyhow!("wasmtime cannot start: {error:#}"))?;
        Ok(Context {
            league: Arc::new(League::new(Store::new(&global.db)?, sandbox).with_wording(touchline_web::for_visitors)),
            global,
        })
    }

    /// A command for the user to paste, on this same database.
    pub fn command<'a>(&'a self, words: impl IntoIterator<Item = &'a str>) -> String {
        let db = self
            .global
            .db
            .to_str()
            .filter(|&db| db != DEFAULT_DB && std::env::var("TOUCHLINE_DB").as_deref() != Ok(db));
        output::command(["touchline"].into_iter().chain(words).chain(db.into_iter().flat_map(|db| ["--db", db])))
    }

    /// From now on, Ctrl-C lets the command wind up; a second one ends it at once.
    pub fn catch_interrupts(&self) -> Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
        let mut interrupts = runtime.block_on(async { Interrupts::listen() })?;
        // Weak, so that the database is still closed when the command ends.
        let league = Arc::downgrade(&self.league);
        thread::spawn(move || {
            runtime.block_on(interrupts.next());
            league.upgrade().inspect(|league| league.interrupt());
            runtime.block_on(interrupts.next());
            std::process::exit(INTERRUPTED.into());
        });
        Ok(())
    }
}

#[cfg(unix)]
struct Interrupts([tokio::signal::unix::Signal; 2]);

#[cfg(unix)]
impl Interrupts {
    fn listen() -> std::io::Result<Interrupts> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Interrupts([signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]))
    }

    async fn next(&mut self) {
        let [interrupt, terminate] = &mut self.0;
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }
}

#[cfg(windows)]
struct Interrupts(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Interrupts {
    fn listen() -> std::io::Result<Interrupts> {
        tokio::signal::windows::ctrl_c().map(Interrupts)
    }

    async fn next(&mut self) {
        self.0.recv().await;
    }
}
