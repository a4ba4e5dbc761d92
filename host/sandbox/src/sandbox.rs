use std::num::NonZero;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use lru::LruCache;
use touchline_match::{Game, Luck, Rules, Seed, Side, Stoppage, Trouble};
use wasmtime::component::Component as Compiled;
use wasmtime::{Engine, OperatorCost, WasmBacktraceDetails};

use crate::cache::Cache;
use crate::guest::Seat;
use crate::limits::WASM_STACK_BYTES;
use crate::offence::{FRAMES, cut};
use crate::watchdog::Watchdog;
use crate::worlds::{self, Linked, Linkers};
use crate::{
    Compiler, Component, ComponentHash, Description, Error, Limits, MatchSpec, Parameters, Played, Viewing, charges,
};

/// Each loaded component holds a file open.
const LOADED_COMPONENTS: NonZero<usize> = NonZero::new(200).unwrap();
/// The watchdog's default: about ten times what a team could take by burning all of its fuel.
const PATIENCE_PER_FUEL: Duration = Duration::from_nanos(20);
const LEAST_PATIENCE: Duration = Duration::from_secs(600);

#[derive(Clone, Debug)]
pub struct Config {
    /// Where compiled components are kept.
    pub cache: PathBuf,
    pub compiler: Compiler,
    /// The most machine code to keep loaded between matches.
    pub loaded_bytes: usize,
}

/// Compiles, keeps and plays components. One serves all threads.
pub struct Sandbox {
    engine: Engine,
    linkers: Linkers,
    cache: Cache,
    config: Config,
    watchdog: Watchdog,
    loaded: Mutex<LruCache<ComponentHash, Arc<Loaded>>>,
}

/// A component that is ready to play.
pub struct Loaded {
    game: Game,
    linked: Linked,
    uses_wasi: bool,
    bytes: usize,
}

/// The configuration under which a component does the same on every machine.
pub fn engine() -> wasmtime::Result<Engine> {
    let mut costs = OperatorCost::new();
    (costs.MemoryGrow, costs.TableGrow) = (charges::GROW, charges::GROW);
    let mut config = wasmtime::Config::new();
    config
        .consume_fuel(true)
        .operator_cost(costs)
        .epoch_interruption(true)
        .cranelift_nan_canonicalization(true)
        .relaxed_simd_deterministic(true)
        .wasm_memory64(false)
        .max_wasm_stack(WASM_STACK_BYTES)
        .wasm_backtrace_details(WasmBacktraceDetails::Disable)
        .wasm_backtrace_max_frames(NonZero::new(FRAMES));
    Engine::new(&config)
}

impl Config {
    pub fn new(cache: PathBuf, compiler: Compiler) -> Config {
        Config { cache, compiler, loaded_bytes: 384 << 20 }
    }
}

impl Sandbox {
    pub fn new(config: Config) -> wasmtime::Result<Sandbox> {
        let engine = engine()?;
        Ok(Sandbox {
            linkers: Linkers::new(&engine)?,
            cache: Cache::new(config.cache.clone(), &engine),
            watchdog: Watchdog::start(&engine)?,
            loaded: Mutex::new(LruCache::new(LOADED_COMPONENTS)),
            config,
            engine,
        })
    }

    /// A component that has been compiled before, without needing its bytes.
    pub fn find(&self, game: Game, hash: ComponentHash) -> Option<Arc<Loaded>> {
        let loaded = self.lock_loaded().get(&hash).cloned();
        loaded.filter(|loaded| loaded.game == game).or_else(|| {
            self.cache.secure().ok()?;
            self.keep(game, hash, &self.cache.get(&self.engine, game, hash).ok()?).ok()
        })
    }

