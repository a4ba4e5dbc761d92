//! How a team is written: `file.wasm`, `name` or `name@version`, and after any of them
//! `:option=value,option=value`.

pub(crate) fn is_file(source: &str) -> bool {
    source.to_ascii_lowercase().ends_with(".wasm")
}

/// Only a colon that `option=` follows starts the options, which leaves `C:\team.wasm` whole.
pub(crate) fn split_options(text: &str) -> (&str, Option<&str>) {
    let starts_options =
        |&(at, _): &(usize, &str)| text[at + 1..].split_once('=').is_some_and(|(name, _)| is_word(name));
    match text.match_indices(':').find(starts_options) {
        Some((at, _)) => (&text[..at], Some(&text[at + 1..])),
        None => (text, None),
    }
}

pub(crate) fn split_version(text: &str) -> (&str, Option<u32>) {
    let versioned = text.rsplit_once('@').and_then(|(name, version)| Some((name, Some(version.parse().ok()?))));
    versioned.unwrap_or((text, None))
}

pub(crate) fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|character| character.is_ascii_alphanumeric() || "_-.".contains(character))
}
