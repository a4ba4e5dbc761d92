//! What a team may use.

use serde::{Deserialize, Serialize};
use touchline_match::FaultKind;
use utoipa::ToSchema;
use wasmtime::{ResourceLimiter, Result};

use crate::offence::{HostTrouble, offend};

pub const COMPONENT_BYTES: usize = 32 << 20;
/// Each memory reserves gigabytes of address space, however little it holds.
const MEMORIES: usize = 16;
const TABLES: usize = 64;
const INSTANCES: usize = 256;

/// The limits that an organiser can change. They are part of a match's spec.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Limits {
    /// Fuel earned on each tick. A unit is about one WebAssembly instruction.
    pub fuel: u64,
    /// The most that can be saved up. A match starts with a full bank.
    pub fuel_bank: u64,
    /// For instantiating, and as much again for the start of the match and for its end.
    pub start_up_fuel: u64,
    /// For each other hook.
    pub hook_fuel: u64,
    /// Bytes, in all of a team's memories and tables together.
    pub memory: u64,
}

impl Limits {
    pub const STANDARD: Limits = Limits {
        fuel: 3_000_000,
        fuel_bank: 30_000_000,
        start_up_fuel: 1_000_000_000,
        hook_fuel: 100_000_000,
        memory: 128 << 20,
    };

    /// Changes what a tick earns, and the bank with it.
    pub fn with_fuel(self, fuel: u64) -> Limits {
        Limits { fuel, fuel_bank: fuel.saturating_mul(10), ..self }
    }

    /// For replaying what was played under another meter, whose charges may have been lower.
    pub fn generous(self) -> Limits {
        let more = |limit: u64| limit.saturating_mul(10);
        Limits {
            fuel: more(self.fuel),
            fuel_bank: more(self.fuel_bank),
            start_up_fuel: more(self.start_up_fuel),
            hook_fuel: more(self.hook_fuel),
            ..self
        }
    }
}

/// Counts a team's memories and tables against one limit; wasmtime's own limits apply to each apart.
pub(crate) struct MemoryMeter {
    limit: u64,
    pub used: u64,
}

impl MemoryMeter {
    pub fn new(limit: u64) -> MemoryMeter {
        MemoryMeter { limit, used: 0 }
    }

    fn grow(&mut self, current: usize, desired: usize, maximum: Option<usize>, unit: usize) -> Result<bool> {
        // Past its own declared maximum it just fails to grow, as the specification says.
        if maximum.is_some_and(|maximum| desired > maximum) {
            return Ok(false);
        }
        let wanted = self.used.saturating_add((desired - current).saturating_mul(unit) as u64);
        if wanted > self.limit {
            let (wanted, limit) = (wanted.div_ceil(1 << 20), self.limit >> 20);
            return offend(FaultKind::Memory, format!("it asked for {wanted} MiB of memory; the limit is {limit} MiB"));
        }
        self.used = wanted;
        Ok(true)
    }
}

impl ResourceLimiter for MemoryMeter {
    fn memory_growing(&mut self, current: usize, desired: usize, maximum: Option<usize>) -> Result<bool> {
        self.grow(current, desired, maximum, 1)
    }

    /// The team was within its limit, so the machine is short of memory.
    fn memory_grow_failed(&mut self, error: wasmtime::Error) -> Result<()> {
        Err(HostTrouble(format!("the machine could not give it memory: {error:#}")).into())
    }

    fn table_growing(&mut self, current: usize, desired: usize, maximum: Option<usize>) -> Result<bool> {
        self.grow(current, desired, maximum, size_of::<u64>())
    }

    fn instances(&self) -> usize {
        INSTANCES
    }

    fn tables(&self) -> usize {
        TABLES
    }

    fn memories(&self) -> usize {
        MEMORIES
    }
}
