//! WASI with the outside world taken out of it: clocks show match time, randomness follows the seed,
//! sleeping takes no time, output goes to the log, the only files are the team's own, and there are no variables or
//! sockets.

use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::{Context, Poll};
use std::time::Duration;

use bytes::Bytes;
use touchline_match::Stream;
use wasmtime::component::{Linker, Resource, ResourceTable, WasmStr};
use wasmtime::{CallHook, Result, StoreContextMut};
use wasmtime_wasi::cli::{IsTerminal, StdoutStream};
use wasmtime_wasi::p2::bindings::clocks::wall_clock::Datetime;
use wasmtime_wasi::p2::bindings::filesystem::preopens;
use wasmtime_wasi::p2::bindings::sockets::ip_name_lookup::ResolveAddressStream;
use wasmtime_wasi::p2::bindings::sockets::network::ErrorCode;
use wasmtime_wasi::p2::bindings::sync::filesystem;
use wasmtime_wasi::p2::bindings::sync::io::poll;
use wasmtime_wasi::p2::{DynPollable, Network, OutputStream, Pollable, StreamResult};
use wasmtime_wasi::{WasiCtx, WasiCtxView, WasiView};

use crate::charges::{self, charge};
use crate::disk::{Disk, resolve};
use crate::filesystem::Filesystem;
use crate::lock::lock;
use crate::log::Log;
use crate::offence::HANDLES;

/// The version that wasmtime-wasi implements, and so the one whose functions are replaced here.
const VERSION: &str = "0.2.12";
const LAST_WORDS_BYTES: usize = 1500;

/// A store's data, as far as WASI is concerned.
pub(crate) trait WasiHost: WasiView + 'static {
    /// With the tick that is being played.
    fn wasi(&mut self) -> (&mut Wasi, u32);
}

pub(crate) struct Wasi {
    context: WasiCtx,
    table: ResourceTable,
    tick_length: Duration,
    entropy: Stream,
    console: Arc<Mutex<Console>>,
    disk: Arc<Mutex<Disk>>,
    /// Fuel for calls into wasmtime-wasi, which cannot reach the store to charge it.
    owed: u64,
    /// Set while the host is returning from a beat of the watchdog. Beats come at any moment, so to
    /// settle on one would make fuel depend on the clock.
    pub is_in_beat: bool,
}

/// What standard output and error lead to. Streams do not know the tick, so what they take waits
/// here until [`settle`] files it.
#[derive(Default)]
struct Console {
    log: Log,
    unfiled: Vec<u8>,
    last_words: Vec<u8>,
    last_words_tick: u32,
    last_words_are_new: bool,
}

#[derive(Clone)]
struct Output {
    console: Arc<Mutex<Console>>,
    is_stderr: bool,
}

/// A sleep, which is over at once.
struct Elapsed;

impl Wasi {
    pub fn new(tick_rate: u32, entropy: Stream, disk: Disk) -> Wasi {
        let console = Arc::<Mutex<Console>>::default();
        let output = |is_stderr| Output { console: console.clone(), is_stderr };
        let context = WasiCtx::builder()
            .stdout(output(false))
            .stderr(output(true))
            .allow_tcp(false)
            .allow_udp(false)
            .allow_ip_name_lookup(false)
            .build();
        let mut table = ResourceTable::new();
        table.set_max_capacity(HANDLES);
        Wasi {
            context,
            table,
            tick_length: Duration::from_secs(1) / tick_rate,
            entropy,
            console,
            disk: Arc::new(Mutex::new(disk)),
            owed: 0,
            is_in_beat: false,
        }
    }

    pub fn log(&self, tick: u32, text: &[u8]) {
        lock(&self.console).log.write(tick, text);
    }

    pub fn file(&self, path: &str) -> Option<Bytes> {
        self.disk().file(&resolve("", path)).ok().cloned()
    }

