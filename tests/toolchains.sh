# shellcheck shell=bash
# Installs what building teams and running tests need, where it is missing. Source it, then call the functions.
# A toolchain goes in front of GUEST_PATH, the PATH on which teams are built; the host is always built with the
# machine's own Rust.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/touchline-dev
export GUEST_PATH=$PATH PATH=$PATH:$tools/nextest/bin:$tools/geckodriver/bin

has() { command -v "$1" >/dev/null; }

has_nextest() { cargo nextest --version >/dev/null 2>&1; }

need_nextest() {
    has_nextest && return
    # Compiling it takes minutes.
    has micromamba &&
        micromamba create --yes --quiet --prefix "$tools/nextest" --override-channels --channel conda-forge \
            cargo-nextest=0.9.132 && return
    cargo install --locked --debug --root "$tools/nextest" cargo-nextest@0.9.143
}

has_wasm_target() {
    [ -d "$(PATH=$GUEST_PATH rustc --print=target-libdir --target wasm32-unknown-unknown)" ]
}

need_rust_for_wasm() {
    has_wasm_target && return
    if [ ! -x "$tools/rust/bin/cargo" ]; then
        # Where rustup cannot reach its server, it hangs rather than fails.
        has rustup && timeout 90 rustup target add wasm32-unknown-unknown && return
        local conda
        conda=$(command -v micromamba || command -v mamba || command -v conda) || {
            echo "error: rustup could not add wasm32-unknown-unknown, and there is no micromamba, mamba or conda" >&2
            return 1
        }
        "$conda" create --yes --quiet --prefix "$tools/rust" --override-channels --channel conda-forge \
            rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
    fi
    GUEST_PATH=$tools/rust/bin:$GUEST_PATH
}

need_debian() {
    has apt-get || {
        echo "error: there is no apt-get; install your system's equivalent of: $*" >&2
        return 1
    }
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update --quiet
    "${as_root[@]}" apt-get install --yes --quiet --no-install-recommends "$@"
}

need_c_for_wasm() {
    echo '#include <vector>' | clang --target=wasm32-wasi -mexec-model=reactor -x c++ - -lc++ -o /dev/null 2>/dev/null ||
        need_debian clang lld wasi-libc libclang-rt-dev-wasm32 libc++-dev-wasm32
}

# Takes pip requirements.
need_python() {
    has python3 || need_debian python3 python3-venv
    if [ ! -x "$tools/py/bin/pip" ]; then
        python3 -m venv "$tools/py" || { need_debian python3-venv && python3 -m venv "$tools/py"; }
    fi
    "$tools/py/bin/pip" install --quiet "$@"
    GUEST_PATH=$tools/py/bin:$GUEST_PATH
}

need_node_packages() {
    has npm || need_debian nodejs npm
    npm ci --prefix host/web --no-audit --no-fund --silent
}

# Debian has the browser, but not its driver.
need_firefox() {
    has firefox-esr || has firefox || need_debian firefox-esr
    has geckodriver && return
    has micromamba &&
        micromamba create --yes --quiet --prefix "$tools/geckodriver" --override-channels --channel conda-forge \
            geckodriver=0.36.0 && return
    cargo install --locked --debug --root "$tools/geckodriver" geckodriver@0.36.0
}
