//! Building a team in Rust, with cargo.

use std::fs;
use std::path::Path;

use serde_json::Value;
use touchline_sandbox::Files;
use touchline_source::Problem;

use crate::error::{At, Error, Result};
use crate::files::write_all;
use crate::sdks::RUST_SDK;
use crate::tool::Tool;

const RUST_TARGET: &str = "wasm32-unknown-unknown";
/// rustc's own choice for that target.
pub const STACK_BYTES: u32 = 1 << 20;

const RUST_INSTALL: &str = "install Rust from https://rustup.rs, then run `rustup target add wasm32-unknown-unknown`";
const CARGO: Tool = Tool { program: "cargo", install: RUST_INSTALL };
const RUSTC: Tool = Tool { program: "rustc", install: RUST_INSTALL };

/// What the standard library has for other targets only, and what to use instead.
const ABSENT: [(&[&str], &str, &str); 3] = [
    (&["println!", "print!", "dbg!"], "prints nothing", "`log!` takes the same arguments as `println!`"),
    (&["Instant::now", "SystemTime::now"], "panics", "`view.tick` is the time, and `fuel_left()` says when to stop"),
    (&["fs::read", "File::open"], "fails", "use `include_str!`, or `touchline_sdk::host::read_file`"),
];

/// `flags` are cargo's.
pub fn compile(folder: &Path, flags: &[String]) -> Result<Vec<u8>> {
    let libraries =
        RUSTC.run(|rustc| rustc.current_dir(folder).args(["--print=target-libdir", "--target", RUST_TARGET]))?;
    if !Path::new(String::from_utf8_lossy(&libraries).trim()).is_dir() {
        let install = "run `rustup target add wasm32-unknown-unknown`";
        return Err(Error::Missing { what: "Rust's WebAssembly target", install });
    }

    // Cargo can look for it nowhere else, and people leave it out of what they hand in.
    let manifest = fs::read(folder.join("Cargo.toml")).at(folder.join("Cargo.toml"))?;
    if String::from_utf8_lossy(&manifest).contains("\"sdk/rust\"") && !folder.join("sdk/rust").exists() {
        write_all(folder, RUST_SDK.iter().copied())?;
    }
    let messages = CARGO.run(|cargo| {
        let build =
            ["build", "--release", "--lib", "--message-format=json-render-diagnostics", "--target", RUST_TARGET];
        cargo.current_dir(folder).args(build).args(flags)
    })?;
    // Cargo says where its output is, wherever the target folder has been configured to be.
    let messages = serde_json::Deserializer::from_slice(&messages).into_iter::<Value>().map_while(Result::ok);
    let files =
        messages.flat_map(|mut message| message["filenames"].as_array_mut().map(std::mem::take).unwrap_or_default());
    let module = files.filter_map(|file| Some(file.as_str()?.to_owned())).filter(|file| file.ends_with(".wasm")).last();
    module.ok_or(Error::NoModule).and_then(|module| fs::read(&module).at(module))
}

/// A warning for the first use of each thing that compiles, and does not work in a match.
pub fn doubts(files: &Files) -> Vec<Problem> {
    let sources = files.iter().filter(|(path, _)| path.starts_with("src/") && path.ends_with(".rs"));
    let sources = Vec::from_iter(sources.map(|(path, bytes)| (path, String::from_utf8_lossy(bytes))));
    // Tests run outside the sandbox, and by custom come last.
    let lines = sources.iter().flat_map(|(path, text)| {
        let code = (1..).zip(text.lines()).take_while(|(_, line)| !line.contains("#[cfg(test)]"));
        code.map(move |(number, line)| (path, number, line.split("//").next().unwrap_or(line)))
    });
    let doubt = |(uses, effect, help): (&[&str], &str, &str)| {
        lines.clone().find_map(|(path, number, line)| {
            let used = uses.iter().find(|used| line.contains(**used))?;
            Some(Problem::error(*path, Some(number), format!("`{used}` {effect} in a match")).help(help).as_warning())
        })
    };
    ABSENT.into_iter().filter_map(doubt).collect()
}
