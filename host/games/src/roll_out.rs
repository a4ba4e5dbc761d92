//! What the games' forward models have in common. A team passes a packed world and a packed plan, and gets the world
//! that comes of them. `docs/search.md` describes it all.

use bytemuck::{Pod, Zeroable};
use touchline_sandbox::binding::{CALL, Caller, Host, ITEM, charge, unpack};
use wasmtime::Result;
use wasmtime::component::{LinkerInstance, WasmList};

/// A roll-out is paid for when it is over, so it must not be long.
const MOST_TICKS: u32 = 1200;

/// How every game's plan starts.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Span {
    pub ticks: u32,
    /// For how many of them the commands hold; 0 for all.
    pub command_ticks: u32,
    /// A bit for each player who has a command.
    pub commanded: u32,
}

impl Span {
    /// For each tick, a bit for each player whose command holds on it.
    pub fn each_tick(self) -> impl Iterator<Item = u32> {
        let holds = move |tick| self.command_ticks == 0 || tick < self.command_ticks;
        (0..self.ticks.min(MOST_TICKS)).map(move |tick| if holds(tick) { self.commanded } else { 0 })
    }
}

/// Adds the import. `roll_out` gives the world at the end, and the fuel for the work.
pub fn add_roll_out<World: Pod, Plan: Pod>(
    tools: &mut LinkerInstance<'_, Host>,
    roll_out: fn(&Host, &World, &Plan) -> (World, u64),
) -> Result<()> {
    tools.func_wrap("roll-out", move |store, (world, plan): (WasmList<u8>, WasmList<u8>)| {
        let (world, plan) = (unpack(&store, &world, "a world")?, unpack(&store, &plan, "a plan")?);
        let (end, fuel) = roll_out(store.data(), &world, &plan);
        hand_back(store, bytemuck::bytes_of(&end), fuel)
    })
}

/// Returns something packed, and charges for that and the work.
pub fn hand_back(store: Caller<'_>, packed: &[u8], work: u64) -> Result<(Vec<u8>,)> {
    charge(store, CALL + ITEM + work).map(|()| (packed.into(),))
}

/// A number of a world that a team made up, held within a limit that no real one nears. NaN is 0.
#[inline]
pub fn tamed(number: f32, limit: f32) -> f32 {
    if number.is_nan() { 0.0 } else { number.clamp(-limit, limit) }
}

#[cfg(test)]
mod tests;