    pub fn disk(&self) -> MutexGuard<'_, Disk> {
        lock(&self.disk)
    }

    pub fn take_log(&self) -> Log {
        std::mem::take(&mut lock(&self.console).log)
    }

    /// The end of what was written to standard error on this tick.
    pub fn last_words(&self, tick: u32) -> String {
        let console = lock(&self.console);
        let words = if console.last_words_tick == tick { &console.last_words[..] } else { &[] };
        String::from_utf8_lossy(words).trim().to_owned()
    }

    /// Every function of wasmtime-wasi starts by asking for this.
    pub fn view(&mut self) -> WasiCtxView<'_> {
        self.owed += charges::WASI_CALL;
        WasiCtxView { ctx: &mut self.context, table: &mut self.table }
    }

    fn filesystem(&mut self) -> Filesystem<'_> {
        self.owed += charges::WASI_CALL;
        Filesystem { table: &mut self.table, disk: &self.disk }
    }
}

/// The call hook of a team that imports WASI: files what a call wrote, and charges for it.
pub(crate) fn settle<S: WasiHost>(mut store: StoreContextMut<'_, S>, transition: CallHook) -> Result<()> {
    let (wasi, tick) = store.data_mut().wasi();
    if !matches!(transition, CallHook::ReturningFromHost) || std::mem::take(&mut wasi.is_in_beat) || wasi.owed == 0 {
        return Ok(());
    }
    let written = lock(&wasi.console).file(tick);
    let moved = std::mem::take(&mut lock(&wasi.disk).moved);
    let owed = std::mem::take(&mut wasi.owed) + charges::BYTE * written as u64 + charges::FILE_BYTE * moved;
    charge(store, owed)
}

pub(crate) fn add_to_linker<S: WasiHost>(linker: &mut Linker<S>) -> Result<()> {
    wasmtime_wasi::p2::add_to_linker_sync(linker)?;
    linker.allow_shadowing(true);
    replace_clocks(linker)?;
    replace_randomness(linker)?;
    filesystem::types::add_to_linker::<S, Filesystem<'static>>(linker, |host| host.wasi().0.filesystem())?;
    preopens::add_to_linker::<S, Filesystem<'static>>(linker, |host| host.wasi().0.filesystem())?;

    // These two take lists, whose length the flat price of a call does not cover.
    linker.instance(&interface("io/poll"))?.func_wrap("poll", |mut store, (all,): (Vec<Resource<DynPollable>>,)| {
        charge(&mut store, charges::ITEM * all.len() as u64)?;
        Ok((poll::Host::poll(store.data_mut().ctx().table, all)?,))
    })?;
    let mut names = linker.instance(&interface("sockets/ip-name-lookup"))?;
    names.func_wrap("resolve-addresses", |store, _: (Resource<Network>, WasmStr)| {
        charge(store, charges::WASI_CALL)?;
        Ok((Err::<Resource<ResolveAddressStream>, _>(ErrorCode::AccessDenied),))
    })
}

fn replace_clocks<S: WasiHost>(linker: &mut Linker<S>) -> Result<()> {
    fn after<S: WasiHost>(mut store: StoreContextMut<'_, S>, ticks: impl Fn(u32) -> u32) -> Result<Duration> {
        charge(&mut store, charges::CALL)?;
        let (wasi, tick) = store.data_mut().wasi();
        Ok(wasi.tick_length * ticks(tick))
    }
    fn sleep<S: WasiHost>(mut store: StoreContextMut<'_, S>, _: (u64,)) -> Result<(Resource<DynPollable>,)> {
        let table = store.data_mut().ctx().table;
        let elapsed = table.push(Elapsed)?;
        Ok((wasmtime_wasi::p2::subscribe(table, elapsed)?,))
    }
    let date = |time: Duration| (Datetime { seconds: time.as_secs(), nanoseconds: time.subsec_nanos() },);
    let nanoseconds = |time: Duration| (time.as_nanos() as u64,);

    let mut wall = linker.instance(&interface("clocks/wall-clock"))?;
    wall.func_wrap("now", move |store, ()| after(store, |tick| tick).map(date))?;
    wall.func_wrap("resolution", move |store, ()| after(store, |_| 1).map(date))?;
    let mut monotonic = linker.instance(&interface("clocks/monotonic-clock"))?;
    monotonic.func_wrap("now", move |store, ()| after(store, |tick| tick).map(nanoseconds))?;
    monotonic.func_wrap("resolution", move |store, ()| after(store, |_| 1).map(nanoseconds))?;
    monotonic.func_wrap("subscribe-instant", sleep)?;
    monotonic.func_wrap("subscribe-duration", sleep)
}

