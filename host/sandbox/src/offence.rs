//! Deciding whose doing a failed call was.

use touchline_match::{FaultKind, Offence, Stoppage};
use wasmtime::component::ResourceTableError;
use wasmtime::{Error, OutOfMemory, Result, Trap, WasmBacktrace};
use wasmtime_wasi::I32Exit;

/// The limits that wasmtime itself enforces, and whose errors are recognised here.
pub const WASM_STACK_BYTES: usize = 1 << 20;
/// What one call may pass to the host, or return to it.
pub const TRANSFER_BYTES: usize = 4 << 20;
pub const HANDLES: usize = 4096;

const MESSAGE_BYTES: usize = 2000;
const FRAME_BYTES: usize = 200;
pub const FRAMES: usize = 24;

/// Stops a team for something that is no fault of its own.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct HostTrouble(pub String);

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
struct Offended {
    kind: FaultKind,
    message: String,
    /// The team's own, if it is an interpreter.
    backtrace: Vec<String>,
}

/// Ends the team's call with an offence.
pub fn offend<T>(kind: FaultKind, message: String) -> Result<T> {
    Err(Offended { kind, message, backtrace: Vec::new() }.into())
}

/// Ends the team's call at its own request.
pub fn give_up(message: String, backtrace: Vec<String>) -> Result<()> {
    Err(Offended { kind: FaultKind::Panic, message, backtrace }.into())
}

/// What the host knows of a call, beyond its error.
pub struct Clues<'a> {
    pub fuel_allowed: u64,
    /// The end of what the team wrote to standard error during the call: where C and other WASI programs say why
    /// they are about to trap.
    pub last_words: &'a str,
    /// Where an interpreter last said that it was, with a line for each frame.
    pub whereabouts: &'a str,
    /// The bytes of a stack at the bottom of the team's memory.
    pub stack: Option<u32>,
}

pub fn judge(error: &Error, clues: Clues<'_>) -> Stoppage {
    if is_host_trouble(error) {
        return Stoppage::Trouble(error.root_cause().to_string());
    }
    let (kind, message) = match (classify(error, clues.fuel_allowed), clues.stack) {
        ((FaultKind::Trap, _), Some(bytes)) if is_below_zero(error) => {
            let message = format!("it used up its {} MiB of stack for local variables", bytes >> 20);
            (FaultKind::Stack, message + ", or reached below address 0 in some other way")
        }
        ((FaultKind::Trap, _), _) if !clues.last_words.is_empty() => (FaultKind::Panic, clues.last_words.to_owned()),
        (classified, _) => classified,
    };
    let is_located = kind != FaultKind::Panic && !clues.whereabouts.is_empty();
    let frames = if is_located { clues.whereabouts.lines().map(String::from).collect() } else { backtrace(error) };
    let backtrace = frames.iter().take(FRAMES).map(|frame| cut(frame, FRAME_BYTES)).collect();
    Stoppage::Offence(Box::new(Offence { kind, message: cut(&message, MESSAGE_BYTES), backtrace }))
}

/// Whether it is an access at a negative address, which WebAssembly takes as one near 4 GiB.
fn is_below_zero(error: &Error) -> bool {
    // wasmtime has no public type for this.
    let address = |cause: String| {
        let digits = cause.strip_prefix("memory fault at wasm address 0x")?.split(' ').next()?;
        u64::from_str_radix(digits, 16).ok()
    };
    error.chain().filter_map(|cause| address(cause.to_string())).any(|address| address.abs_diff(1 << 32) < 1 << 30)
}

fn backtrace(error: &Error) -> Vec<String> {
    if let Some(Offended { backtrace, .. }) = error.downcast_ref()
        && !backtrace.is_empty()
    {
        return backtrace.clone();
    }
    let frames = error.downcast_ref::<WasmBacktrace>().map_or(&[][..], WasmBacktrace::frames);
    // The shims between a module and its imports are nothing that an author wrote.
    let frames =
        frames.iter().filter(|frame| !frame.module().name().is_some_and(|name| name.starts_with("wit-component")));
    let mut names: Vec<String> = frames
        .map(|frame| match frame.func_name() {
            Some(name) => format!("{:#}", rustc_demangle::demangle(name)),
            None => format!("function {}", frame.func_index()),
        })
        .collect();
    // Nor is the way from a panic to its report.
    let reporting = names.iter().rposition(|name| name.starts_with("core::panicking::"));
    names.split_off(reporting.map_or(0, |last| last + 1))
}

/// Teams have no real files or sockets, so an error from the operating system is about the machine.
fn is_host_trouble(error: &Error) -> bool {
    #[cfg(unix)]
    if error.is::<rustix::io::Errno>() {
        return true;
    }
    error.is::<HostTrouble>() || error.is::<OutOfMemory>() || error.is::<std::io::Error>()
}

fn classify(error: &Error, fuel_allowed: u64) -> (FaultKind, String) {
    if let Some(Offended { kind, message, .. }) = error.downcast_ref() {
        return (*kind, message.clone());
    }
    if let Some(I32Exit(status)) = error.downcast_ref() {
        return (FaultKind::Trap, format!("it exited with status {status}"));
    }
    let cause = error.root_cause().to_string();
    // wasmtime has no types for these.
    if cause.contains("resource limit exceeded") {
        return (FaultKind::Memory, cause);
    }
    if cause.contains("hostcalls") {
        return (FaultKind::Contract, format!("it passed the host more than {} MiB in one call", TRANSFER_BYTES >> 20));
    }
    if cause.contains("handle limit") || matches!(error.downcast_ref(), Some(ResourceTableError::Full)) {
        return (FaultKind::Memory, format!("it held more than {HANDLES} handles"));
    }
    match error.downcast_ref() {
        Some(Trap::OutOfFuel) => (FaultKind::Fuel, format!("it used up all {fuel_allowed} fuel that it had")),
        Some(Trap::StackOverflow) => (FaultKind::Stack, format!("it used up {} KiB of stack", WASM_STACK_BYTES >> 10)),
        Some(_) => (FaultKind::Trap, cause),
        None => (FaultKind::Contract, cause),
    }
}

/// The start of `text`, with a mark if there was more.
pub fn cut(text: &str, bytes: usize) -> String {
    if text.len() <= bytes {
        return text.to_owned();
    }
    format!("{}…", &text[..text.floor_char_boundary(bytes)])
}
