//! What keeps a tree's parts from holding each other without end.

/// Of nodes under nodes, and of aliases or parentheses inside each other.
pub const DEPTH: usize = 64;

/// The names from the one that comes again, and that one again.
pub fn cycle(path: &[&str], again: &str) -> Option<String> {
    let start = path.iter().position(|name| *name == again)?;
    Some(format!("{} > {again}", path[start..].join(" > ")))
}
