use std::num::NonZero;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use lru::LruCache;
use touchline_match::{Luck, Rules, Seed, Side, Stoppage, Trouble};
use wasmtime::Engine;
use wasmtime::component::{Component as Compiled, Linker};

use crate::api::{Binding, interface};
use crate::cache::Cache;
use crate::compiler::Compiler;
use crate::component::{Component, recognise};
use crate::engine::engine;
use crate::error::Error;
use crate::files::open_files;
use crate::guest::GuestSetup;
use crate::hash::ComponentHash;
use crate::host::{self, Host};
use crate::instance::Linked;
use crate::limits::Limits;
use crate::offence::cut;
use crate::plugin::{PlayOptions, Plugin, ReadyTeam};
use crate::registry::Registry;
use crate::report::{Description, Played};
use crate::spec::{MatchSpec, Parameters};
use crate::wasi;
use crate::watchdog::Watchdog;

const LOADED_COMPONENTS: usize = 200;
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
    registry: Registry,
    /// What every world's linker starts from.
    wasi: Linker<Host>,
    cache: Cache,
    config: Config,
    watchdog: Watchdog,
    loaded: Mutex<LruCache<ComponentHash, Arc<Loaded>>>,
}

/// A component that is ready to play.
pub struct Loaded {
    game: &'static Plugin,
    binding: &'static Binding,
    linked: Linked,
    uses_wasi: bool,
    bytes: usize,
}

impl Loaded {
    pub fn game(&self) -> &'static Plugin {
        self.game
    }
}

impl Config {
    pub fn new(cache: PathBuf, compiler: Compiler) -> Config {
        Config { cache, compiler, loaded_bytes: 384 << 20 }
    }
}

impl Sandbox {
    pub fn new(registry: Registry, config: Config) -> wasmtime::Result<Sandbox> {
        let engine = engine()?;
        let mut wasi = Linker::new(&engine);
        wasi::add_to_linker(&mut wasi)?;
        Ok(Sandbox {
            registry,
            wasi,
            cache: Cache::new(config.cache.clone(), &engine),
            watchdog: Watchdog::start(&engine)?,
            loaded: Mutex::new(LruCache::new(most_loaded())),
            config,
            engine,
        })
    }

    pub fn registry(&self) -> Registry {
        self.registry
    }

    /// A component that has been compiled before, without needing its bytes.
    pub fn find(&self, hash: ComponentHash) -> Option<Arc<Loaded>> {
        let loaded = self.lock_loaded().get(&hash).cloned();
        loaded.or_else(|| {
            self.cache.secure().ok()?;
            self.keep(hash, &self.cache.get(&self.engine, hash).ok()?).ok()
        })
    }

    /// Compiles the component unless that has been done before.
    pub fn load(&self, component: &Component) -> Result<Arc<Loaded>, Error> {
        let hash = component.hash();
        if let Some(loaded) = self.find(hash) {
            return Ok(loaded);
        }
        let unusable = |cause| Error::Cache { folder: self.cache.folder().into(), cause };
        self.cache.secure().map_err(unusable)?;
        let code = self.config.compiler.compile(&self.engine, component.bytes(), self.cache.folder())?;
        self.cache.put(hash, &code).map_err(unusable)?;
        let compiled = self.cache.get(&self.engine, hash).map_err(|error| Error::Host(format!("{error:#}")))?;
        self.keep(hash, &compiled)
    }

    /// Asks a team about itself.
    pub fn describe(&self, team: &Loaded) -> Result<Description, Stoppage> {
        (team.binding.describe)(&team.linked, self.guest_setup(team))
    }

    /// Plays a match on this thread, under the spec's own rules. `teams` are the spec's, loaded.
    pub fn play(&self, spec: &MatchSpec, teams: [&Loaded; 2], options: PlayOptions<'_>) -> Result<Played, Trouble> {
        let game = self.registry.game(&spec.rules.game);
        let game = game.map_err(|error| Trouble { side: None, reason: error.to_string() })?;
        if let Some(side) = Side::BOTH.into_iter().find(|&side| teams[side].game != game) {
            return Err(Trouble { side: Some(side), reason: format!("it does not play {game}") });
        }
        let luck = if options.mirrored { Luck::new(spec.seed).mirrored() } else { Luck::new(spec.seed) };
        let patience = options.patience.unwrap_or_else(|| patience(&spec.rules, &spec.limits));
        let ready = Side::BOTH.map(|side| {
            let guest = GuestSetup {
                limits: spec.limits,
                parameters: spec.teams[side].parameters.clone(),
                luck,
                side,
                watch: self.watchdog.watch(patience, options.pulse.clone().map(|pulse| (pulse, side))),
                imposed: options.imposed.iter().find(|fault| fault.team == side).cloned(),
                ..self.guest_setup(teams[side])
            };
            ReadyTeam { linked: &teams[side].linked, api_version: teams[side].binding.version, guest }
        });
        (game.play)(spec, luck, ready, options)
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

    /// As it is outside any match.
    fn guest_setup(&self, team: &Loaded) -> GuestSetup {
        GuestSetup {
            tick_rate: team.game.about.tick_rate,
            uses_wasi: team.uses_wasi,
            limits: Limits::STANDARD,
            parameters: Parameters::new(),
            luck: Luck::new(Seed::default()),
            side: Side::Left,
            watch: self.watchdog.watch(LEAST_PATIENCE, None),
            imposed: None,
        }
    }

    fn keep(&self, hash: ComponentHash, compiled: &Compiled) -> Result<Arc<Loaded>, Error> {
        let outline = compiled.component_type();
        let (game, binding) = recognise(self.registry, outline.exports(&self.engine).map(|(name, _)| name))?;
        let linked = self.link(binding, compiled);
        let linked = linked.map_err(|error| Error::Unlinkable(cut(&format!("{error:#}"), 500)))?;
        let uses_wasi = outline.imports(&self.engine).any(|(name, _)| name.starts_with("wasi:"));
        let image = compiled.image_range();
        let team = Arc::new(Loaded { game, binding, linked, uses_wasi, bytes: image.end.addr() - image.start.addr() });

        let mut loaded = self.lock_loaded();
        loaded.put(hash, team.clone());
        while total_bytes(&loaded) > self.config.loaded_bytes {
            loaded.pop_lru();
        }
        Ok(team)
    }

    fn link(&self, binding: &Binding, compiled: &Compiled) -> wasmtime::Result<Linked> {
        let mut linker = self.wasi.clone();
        host::add_to_linker(&mut linker, &interface("host", binding.version))?;
        (binding.add_to_linker)(&mut linker, binding.version)?;
        binding.link(&linker, compiled)
    }

    fn lock_loaded(&self) -> std::sync::MutexGuard<'_, LruCache<ComponentHash, Arc<Loaded>>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Each loaded component holds a file open, and they may have a quarter of those that the process can.
fn most_loaded() -> NonZero<usize> {
    NonZero::new(LOADED_COMPONENTS.min(open_files() / 4)).unwrap_or(NonZero::<usize>::MIN)
}

fn total_bytes(loaded: &LruCache<ComponentHash, Arc<Loaded>>) -> usize {
    loaded.iter().map(|(_, team)| team.bytes).sum()
}

fn patience(rules: &Rules, limits: &Limits) -> Duration {
    let seconds = PATIENCE_PER_FUEL.as_secs_f64() * limits.fuel as f64 * f64::from(rules.ticks);
    Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX).max(LEAST_PATIENCE)
}
