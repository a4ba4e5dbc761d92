//! What old compilers and linkers allowed, and today's can only be made to by changing a copy of the code.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::error::{At, Result};

/// What the glue calls, without the prefix that `UN` gives it.
const HOOKS: [&str; 10] = [
    "player1",
    "player2",
    "player3",
    "player4",
    "team_name",
    "initialize_game",
    "initialize_point",
    "won_point",
    "lost_point",
    "game_over",
];
const NO_TYPE: &str = ": error: C++ requires a type specifier for all declarations";

/// Old C++ left out `int` as old C did, and clang has no flag to allow that. So it is written into the copy, wherever
/// the messages ask. Says whether they did.
pub fn add_types(copy: &Path, messages: &str) -> Result<bool> {
    fn place(message: &str) -> Option<(&str, usize, usize)> {
        let [column, line, file] = Vec::from_iter(message.strip_suffix(NO_TYPE)?.rsplitn(3, ':'))[..] else {
            return None;
        };
        Some((file.strip_prefix("./").filter(|name| !name.contains('/'))?, line.parse().ok()?, column.parse().ok()?))
    }

    let places = BTreeSet::from_iter(messages.lines().filter_map(place));
    // The last first, so that none moves another.
    for &(name, line, column) in places.iter().rev() {
        let mut text = fs::read(copy.join(name)).at(copy)?;
        let above: usize =
            text.split_inclusive(|&byte| byte == b'\n').take(line.saturating_sub(1)).map(<[u8]>::len).sum();
        let before = &text[..(above + column).saturating_sub(1).min(text.len())];
        // It points at the name, after any class and any star.
        let start = before.iter().rposition(|byte| !byte.is_ascii_alphanumeric() && !b"_:*".contains(byte));
        let start = start.map_or(0, |at| at + 1);
        text.splice(start..start, *b"int ");
        fs::write(copy.join(name), text).at(copy)?;
    }
    Ok(!places.is_empty())
}

/// C++ writes a function's types into its name, and the glue knows each hook by its plain one.
pub fn unmangle_hooks(llvm: String) -> String {
    HOOKS.iter().map(|hook| format!("EAST{hook}")).fold(llvm, |llvm, name| {
        let mangled = format!("@_Z{}{name}", name.len());
        let mut parts = llvm.split(&mangled);
        let first = parts.next().unwrap_or_default();
        let rest = parts.map(|part| part.trim_start_matches(|one: char| one.is_ascii_alphanumeric() || one == '_'));
        Vec::from_iter([first].into_iter().chain(rest)).join(&format!("@{name}"))
    })
}

/// Old teams put `int seen;` in a header, and rely on the linker to make one variable of it.
/// WebAssembly's linker has no such common symbols, but merges weak ones in the same way.
pub fn share_tentative_globals(llvm: &str) -> String {
    let lines = llvm.split_inclusive('\n').map(|line| match line.split_once(" = common ") {
        Some((name, rest)) if name.starts_with('@') && !name.contains(' ') => format!("{name} = weak {rest}"),
        _ => line.into(),
    });
    lines.collect()
}
