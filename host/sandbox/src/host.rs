//! What the host keeps for one team, and the imports that every game offers.

use std::collections::BTreeSet;

use touchline_match::Stream;
use wasmtime::component::Linker;
use wasmtime::{Result, StoreContextMut};

use crate::Parameters;
use crate::charges::{self, charge};
use crate::limits::MemoryMeter;
use crate::offence::give_up;
use crate::wasi::Wasi;
use crate::watchdog::Watch;
use crate::worlds::interface;

/// A store's data. `S` is what the game's own imports need.
pub(crate) struct Host<S> {
    pub scene: S,
    pub tick: u32,
    pub memory: MemoryMeter,
    pub random: Stream,
    pub parameters: Parameters,
    /// The parameters that the team has not asked for, which are probably misspelt.
    pub unread: BTreeSet<String>,
    pub wasi: Wasi,
    pub watch: Watch,
}

pub(crate) type Caller<'a, S> = StoreContextMut<'a, Host<S>>;

pub(crate) fn add_to_linker<S: 'static>(linker: &mut Linker<Host<S>>) -> Result<()> {
    let mut host = linker.instance(&interface("host"))?;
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
    host.func_wrap("random", |mut store, ()| {
        charge(&mut store, charges::CALL)?;
        Ok((store.data_mut().random.bits(),))
    })
}

pub(crate) fn charge_text<S>(store: &mut Caller<'_, S>, text: &str) -> Result<()> {
    charge(store, charges::CALL + charges::BYTE * text.len() as u64)
}
