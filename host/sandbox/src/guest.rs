//! One team's instance in one match, and the metering of every call into it.

use std::any::Any;
use std::sync::Arc;

use touchline_match::{Fault, Luck, Repeat, Side, Stoppage};
use wasmtime::{Engine, Result, Store, Trap};

use crate::attachments::Attachments;
use crate::disk::Disk;
use crate::frame::Shown;
use crate::host::Host;
use crate::limits::{Limits, MemoryMeter};
use crate::memory::Memory;
use crate::offence::{self, Clues, HANDLES, TRANSFER_BYTES};
use crate::report::TeamReport;
use crate::spec::Parameters;
use crate::wasi::{self, Wasi};
use crate::watchdog::Watch;

/// All that a team's instance is made from, whatever the game.
pub(crate) struct GuestSetup {
    pub tick_rate: u32,
    pub limits: Limits,
    pub parameters: Parameters,
    pub luck: Luck,
    pub side: Side,
    pub uses_wasi: bool,
    pub attachments: Arc<Attachments>,
    pub memory: Memory,
    pub watch: Watch,
    /// A recorded fault to repeat, rather than wait for.
    pub imposed: Option<Fault>,
}

/// Which of its limits a call's fuel comes from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Allowance {
    StartUp,
    Hook,
    /// As much as for starting, since what was loaded then is saved now.
    End,
    Tick,
}

/// A trap poisons a whole store, so each team has its own.
pub(crate) struct Guest {
    store: Store<Host>,
    limits: Limits,
    imposed: Option<Fault>,
    /// The bytes of a stack at the bottom of its memory, if it says that it has one.
    stack: Option<u32>,
    banked: u64,
    /// What the last tick used.
    pub spent: u64,
    report: TeamReport,
}

impl Guest {
    pub fn new(engine: &Engine, setup: GuestSetup, world: Box<dyn Any + Send>) -> Guest {
        let disk = Disk::new(&setup.attachments, setup.memory);
        let host = Host {
            world,
            tick: 0,
            memory: MemoryMeter::new(setup.limits.memory),
            random: setup.luck.team(setup.side),
            unread: setup.parameters.keys().cloned().collect(),
            parameters: setup.parameters,
            has_read_fuel: false,
            repeat: Repeat::default(),
            whereabouts: String::new(),
            shown: Shown::default(),
            wasi: Wasi::new(setup.tick_rate, setup.luck.entropy(setup.side), disk),
            watch: setup.watch,
        };
        let mut store = Store::new(engine, host);
        store.limiter(|host| &mut host.memory);
        store.set_hostcall_fuel(TRANSFER_BYTES);
        store.set_max_component_handles(HANDLES);
        store.epoch_deadline_callback(|mut store| {
            let host = store.data_mut();
            host.wasi.is_in_beat = true;
            host.watch.beat()
        });
        if setup.uses_wasi {
            store.call_hook(wasi::settle);
        }
        let (limits, report) = (setup.limits, TeamReport::default());
        let stack = setup.attachments.manifest.as_ref().and_then(|manifest| manifest.stack);
        Guest { store, limits, imposed: setup.imposed, stack, banked: limits.fuel_bank, spent: 0, report }
    }

    pub fn host(&self) -> &Host {
        self.store.data()
    }

    pub fn host_mut(&mut self) -> &mut Host {
        self.store.data_mut()
    }

    #[inline]
    pub fn call<T>(
        &mut self,
        tick: u32,
        allowance: Allowance,
        call: impl FnOnce(&mut Store<Host>) -> Result<T>,
    ) -> Result<T, Stoppage> {
        if let Some(fault) = self.imposed.take_if(|fault| fault.tick <= tick) {
            return Err(self.stop(Stoppage::Offence(Box::new(fault.offence))));
        }
        let allowed = match allowance {
            Allowance::StartUp | Allowance::End => self.limits.start_up_fuel,
            Allowance::Hook => self.limits.hook_fuel,
            Allowance::Tick => self.with_earnings(),
        };
        self.store.data_mut().tick = tick;
        self.store.set_epoch_deadline(1);

        // A call can overshoot its fuel and still return, with 0 left. One unit to spare tells that
        // from using exactly all.
        let answer = self.store.set_fuel(allowed.saturating_add(1)).and_then(|()| call(&mut self.store));
        let left = self.store.get_fuel().unwrap_or(0);
        self.account(allowance, allowed, left.saturating_sub(1));
        match answer {
            Ok(answer) if left > 0 => Ok(answer),
            Ok(_) => Err(self.judge(&Trap::OutOfFuel.into(), allowed)),
            Err(error) => Err(self.judge(&error, allowed)),
        }
    }

    /// A tick on which the team is not called earns as much as any other.
    #[inline]
    pub fn rest(&mut self) {
        (self.banked, self.spent) = (self.with_earnings(), 0);
    }

    pub fn into_report(self) -> TeamReport {
        let host = self.store.into_data();
        let memory = host.wasi.disk().changed_memory().filter(|_| self.report.stoppage.is_none());
        TeamReport {
            memory,
            log: host.wasi.take_log(),
            unread_parameters: host.unread,
            has_read_fuel: host.has_read_fuel,
            peak_memory: host.memory.used,
            ..self.report
        }
    }

    #[inline]
    fn with_earnings(&self) -> u64 {
        self.banked.saturating_add(self.limits.fuel).min(self.limits.fuel_bank)
    }

    #[inline]
    fn account(&mut self, allowance: Allowance, allowed: u64, left: u64) {
        let (spent, report) = (allowed - left, &mut self.report);
        let peak = match allowance {
            Allowance::StartUp => &mut report.start_up_fuel,
            Allowance::Hook => &mut report.peak_hook_fuel,
            Allowance::End => &mut report.end_fuel,
            Allowance::Tick => {
                (self.banked, self.spent) = (left, spent);
                report.total_tick_fuel = report.total_tick_fuel.saturating_add(spent);
                &mut report.peak_tick_fuel
            }
        };
        *peak = spent.max(*peak);
    }

    #[cold]
    fn judge(&mut self, error: &wasmtime::Error, allowed: u64) -> Stoppage {
        let host = self.store.data();
        let (last_words, whereabouts) = (&host.wasi.last_words(host.tick), &host.whereabouts);
        self.stop(offence::judge(error, Clues { fuel_allowed: allowed, last_words, whereabouts, stack: self.stack }))
    }

    #[cold]
    fn stop(&mut self, stoppage: Stoppage) -> Stoppage {
        self.report.stoppage.insert(stoppage).clone()
    }
}
