//! Teams in YAML: compiled to a kit, which is attached to their game's interpreter.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use touchline_kit::Kit;
use touchline_kits::{Compiled, Legend, Storage, Target};
use touchline_sandbox::{Files, Plugin, Registry, append_section, check_path};

use crate::built::{Built, Code};
use crate::error::Result;
use crate::files::has_extension;
use crate::language::Language;

const YAML: [&str; 2] = ["yaml", "yml"];

pub fn build(
    registry: Registry,
    storage: &dyn Storage,
    file: &Path,
    game: Option<&str>,
    with_source: bool,
) -> Result<Built> {
    let targets = yaml_targets(registry);
    let Compiled { target, kit, legend, training, warnings, sources } =
        touchline_kits::compile(storage, file, &targets, game)?;
    let language = if let Legend::Tree(_) = legend { Language::Tree } else { Language::Impulse };
    let mut code = Code::interpreter(target.interpreter.component, language, target.game);
    append_section(&mut code.bytes, Legend::SECTION, &serde_json::to_vec(&legend).expect("plain data is always JSON"));

    let mut files = if with_source { from_common_folder(sources) } else { Files::new() };
    files.insert(Kit::FILE.into(), kit.to_bytes().into());
    Ok(Built { component: code.with(registry, files)?, training, warnings })
}

/// An include can be outside the folder of the file that names it.
fn from_common_folder(sources: BTreeMap<PathBuf, String>) -> Files {
    let holds_all = |folder: &&Path| sources.keys().all(|path| path.starts_with(folder));
    let folder = sources.keys().next().and_then(|first| first.ancestors().skip(1).find(holds_all));
    let named = sources.iter().filter_map(|(path, text)| {
        let name = Vec::from_iter(path.strip_prefix(folder?).ok()?.iter().map(|part| part.to_string_lossy())).join("/");
        check_path(&name).ok().map(|()| (name, text.clone().into()))
    });
    named.collect()
}

/// The games whose teams can be written as YAML.
pub fn yaml_targets(registry: Registry) -> Vec<Target> {
    let target =
        |game: &Plugin| Some(Target { game: game.name(), modes: game.about.modes, interpreter: game.interpreter? });
    registry.games().iter().filter_map(target).collect()
}

/// The file itself if it is YAML, or the one in the folder.
pub fn yaml_file(source: &Path) -> Option<PathBuf> {
    let itself = YAML.iter().any(|extension| has_extension(source, extension)).then(|| source.to_owned());
    itself
        .into_iter()
        .chain(YAML.map(|extension| source.join("team").with_extension(extension)))
        .find(|file| file.is_file())
}
