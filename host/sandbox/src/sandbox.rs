use std::collections::HashMap;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use lru::LruCache;
use touchline_match::{Luck, Rules, Seed, Setup, Side, Stoppage, Trouble};
use wasmtime::component::types::ComponentItem;
use wasmtime::component::{Component as Compiled, Linker};
use wasmtime::{Engine, bail};

use crate::api::{Binding, interface, team_export};
use crate::attachments::Attachments;
use crate::cache::Cache;
use crate::compiler::Compiler;
use crate::component::{Component, recognise};
use crate::engine::engine;
use crate::error::Error;
use crate::files::open_files;
use crate::guest::GuestSetup;
use crate::hash::ComponentHash;
use crate::host::{self, Host};
use crate::instance::{AnyInstance, Linked};
use crate::limits::Limits;
use crate::lock::lock;
use crate::memory::Memory;
use crate::offence::cut;
use crate::plugin::{Hosted, PlayOptions, Plugin, ReadyTeam};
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
    attachments: Arc<Attachments>,
    code: Code,
}

/// Machine code, which teams share if they differ only in their attachments.
#[derive(Clone)]
struct Code {
    hash: ComponentHash,
    compiled: Compiled,
}

impl Loaded {
    pub fn game(&self) -> &'static Plugin {
        self.game
    }

    /// One that was in the team's folder.
    pub fn file(&self, path: &str) -> Option<&[u8]> {
        self.attachments.files.get(path).map(|bytes| &bytes[..])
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

    /// A component that is ready without its bytes: it is still loaded, or it has no attachments and was compiled before.
    pub fn find(&self, hash: ComponentHash) -> Option<Arc<Loaded>> {
        let loaded = lock(&self.loaded).get(&hash).cloned();
        loaded.or_else(|| self.keep(hash, self.code(hash)?, Arc::default()).ok())
    }

    /// A component whose code needs no compiling.
    pub fn find_compiled(&self, component: &Component) -> Option<Result<Arc<Loaded>, Error>> {
        let loaded = lock(&self.loaded).get(&component.hash()).cloned();
        let attach = |code| self.keep(component.hash(), code, component.attachments().clone());
        loaded.map(Ok).or_else(|| self.code(component.code().1).map(attach))
    }

    /// Compiles the component unless that has been done before.
    pub fn load(&self, component: &Component) -> Result<Arc<Loaded>, Error> {
        if let Some(loaded) = self.find_compiled(component) {
            return loaded;
        }
        let (bytes, hash) = component.code();
        let unusable = |cause| Error::Cache { folder: self.cache.folder().into(), cause };
        self.cache.secure().map_err(unusable)?;
        let code = self.config.compiler.compile(&self.engine, bytes, self.cache.folder())?;
        self.cache.put(hash, &code).map_err(unusable)?;
        let compiled = self.cache.get(&self.engine, hash).map_err(|error| Error::Host(format!("{error:#}")))?;
        self.keep(component.hash(), Code { hash, compiled }, component.attachments().clone())
    }

    /// Asks a team about itself.
    pub fn describe(&self, team: &Loaded) -> Result<Description, Stoppage> {
        (team.binding.describe)(&team.linked, self.guest_setup(team))
    }

    /// Plays a match on this thread, under the spec's own rules. `teams` are the spec's, loaded.
    pub fn play(&self, spec: &MatchSpec, teams: [&Loaded; 2], options: PlayOptions<'_>) -> Result<Played, Trouble> {
        let game = self.registry.game(&spec.rules.game);
        let game = game.map_err(|error| Trouble { side: None, reason: error.to_string() })?;
        let luck = if options.mirrored { Luck::new(spec.seed).mirrored() } else { Luck::new(spec.seed) };
        let [left, right] = Side::BOTH.map(|side| self.ready(spec, luck, side, teams[side], &options));
        (game.play)(spec, luck, [left?, right?], options)
    }

    /// One of the spec's teams, for a caller that plays the match a tick at a time. `setup` is the spec's.
    pub fn instance<G: Hosted>(
        &self,
        spec: &MatchSpec,
        setup: &Setup<G>,
        side: Side,
        team: &Loaded,
    ) -> Result<Box<dyn AnyInstance<G>>, Trouble> {
        Ok(self.ready(spec, setup.luck, side, team, &PlayOptions::default())?.instance(setup))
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
        total_bytes(&lock(&self.loaded))
    }

    fn ready<'a>(
        &self,
        spec: &MatchSpec,
        luck: Luck,
        side: Side,
        team: &'a Loaded,
        options: &PlayOptions<'_>,
    ) -> Result<ReadyTeam<'a>, Trouble> {
        let memory = options.memories[side].as_ref();
        if team.game.name() != spec.rules.game {
            return Err(Trouble { side: Some(side), reason: format!("it does not play {}", spec.rules.game) });
        }
        if memory.map(Memory::hash) != spec.teams[side].memory {
            return Err(Trouble { side: Some(side), reason: "it lacks the memory that it is to start with".into() });
        }
        let patience = options.patience.unwrap_or_else(|| patience(&spec.rules, &spec.limits));
        let watch = self.watchdog.watch(patience, options.pulse.clone().map(|pulse| (pulse, side)));
        let guest = GuestSetup {
            limits: spec.limits,
            parameters: spec.teams[side].parameters.clone(),
            luck,
            side,
            memory: memory.unwrap_or(&team.attachments.memory).clone(),
            watch: if options.outlasts_a_halt { watch.never_halted() } else { watch },
            imposed: options.imposed.iter().find(|fault| fault.team == side).cloned(),
            ..self.guest_setup(team)
        };
        Ok(ReadyTeam { linked: &team.linked, api_version: team.binding.version, guest })
    }

    /// As it is outside any match.
    fn guest_setup(&self, team: &Loaded) -> GuestSetup {
        GuestSetup {
            tick_rate: team.game.about.tick_rate,
            uses_wasi: team.uses_wasi,
            attachments: team.attachments.clone(),
            memory: team.attachments.memory.clone(),
            limits: Limits::STANDARD,
            parameters: Parameters::new(),
            luck: Luck::new(Seed::default()),
            side: Side::Left,
            watch: self.watchdog.watch(LEAST_PATIENCE, None),
            imposed: None,
        }
    }

    fn code(&self, hash: ComponentHash) -> Option<Code> {
        let shared = lock(&self.loaded).iter().map(|(_, team)| &team.code).find(|code| code.hash == hash).cloned();
        shared.or_else(|| {
            self.cache.secure().ok()?;
            Some(Code { hash, compiled: self.cache.get(&self.engine, hash).ok()? })
        })
    }

    fn keep(&self, hash: ComponentHash, code: Code, attachments: Arc<Attachments>) -> Result<Arc<Loaded>, Error> {
        let outline = code.compiled.component_type();
        let exports = outline.exports(&self.engine).map(|(name, _)| name);
        let (game, binding) = recognise(self.registry, exports, &attachments)?;
        let linked = self.link(binding, &code.compiled);
        let linked = linked.map_err(|error| Error::Unlinkable(cut(&format!("{error:#}"), 500)))?;
        let uses_wasi = outline.imports(&self.engine).any(|(name, _)| name.starts_with("wasi:"));
        let team = Arc::new(Loaded { game, binding, linked, uses_wasi, attachments, code });

        let mut loaded = lock(&self.loaded);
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
        self.forbid_other_games(&mut linker, binding.game, compiled)?;
        binding.link(&linker, compiled)
    }

    /// An interpreter imports the tools of every game that it could play.
    fn forbid_other_games(
        &self,
        linker: &mut Linker<Host>,
        game: &'static str,
        compiled: &Compiled,
    ) -> wasmtime::Result<()> {
        let outline = compiled.component_type();
        let teams = outline.exports(&self.engine).filter_map(|(name, _)| team_export(name));
        for (other, version) in teams.filter(|(other, _)| *other != game) {
            let name = interface(&format!("{other}-tools"), version);
            let Some(ComponentItem::ComponentInstance(imported)) =
                outline.get_import(&self.engine, &name).map(|import| import.ty)
            else {
                continue;
            };
            let mut tools = linker.instance(&name)?;
            for (function, item) in imported.exports(&self.engine) {
                if let ComponentItem::ComponentFunc(_) = item.ty {
                    tools.func_new(function, move |_, _, _, _| {
                        bail!("it plays {game}, and used a tool of another game")
                    })?;
                }
            }
        }
        Ok(())
    }
}

/// Each loaded component holds a file open, and they may have a quarter of those that the process can.
fn most_loaded() -> NonZero<usize> {
    NonZero::new(LOADED_COMPONENTS.min(open_files() / 4)).unwrap_or(NonZero::<usize>::MIN)
}

fn total_bytes(loaded: &LruCache<ComponentHash, Arc<Loaded>>) -> usize {
    let images: HashMap<_, _> =
        loaded.iter().map(|(_, team)| (team.code.hash, team.code.compiled.image_range())).collect();
    let code: usize = images.values().map(|image| image.end.addr() - image.start.addr()).sum();
    code + loaded.iter().map(|(_, team)| team.attachments.bytes()).sum::<usize>()
}

fn patience(rules: &Rules, limits: &Limits) -> Duration {
    let seconds = PATIENCE_PER_FUEL.as_secs_f64() * limits.fuel as f64 * f64::from(rules.ticks);
    Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX).max(LEAST_PATIENCE)
}
