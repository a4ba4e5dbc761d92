//! One team's instance in one match, and the metering of every call into it.

use touchline_match::{Fault, Game, Luck, Side, Stoppage};
use wasmtime::{Engine, Result, Store, Trap};

use crate::host::Host;
use crate::limits::{HANDLES, MemoryMeter, TRANSFER_BYTES};
use crate::wasi::{self, Wasi};
use crate::watchdog::Watch;
use crate::{Limits, Parameters, TeamReport, offence};

/// All that a team's instance is made from, whatever the game.
pub(crate) struct Seat {
    pub game: Game,
    pub limits: Limits,
    pub parameters: Parameters,
    pub luck: Luck,
    pub side: Side,
    pub uses_wasi: bool,
    pub watch: Watch,
    /// A recorded fault to repeat, rather than wait for.
    pub imposed: Option<Fault>,
}

/// Which allowance a call draws on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purse {
    StartUp,
    Hook,
    Tick,
}

/// A trap poisons a whole store, so each team has its own.
pub(crate) struct Guest<S: 'static> {
    store: Store<Host<S>>,
    limits: Limits,
    imposed: Option<Fault>,
    banked: u64,
    /// What the last tick used.
    pub spent: u64,
    report: TeamReport,
}

impl<S: Send> Guest<S> {
    pub fn new(engine: &Engine, seat: Seat, scene: S) -> Guest<S> {
        let host = Host {
            scene,
            tick: 0,
            memory: MemoryMeter::new(seat.limits.memory),
            random: seat.luck.team(seat.side),
            unread: seat.parameters.keys().cloned().collect(),
            parameters: seat.parameters,
            wasi: Wasi::new(seat.game.tick_rate(), seat.luck.entropy(seat.side)),
            watch: seat.watch,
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
        if seat.uses_wasi {
            store.call_hook(wasi::settle);
        }
        let (limits, report) = (seat.limits, TeamReport::default());
        Guest { store, limits, imposed: seat.imposed, banked: limits.fuel_bank, spent: 0, report }
    }

    pub fn scene(&self) -> &S {
        &self.store.data().scene
    }

    pub fn scene_mut(&mut self) -> &mut S {
        &mut self.store.data_mut().scene
    }

    #[inline]
    pub fn call<T>(
        &mut self,
        tick: u32,
        purse: Purse,
        call: impl FnOnce(&mut Store<Host<S>>) -> Result<T>,
    ) -> Result<T, Stoppage> {
        if let Some(fault) = self.imposed.take_if(|fault| fault.tick <= tick) {
            return Err(Stoppage::Offence(Box::new(fault.offence)));
        }
        let allowed = match purse {
            Purse::StartUp => self.limits.start_up_fuel,
            Purse::Hook => self.limits.hook_fuel,
            Purse::Tick => self.banked.saturating_add(self.limits.fuel).min(self.limits.fuel_bank),
        };
        self.store.data_mut().tick = tick;
        self.store.set_epoch_deadline(1);

        // A call can overshoot its fuel and still return, with 0 left. One unit to spare tells that
        // from using exactly all.
        let answer = self.store.set_fuel(allowed.saturating_add(1)).and_then(|()| call(&mut self.store));
        let left = self.store.get_fuel().unwrap_or(0);
        self.account(purse, allowed, left.saturating_sub(1));
        match answer {
            Ok(answer) if left > 0 => Ok(answer),
            Ok(_) => Err(self.judge(&Trap::OutOfFuel.into(), allowed)),
            Err(error) => Err(self.judge(&error, allowed)),
        }
    }

    pub fn into_report(self) -> TeamReport {
        let host = self.store.into_data();
        TeamReport {
            log: host.wasi.take_log(),
            unread_parameters: host.unread,
            peak_memory: host.memory.used,
            ..self.report
        }
    }

    #[inline]
    fn account(&mut self, purse: Purse, allowed: u64, left: u64) {
        let (spent, report) = (allowed - left, &mut self.report);
        let peak = match purse {
            Purse::StartUp => &mut report.start_up_fuel,
            Purse::Hook => &mut report.peak_hook_fuel,
            Purse::Tick => {
                (self.banked, self.spent) = (left, spent);
                report.total_tick_fuel = report.total_tick_fuel.saturating_add(spent);
                &mut report.peak_tick_fuel
            }
        };
        *peak = spent.max(*peak);
    }

    #[cold]
    fn judge(&self, error: &wasmtime::Error, allowed: u64) -> Stoppage {
        let host = self.store.data();
        offence::judge(error, allowed, &host.wasi.last_words(host.tick))
    }
}
