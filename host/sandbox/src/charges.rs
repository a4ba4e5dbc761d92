//! The fuel that a team pays for work that it makes the host do, priced near what the same time
//! would cost in WebAssembly.

use wasmtime::{AsContextMut, Result, Trap};

/// Raised whenever a price changes, here or in a game's own imports.
const VERSION: u32 = 1;
/// `Cargo.toml` pins it, and a test compares the two.
const WASMTIME_VERSION: &str = "48.0.11";

pub const CALL: u64 = 300;
pub const WASI_CALL: u64 = 2000;
/// For each byte of text or randomness.
pub const BYTE: u64 = 4;
/// For each byte of a file that is read or written.
pub const FILE_BYTE: u64 = 1;
/// For each item of a list that is passed or returned.
pub const ITEM: u64 = 200;
/// For `memory.grow` and `table.grow`, which call into the host.
pub const GROW: u8 = 250;

/// All that decides where a team runs out of fuel or stack, beyond the match's spec.
pub fn meter() -> String {
    format!("wasmtime {WASMTIME_VERSION}, charges {VERSION}, {}", std::env::consts::ARCH)
}

#[inline]
pub fn charge(mut store: impl AsContextMut, fuel: u64) -> Result<()> {
    let mut store = store.as_context_mut();
    let left = store.get_fuel()?.saturating_sub(fuel);
    store.set_fuel(left)?;
    if left == 0 { Err(Trap::OutOfFuel.into()) } else { Ok(()) }
}

/// For a call that passes or returns this text.
pub fn charge_text(store: impl AsContextMut, text: &str) -> Result<()> {
    charge(store, CALL + BYTE * text.len() as u64)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_meter_names_the_wasmtime_that_is_built_in() {
        let pin = format!("\nwasmtime = {{ version = \"={}\"", super::WASMTIME_VERSION);
        assert!(include_str!("../../../Cargo.toml").contains(&pin));
    }
}
