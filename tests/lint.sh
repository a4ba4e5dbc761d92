# shellcheck shell=bash
# Sourced by `tests/run lint`.

cargo fmt --all --check
rustfmt --edition 2024 --check sdk/templates/*/lib.rs
cargo clippy --locked --workspace --all-targets -- --deny warnings

{ has clang-tidy && has shellcheck; } || need_debian clang-tidy shellcheck
shellcheck --external-sources .ci/run host/release teams/build tests/run tests/*.sh
lint_c() { clang-tidy --quiet "$@" --target=wasm32-wasi 2> >(grep -Ev "warnings? generated" >&2); }
mapfile -t c_files < <(find sdk tests -name '*.c' -not -path '*classic*')
lint_c "${c_files[@]}" -- -Wall -Wextra -Isdk/c
# A classic player's parameters are fixed, whether or not it uses them.
lint_c sdk/classic-c/*.c sdk/templates/classic-c/*.c teams/ruck/*.c -- -Wall -Isdk/classic-c
# These are old-fashioned on purpose, so the compiler's own warnings are off.
lint_c tests/teams/classic/*/*.c -- -std=gnu89 -Wno-everything -Isdk/classic-c
lint_c tests/teams/classic/*/*.cpp -- -Wall -Wextra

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

# Node is only for checking the pages' scripts, which are served as they are written.
has npm || need_debian nodejs npm
(
    cd host/web || exit
    npm ci --no-audit --no-fund --silent
    npx prettier --check 'assets/**/*.{js,css}' ./*.js
    npx eslint --max-warnings 0 .
    npx tsc
)
