# shellcheck shell=bash
# Sets `quickjs` to the sources of quickjs-ng, which cargo fetches as part of the crate that sdk/js/quickjs names.
quickjs=$(cargo metadata --locked --format-version 1 --manifest-path sdk/js/quickjs/Cargo.toml |
    grep -o '"manifest_path":"[^"]*/rquickjs-sys-[^"]*' | cut -d'"' -f4)
quickjs=${quickjs%/*}/quickjs
