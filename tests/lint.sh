# shellcheck shell=bash
# Sourced by `tests/run lint`.

cargo fmt --all --check
rustfmt --edition 2024 --check sdk/templates/*/lib.rs tests/teams/everyday/rust/src/lib.rs
cargo clippy --locked --workspace --all-targets -- --deny warnings

{ has clang-tidy && has shellcheck; } || need_debian clang-tidy shellcheck
shellcheck --external-sources .ci/run host/release host/web/vendor/build sdk/*/build teams/build tests/{run,portable} \
    tests/*.sh
lint_c() { clang-tidy --quiet "$@" --target=wasm32-wasi 2> >(grep -Ev "warnings? generated" >&2); }
mapfile -t c_files < <(find sdk/{c,templates,python} tests/teams/{faulty,parity} -name '*.c' | grep -Ev 'classic|duel|gridiron')
lint_c "${c_files[@]}" -- -Wall -Wextra -Isdk/c
# These are as students write, with parameters that they do not use.
beginner=(-Wall -msimd128 -DDEPTH=4 -D_WASI_EMULATED_{MMAN,SIGNAL,GETPID,PROCESS_CLOCKS} -Isdk/c -Itests/teams/everyday/c/include)
mapfile -t c_files < <(find tests/teams/{first,everyday} -name '*.c')
lint_c "${c_files[@]}" -- "${beginner[@]}"
lint_c tests/teams/first/*/*.cpp tests/teams/everyday/c/more/*.cpp -- "${beginner[@]}" -std=c++17 -fno-exceptions
source sdk/js/quickjs.sh
engine=(-Wall -Wextra -Wno-missing-field-initializers -D_GNU_SOURCE -isystem "$quickjs" -Isdk/js/interpreter)
lint_c sdk/js/interpreter/{,football/,classic/}*.c -- "${engine[@]}" -Isdk/c -Isdk/classic-c
for game in duel gridiron; do
    mapfile -t c_files < <(find "sdk/$game" sdk/templates tests/teams -name '*.c' -path "*$game*")
    lint_c "${c_files[@]}" -- -Wall -Wextra "-Isdk/$game/c" -Isdk/c
    lint_c "sdk/js/interpreter/$game"/*.c -- "${engine[@]}" "-Isdk/$game/c" -Isdk/c
done
# A classic player's parameters are fixed, whether or not it uses them.
lint_c sdk/classic-c/*.c sdk/templates/classic-c/*.c teams/ruck/*.c -- -Wall -Isdk/classic-c
# These are old-fashioned on purpose, so the compiler's own warnings are off.
# `pupil` is C++ that clang can only read once `build` has mended it.
mapfile -t c_files < <(find tests/teams/classic -name '*.c' -not -path '*/pupil/*')
lint_c "${c_files[@]}" -- -std=gnu89 -Wno-everything -Isdk/classic-c
lint_c tests/teams/classic/quirks/*.cpp -- -Wall -Wextra
lint_c teams/apprentice/*.c* -- -xc++ -Wall -fno-exceptions -Isdk/classic-c

need_python 'ruff==0.17.8' 'mypy==2.5.0' 'gymnasium==1.*' 'pettingzoo==1.*'
(
    PATH=$GUEST_PATH
    ruff format --check --no-cache
    ruff check --no-cache
    # An SDK imports the modules that componentize-py generates from its game's contract.
    check_types() {
        local bindings=target/python-bindings/$1
        rm -rf "$bindings"
        componentize-py --quiet -d sdk/wit -w "$1" bindings "$bindings"
        MYPYPATH=$bindings mypy --strict --python-version 3.13 --follow-imports silent --cache-dir "target/mypy/$1" "${@:2}"
    }
    check_types football sdk/python/{touchline*,interpreter} sdk/templates/python
    for game in duel gridiron; do
        check_types $game sdk/$game/python sdk/python/touchline_common sdk/templates/$game-python
    done
    MYPYPATH=python mypy --config-file python/pyproject.toml --cache-dir target/mypy/gym \
        python/touchline examples/*.py sdk/templates/onnx
)

# Node is only for checking scripts, which are served as they are written, and the bundles of their libraries.
need_node_packages
node_tools=host/web/node_modules/.bin
$node_tools/prettier --check 'host/{web,games}/**/*.{js,mjs,ts,css}' '{sdk,teams,tests/teams}/**/*.{js,ts}'
$node_tools/eslint --config host/web/eslint.config.js --max-warnings 0 host/web host/games sdk teams tests/teams
$node_tools/tsc --project host/web
$node_tools/tsc --project sdk/js
for library in codemirror idiomorph; do
    host/web/vendor/build $library | cmp - host/web/assets/vendor/$library.js
done