/// All three sources draw from one stream of ours, so no library's sampling can change a match.
fn replace_randomness<S: WasiHost>(linker: &mut Linker<S>) -> Result<()> {
    fn bytes<S: WasiHost>(mut store: StoreContextMut<'_, S>, (length,): (u64,)) -> Result<(Vec<u8>,)> {
        charge(&mut store, charges::BYTE.saturating_mul(length).saturating_add(charges::CALL))?;
        let random = &mut store.data_mut().wasi().0.entropy;
        Ok((std::iter::repeat_with(|| random.bits().to_le_bytes()).flatten().take(length as usize).collect(),))
    }
    fn number<S: WasiHost>(mut store: StoreContextMut<'_, S>, (): ()) -> Result<(u64,)> {
        charge(&mut store, charges::CALL)?;
        Ok((store.data_mut().wasi().0.entropy.bits(),))
    }

    for (name, kind) in [("random/random", "random"), ("random/insecure", "insecure-random")] {
        let mut source = linker.instance(&interface(name))?;
        source.func_wrap(&format!("get-{kind}-bytes"), bytes)?;
        source.func_wrap(&format!("get-{kind}-u64"), number)?;
    }
    linker.instance(&interface("random/insecure-seed"))?.func_wrap("insecure-seed", |mut store, ()| {
        charge(&mut store, charges::CALL)?;
        let random = &mut store.data_mut().wasi().0.entropy;
        Ok(((random.bits(), random.bits()),))
    })
}

fn interface(name: &str) -> String {
    format!("wasi:{name}@{VERSION}")
}

impl Console {
    /// Moves what the last call wrote into the log, and says how many bytes it was.
    fn file(&mut self, tick: u32) -> usize {
        if std::mem::take(&mut self.last_words_are_new) {
            if std::mem::replace(&mut self.last_words_tick, tick) != tick {
                self.last_words.clear();
            }
            self.last_words.extend_from_slice(&self.unfiled);
            self.last_words.drain(..self.last_words.len().saturating_sub(LAST_WORDS_BYTES));
        }
        self.log.write(tick, &self.unfiled);
        self.unfiled.drain(..).len()
    }
}

impl Output {
    fn take(&self, bytes: &[u8]) {
        let mut console = lock(&self.console);
        console.unfiled.extend_from_slice(bytes);
        console.last_words_are_new = self.is_stderr;
    }
}

impl IsTerminal for Output {
    /// Which makes C and Python flush each line, so that it is filed under the tick that printed it.
    fn is_terminal(&self) -> bool {
        true
    }
}

impl StdoutStream for Output {
    fn p2_stream(&self) -> Box<dyn OutputStream> {
        Box::new(self.clone())
    }

    fn async_stream(&self) -> Box<dyn tokio::io::AsyncWrite + Send + Sync> {
        Box::new(self.clone())
    }
}

impl OutputStream for Output {
    fn write(&mut self, bytes: Bytes) -> StreamResult<()> {
        self.take(&bytes);
        Ok(())
    }

    fn flush(&mut self) -> StreamResult<()> {
        Ok(())
    }

    fn check_write(&mut self) -> StreamResult<usize> {
        Ok(64 << 10)
    }
}

impl tokio::io::AsyncWrite for Output {
    fn poll_write(self: Pin<&mut Self>, _: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.take(bytes);
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

#[async_trait::async_trait]
impl Pollable for Output {
    async fn ready(&mut self) {}
}

#[async_trait::async_trait]
impl Pollable for Elapsed {
    async fn ready(&mut self) {}
}
