//! clang, as every team in C or C++ needs it.

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::sync::LazyLock;

use crate::error::{At, Error, Result};
use crate::tool::{Tool, into_file};

const C_INSTALL: &str = "on Debian or Ubuntu run `sudo apt install clang lld wasi-libc libclang-rt-dev-wasm32`; \
                         elsewhere put the bin folder of wasi-sdk on PATH";
pub const CLANG: Tool = Tool { program: "clang", install: C_INSTALL };

/// Debian's clang knows only the first name, and a current wasi-sdk only the second.
const TARGETS: [&str; 2] = ["--target=wasm32-wasi", "--target=wasm32-wasip1"];
const C_FLAGS: [&str; 10] = [
    "-O2",
    // No fused multiply-add, as in Rust.
    "-ffp-contract=off",
    "-D_WASI_EMULATED_PROCESS_CLOCKS",
    "-D_WASI_EMULATED_GETPID",
    "-D_WASI_EMULATED_SIGNAL",
    "-D_WASI_EMULATED_MMAN",
    // The same source gives the same bytes on any day.
    "-Wno-builtin-macro-redefined",
    "-D__DATE__=\"Jan  1 1970\"",
    "-D__TIME__=\"00:00:00\"",
    "-D__TIMESTAMP__=\"Thu Jan  1 00:00:00 1970\"",
];
/// The corners of the C library that wasi-libc keeps apart. Only what a team uses is linked.
pub const C_LIBRARIES: [&str; 5] = [
    "-lwasi-emulated-process-clocks",
    "-lwasi-emulated-getpid",
    "-lwasi-emulated-signal",
    "-lwasi-emulated-mman",
    "-lc-printscan-long-double",
];
pub const CPP_LIBRARIES: [&str; 2] = ["-lc++", "-lc++abi"];
pub const CPP_EXTENSIONS: [&str; 4] = ["cc", "cpp", "cxx", "C"];

/// What every run of clang is given.
pub fn c_flags() -> impl Iterator<Item = &'static str> {
    static TARGET: LazyLock<&str> = LazyLock::new(|| {
        let library = CLANG.run(|clang| clang.args([TARGETS[0], "-print-file-name=libc.a"]).stderr(Stdio::null()));
        let is_found = library.is_ok_and(|path| Path::new(String::from_utf8_lossy(&path).trim()).is_absolute());
        TARGETS[usize::from(!is_found)]
    });
    [*TARGET].into_iter().chain(C_FLAGS)
}

/// A stack below the data traps when it overflows.
pub fn link_flags(stack: u32) -> [String; 2] {
    ["-mexec-model=reactor".into(), format!("-Wl,--stack-first,-z,stack-size={stack},--strip-debug")]
}

/// After a failure: was it the team's, or can this clang build nothing of the kind for WebAssembly?
pub fn check_clang(with_cpp: bool) -> Result<()> {
    let try_to_build = |extension, header: &str, libraries: &[&str], what, install| {
        let built = into_file(|output| {
            let source = output.with_extension(extension);
            fs::write(&source, format!("#include <{header}>\n")).at(&source)?;
            CLANG.run(|clang| {
                clang
                    .args(c_flags())
                    .args(link_flags(1 << 16))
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
