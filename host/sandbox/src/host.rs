//! What the host keeps for one team, and the imports that every game offers.

use std::any::Any;
use std::collections::BTreeSet;

use touchline_match::{FaultKind, Repeat, Stream};
use wasmtime::component::Linker;
use wasmtime::{Result, StoreContextMut};
use wasmtime_wasi::{WasiCtxView, WasiView};

use crate::charges::{self, charge, charge_text};
use crate::frame::Shown;
use crate::limits::MemoryMeter;
use crate::memory::MEMORY_BYTES;
use crate::offence::{cut, give_up, offend};
use crate::spec::Parameters;
use crate::wasi::{Wasi, WasiHost};
use crate::watchdog::Watch;

/// `explain` ignores any other player, and any more numbers.
const EXPLAINED_PLAYERS: usize = 32;
const EXPLANATION: usize = 1000;
const WHEREABOUTS_BYTES: usize = 4000;

/// A store's data. It is one type for every game, so that WASI is compiled and linked once.
pub struct Host {
    pub(crate) world: Box<dyn Any + Send>,
    pub(crate) tick: u32,
    pub(crate) memory: MemoryMeter,
    pub(crate) random: Stream,
    pub(crate) parameters: Parameters,
    /// The parameters that the team has not asked for, which are probably misspelt.
    pub(crate) unread: BTreeSet<String>,
    pub(crate) has_read_fuel: bool,
    /// What the team has said on this tick.
    pub(crate) repeat: Repeat,
    /// What an interpreter last gave `locate`.
    pub(crate) whereabouts: String,
    pub(crate) shown: Shown,
    pub(crate) wasi: Wasi,
    pub(crate) watch: Watch,
}

pub type Caller<'a> = StoreContextMut<'a, Host>;

impl Host {
    /// What the imports of the team's world answer from.
    ///
    /// # Panics
    /// If `W` is not that world.
    #[inline]
    pub fn world<W: 'static>(&self) -> &W {
        self.world.downcast_ref().expect("a team is linked only to the imports of its own world")
    }

    #[inline]
    pub fn world_mut<W: 'static>(&mut self) -> &mut W {
        self.world.downcast_mut().expect("a team is linked only to the imports of its own world")
    }
}

impl WasiView for Host {
    fn ctx(&mut self) -> WasiCtxView<'_> {
        self.wasi.view()
    }
}

impl WasiHost for Host {
    fn wasi(&mut self) -> (&mut Wasi, u32) {
        (&mut self.wasi, self.tick)
    }
}

/// `interface` is the full name of `host`, with a version.
pub(crate) fn add_to_linker(linker: &mut Linker<Host>, interface: &str) -> Result<()> {
    let mut host = linker.instance(interface)?;
    host.func_wrap("log", |mut store, (text,): (String,)| {
        charge_text(&mut store, &text)?;
        store.data().wasi.log(store.data().tick, text.as_bytes());
        Ok(())
    })?;
    host.func_wrap("abort", |_, (message, backtrace): (String, Vec<String>)| give_up(message, backtrace))?;
    host.func_wrap("parameter", |mut store, (name,): (String,)| {
        let value = store.data().parameters.get(&name).cloned();
        charge_text(&mut store, &name)?;
        charge_text(&mut store, value.as_deref().unwrap_or_default())?;
        store.data_mut().unread.remove(&name);
        Ok((value,))
    })?;
    host.func_wrap("explain", |mut store, (player, numbers): (u8, Vec<f32>)| {
        charge(&mut store, charges::CALL + charges::BYTE * size_of_val(&numbers[..]) as u64)?;
        let (all, player) = (&mut store.data_mut().shown.explanations, usize::from(player));
        if player < EXPLAINED_PLAYERS {
            all.resize(all.len().max(player + 1), Vec::new());
            all[player] = numbers.into_iter().take(EXPLANATION).filter(|number| number.is_finite()).collect();
            all[player].shrink_to_fit();
        }
        Ok(())
    })?;
    host.func_wrap("fuel-left", |mut store, ()| {
        store.data_mut().has_read_fuel = true;
        charge(&mut store, charges::CALL)?;
        // Each call is given one unit to spare.
        Ok((store.get_fuel()? - 1,))
    })?;
    host.func_wrap("repeat", |mut store, (ticks, until_touch): (u32, bool)| {
        store.data_mut().repeat = Repeat { ticks, until_touch };
        charge(store, charges::CALL)
    })?;
    host.func_wrap("read-file", |mut store, (path,): (String,)| {
        charge_text(&mut store, &path)?;
        let file = store.data().wasi.file(&path);
        charge(&mut store, charges::FILE_BYTE * file.as_ref().map_or(0, |file| file.len() as u64))?;
        Ok((file.map(Vec::from),))
    })?;
    host.func_wrap("recall", |mut store, ()| {
        let bytes = store.data().wasi.disk().remembered();
        charge(&mut store, charges::CALL + charges::FILE_BYTE * bytes.len() as u64)?;
        Ok((Vec::from(bytes),))
    })?;
    host.func_wrap("remember", |mut store, (bytes,): (Vec<u8>,)| {
        let (count, limit) = (bytes.len(), MEMORY_BYTES >> 20);
        charge(&mut store, charges::CALL + charges::FILE_BYTE * count as u64)?;
        store.data().wasi.disk().remember(bytes.into()).or_else(|room| {
            let message = format!("it asked to remember {count} bytes, and its files leave {room} of its {limit} MiB");
            offend(FaultKind::Memory, message)
        })
    })?;
    host.func_wrap("locate", |mut store, (frames,): (String,)| {
        let kept = cut(&frames, WHEREABOUTS_BYTES);
        store.data_mut().whereabouts = kept;
        charge_text(store, &frames)
    })?;
    host.func_wrap("random", |mut store, ()| {
        charge(&mut store, charges::CALL)?;
        Ok((store.data_mut().random.bits(),))
    })
}
