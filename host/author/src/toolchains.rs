//! Running each language's compiler from PATH. Their messages go straight to stderr.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::Value;

use crate::error::{At, Error, Result};

const RUST_TARGET: &str = "wasm32-unknown-unknown";

/// With no fused multiply-add, as in Rust.
pub const C_FLAGS: [&str; 3] = ["--target=wasm32-wasi", "-O2", "-ffp-contract=off"];
/// A stack below the data traps when it overflows.
pub const LINK_FLAGS: [&str; 2] = ["-mexec-model=reactor", "-Wl,--stack-first,-z,stack-size=1048576,--strip-debug"];
pub const CPP_LIBRARIES: [&str; 2] = ["-lc++", "-lc++abi"];

pub struct Tool {
    program: &'static str,
    install: &'static str,
}

const RUST_INSTALL: &str = "install Rust from https://rustup.rs, then run `rustup target add wasm32-unknown-unknown`";
const C_INSTALL: &str = "on Debian or Ubuntu run `sudo apt install clang lld wasi-libc libclang-rt-dev-wasm32`; \
                         elsewhere put the bin folder of wasi-sdk on PATH";
const CARGO: Tool = Tool { program: "cargo", install: RUST_INSTALL };
const RUSTC: Tool = Tool { program: "rustc", install: RUST_INSTALL };
pub const CLANG: Tool = Tool { program: "clang", install: C_INSTALL };
const COMPONENTIZE_PY: Tool =
    Tool { program: "componentize-py", install: "run `pip install 'componentize-py==0.25.*'`" };

pub fn rust(folder: &Path) -> Result<Vec<u8>> {
    let libraries =
        RUSTC.run(|rustc| rustc.current_dir(folder).args(["--print=target-libdir", "--target", RUST_TARGET]))?;
    if !Path::new(String::from_utf8_lossy(&libraries).trim()).is_dir() {
        let install = "run `rustup target add wasm32-unknown-unknown`";
        return Err(Error::Missing { what: "Rust's WebAssembly target", install });
    }

    let messages = CARGO.run(|cargo| {
        let build =
            ["build", "--release", "--lib", "--message-format=json-render-diagnostics", "--target", RUST_TARGET];
        cargo.current_dir(folder).args(build)
    })?;
    // Cargo says where its output is, wherever the target folder has been configured to be.
    let messages = serde_json::Deserializer::from_slice(&messages).into_iter::<Value>().map_while(Result::ok);
    let files =
        messages.flat_map(|mut message| message["filenames"].as_array_mut().map(std::mem::take).unwrap_or_default());
    let module = files.filter_map(|file| Some(file.as_str()?.to_owned())).filter(|file| file.ends_with(".wasm")).last();
    module.ok_or(Error::NoModule).and_then(|module| fs::read(&module).at(module))
}

pub fn c(folder: &Path, sources: &[PathBuf]) -> Result<Vec<u8>> {
    let built = into_file(|output| {
        CLANG.run(|clang| {
            clang.args(C_FLAGS).args(LINK_FLAGS).args(["-Wall", "-o"]).arg(output).arg("-I").arg(folder.join("sdk/c"));
            clang.args(sources.iter().map(|source| Path::new(".").join(source)))
        })
    });
    built.or_else(|error| check_clang(false).and(Err(error)))
}

/// After a failure: was it the team's, or can this clang build nothing of the kind for WebAssembly?
pub fn check_clang(with_cpp: bool) -> Result<()> {
    let try_to_build = |extension, header: &str, libraries: &[&str], what, install| {
        let built = into_file(|output| {
            let source = output.with_extension(extension);
            fs::write(&source, format!("#include <{header}>\n")).at(&source)?;
            CLANG.run(|clang| {
                clang
                    .args(C_FLAGS)
                    .args(LINK_FLAGS)
                    .arg(source)
                    .args(libraries)
                    .arg("-o")
                    .arg(output)
                    .stderr(Stdio::null())
            })
        });
        built
            .map(drop)
            .map_err(|error| if let Error::Failed(_) = error { Error::Missing { what, install } } else { error })
    };
    try_to_build("c", "stdio.h", &[], "clang's WebAssembly library or linker", C_INSTALL)?;
    if with_cpp {
        let install = "on Debian or Ubuntu run `sudo apt install libc++-dev-wasm32`; wasi-sdk has one";
        try_to_build("cpp", "vector", &CPP_LIBRARIES, "clang's C++ library for WebAssembly", install)?;
    }
    Ok(())
}

pub fn python(folder: &Path, game: &str) -> Result<Vec<u8>> {
    into_file(|output| {
        COMPONENTIZE_PY.run(|tool| {
            tool.current_dir(folder).args(["--quiet", "-d", "sdk/wit", "-w", game, "componentize"]);
            tool.args(["-p", ".", "-p", "sdk/python", "touchline_entry", "-o"]).arg(output).stdout(io::stderr())
        })
    })
}

impl Tool {
    /// Gives what it wrote to stdout.
    pub fn run(&self, prepare: impl FnOnce(&mut Command) -> &mut Command) -> Result<Vec<u8>> {
        match prepare(Command::new(self.program).stderr(Stdio::inherit())).output() {
            Ok(Output { status, stdout, .. }) if status.success() => Ok(stdout),
            Ok(_) => Err(Error::Failed(self.program)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(Error::Missing { what: self.program, install: self.install })
            }
            Err(error) => Err(error).at(self.program),
        }
    }
}

/// What `write` puts in the temporary file that it is given.
fn into_file<T>(write: impl FnOnce(&Path) -> Result<T>) -> Result<Vec<u8>> {
    let scratch = tempfile::tempdir().at(std::env::temp_dir())?;
    let file = scratch.path().join("team.wasm");
    write(&file)?;
    fs::read(&file).at(file)
}
