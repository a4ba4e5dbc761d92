use std::num::NonZero;

use wasmtime::{Engine, OperatorCost, WasmBacktraceDetails};

use crate::charges;
use crate::offence::{FRAMES, WASM_STACK_BYTES};

/// The configuration under which a component does the same on every machine.
pub fn engine() -> wasmtime::Result<Engine> {
    let mut costs = OperatorCost::new();
    (costs.MemoryGrow, costs.TableGrow) = (charges::GROW, charges::GROW);
    let mut config = wasmtime::Config::new();
    config
        .consume_fuel(true)
        .operator_cost(costs)
        .epoch_interruption(true)
        .cranelift_nan_canonicalization(true)
        .relaxed_simd_deterministic(true)
        .wasm_memory64(false)
        .max_wasm_stack(WASM_STACK_BYTES)
        .wasm_backtrace_details(WasmBacktraceDetails::Disable)
        .wasm_backtrace_max_frames(NonZero::new(FRAMES));
    Engine::new(&config)
}
