//! What an editor can offer and explain. It is read from the SDKs and the manual, so it says what they do.

mod entry;
mod js;
mod python;
mod yaml;

use touchline_sandbox::Plugin;

pub use self::entry::Entry;
use crate::language::Language;
use crate::templates::Template;

/// Impulses and trees have the same one.
pub fn reference(game: &Plugin, language: Language) -> Vec<Entry> {
    let sdk = Template::find(Some(game.name()), language).map_or(Vec::new(), |template| template.sdk.concat());
    let having =
        |ending: &'static str| sdk.iter().filter(move |(path, _)| path.contains(ending)).map(|(_, text)| *text);
    match language {
        Language::Js => having(".d.ts").flat_map(js::entries).collect(),
        Language::Python => python::entries(&sdk, having(".wit")),
        _ => game.interpreter.map_or(Vec::new(), |interpreter| yaml::entries(&interpreter.vocabulary)),
    }
}
