//! The yardstick: calls into a component that does nothing, under the sandbox's own settings.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Error, Result};
use wasmtime::Store;
use wasmtime::component::{Component, ComponentNamedList, Lift, Linker, Lower, TypedFunc};

const CALLS: u32 = 40_000;

const IDLE: &str = r#"(component
    (core module $idle
        (memory (export "memory") 1)
        (func (export "realloc") (param i32 i32 i32 i32) (result i32) i32.const 0)
        (func (export "tick") (param i32 i32))
        (func (export "turn") (param i32 i32 i32 i32 i32) (result i32) i32.const 0))
    (core instance $idle (instantiate $idle))
    (func (export "tick") (param "view" (list u8))
        (canon lift (core func $idle "tick") (memory (core memory $idle "memory")) (realloc (core func $idle "realloc"))))
    (func (export "turn") (param "player" u8) (param "area" u32) (param "ball" u8) (param "x" u8) (param "y" u8) (result s32)
        (canon lift (core func $idle "turn"))))"#;

/// Two instances, called in turn as two teams are.
pub struct Floor<Arguments, Answer> {
    teams: [(Store<()>, TypedFunc<Arguments, Answer>); 2],
    arguments: Arguments,
}

impl<Arguments: ComponentNamedList + Lower + Copy, Answer: ComponentNamedList + Lift> Floor<Arguments, Answer> {
    pub fn new(export: &str, arguments: Arguments) -> Result<Self> {
        let engine = touchline_sandbox::engine().map_err(Error::msg)?;
        let component = Component::new(&engine, wat::parse_str(IDLE)?).map_err(Error::msg)?;
        let instantiate = || {
            let mut store = Store::new(&engine, ());
            store.set_fuel(u64::MAX / 2)?;
            store.set_epoch_deadline(1);
            let function =
                Linker::new(&engine).instantiate(&mut store, &component)?.get_typed_func(&mut store, export)?;
            wasmtime::Result::<_>::Ok((store, function))
        };
        Ok(Floor { teams: [instantiate().map_err(Error::msg)?, instantiate().map_err(Error::msg)?], arguments })
    }

    /// For one call.
    pub fn nanoseconds(&mut self) -> Result<f64> {
        let started = Instant::now();
        for _ in 0..CALLS / 2 {
            for (store, function) in &mut self.teams {
                function.call(store, black_box(self.arguments)).map_err(Error::msg)?;
            }
        }
        Ok(started.elapsed().as_nanos() as f64 / f64::from(CALLS))
    }
}
