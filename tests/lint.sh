# shellcheck shell=bash
# Sourced by `tests/run lint`.

cargo fmt --all --check
rustfmt --edition 2024 --check sdk/templates/rust/lib.rs
cargo clippy --locked --workspace --all-targets -- --deny warnings

{ has clang-tidy && has shellcheck; } || need_debian clang-tidy shellcheck
shellcheck --external-sources .ci/run teams/build tests/run tests/*.sh
mapfile -t c_files < <(find sdk tests -name '*.c')
clang-tidy --quiet "${c_files[@]}" -- --target=wasm32-wasi -Wall -Wextra -Isdk/c 2> >(grep -v "warnings generated" >&2)

need_python 'ruff==0.17.8' 'mypy==2.5.0'
(
    PATH=$GUEST_PATH
    ruff format --check --no-cache
    ruff check --no-cache
    # The SDK imports the modules that componentize-py generates from the contract.
    rm -rf target/python-bindings
    componentize-py --quiet -d sdk/wit -w football bindings target/python-bindings
    MYPYPATH=target/python-bindings mypy --strict --python-version 3.13 --follow-imports silent \
        --cache-dir target/mypy sdk/python sdk/templates/python
)