    /// Compiles the component unless that has been done before.
    pub fn load(&self, component: &Component) -> Result<Arc<Loaded>, Error> {
        let (game, hash) = (component.game(), component.hash());
        if let Some(loaded) = self.find(game, hash) {
            return Ok(loaded);
        }
        let unusable = |cause| Error::Cache { folder: self.cache.folder().into(), cause };
        self.cache.secure().map_err(unusable)?;
        let code = self.config.compiler.compile(&self.engine, component, self.cache.folder())?;
        self.cache.put(game, hash, &code).map_err(unusable)?;
        let compiled = self.cache.get(&self.engine, game, hash).map_err(|error| Error::Host(format!("{error:#}")))?;
        self.keep(game, hash, &compiled)
    }

    /// Asks a team about itself.
    pub fn describe(&self, team: &Loaded) -> Result<Description, Stoppage> {
        team.linked.describe(self.seat(team))
    }

    /// Plays a match on this thread. `teams` are the spec's entrants, loaded.
    pub fn play(&self, spec: &MatchSpec, teams: [&Loaded; 2], viewing: Viewing<'_>) -> Result<Played, Trouble> {
        let luck = if viewing.mirrored { Luck::new(spec.seed).mirrored() } else { Luck::new(spec.seed) };
        let patience = viewing.patience.unwrap_or_else(|| patience(&spec.rules, &spec.limits));
        let seated = Side::BOTH.map(|side| {
            let seat = Seat {
                limits: spec.limits,
                parameters: spec.entrants[side].parameters.clone(),
                luck,
                side,
                watch: self.watchdog.watch(patience),
                imposed: viewing.imposed.iter().find(|fault| fault.team == side).cloned(),
                ..self.seat(teams[side])
            };
            (&teams[side].linked, seat)
        });
        let mut played = worlds::play(spec, luck, seated, viewing)?;
        for (stats, report) in played.outcome.stats.iter_mut().zip(&played.reports) {
            (stats.peak_fuel, stats.peak_memory) = (report.peak_tick_fuel, report.peak_memory);
        }
        Ok(played)
    }

    /// Makes matches in progress end soon, unplayed. It cannot be undone.
    pub fn halt(&self) {
        self.watchdog.halt();
    }

    pub fn is_halted(&self) -> bool {
        self.watchdog.is_halted()
    }

    /// How much machine code is being kept loaded.
    pub fn loaded_bytes(&self) -> usize {
        total_bytes(&self.lock_loaded())
    }

    /// A seat outside any match.
    fn seat(&self, team: &Loaded) -> Seat {
        Seat {
            game: team.game,
            uses_wasi: team.uses_wasi,
            limits: Limits::STANDARD,
            parameters: Parameters::new(),
            luck: Luck::new(Seed::default()),
            side: Side::Left,
            watch: self.watchdog.watch(LEAST_PATIENCE),
            imposed: None,
        }
    }

    fn keep(&self, game: Game, hash: ComponentHash, compiled: &Compiled) -> Result<Arc<Loaded>, Error> {
        let linked = self.linkers.link(game, compiled);
        let linked = linked.map_err(|error| Error::Unlinkable(cut(&format!("{error:#}"), 500)))?;
        let uses_wasi = compiled.component_type().imports(&self.engine).any(|(name, _)| name.starts_with("wasi:"));
        let image = compiled.image_range();
        let team = Arc::new(Loaded { game, linked, uses_wasi, bytes: image.end.addr() - image.start.addr() });

        let mut loaded = self.lock_loaded();
        loaded.put(hash, team.clone());
        while total_bytes(&loaded) > self.config.loaded_bytes {
            loaded.pop_lru();
        }
        Ok(team)
    }

    fn lock_loaded(&self) -> std::sync::MutexGuard<'_, LruCache<ComponentHash, Arc<Loaded>>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn total_bytes(loaded: &LruCache<ComponentHash, Arc<Loaded>>) -> usize {
    loaded.iter().map(|(_, team)| team.bytes).sum()
}

fn patience(rules: &Rules, limits: &Limits) -> Duration {
    let seconds = PATIENCE_PER_FUEL.as_secs_f64() * limits.fuel as f64 * f64::from(rules.ticks);
    Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX).max(LEAST_PATIENCE)
}
