use std::fs;
use std::path::{Path, PathBuf};

use touchline_kits::{Target, Training};
use touchline_sandbox::{Component, Plugin, Registry};
use touchline_source::Problem;

use crate::error::{At, Error, Result};
use crate::files::{files_in, folder_name};
use crate::{classic, toolchains};

const YAML: [&str; 2] = ["yaml", "yml"];

pub struct Built {
    pub component: Component,
    /// These two are of teams in YAML. A compiler prints its own warnings.
    pub training: Vec<Training>,
    pub warnings: Vec<Problem>,
}

/// Builds a team's folder or YAML file, or wraps a core module. `output` is untouched unless that succeeds.
/// `game` is for a file that does not say its own; anything that is another's is refused.
pub fn build(registry: Registry, source: &Path, game: Option<&str>, output: &Path) -> Result<Built> {
    // A slip such as `-o team.c` must not cost the author a source file.
    if output.exists() && !has_extension(output, "wasm") {
        return Err(Error::WouldOverwrite(output.into()));
    }
    let is_folder = fs::metadata(source).at(source)?.is_dir();
    let (mut training, mut warnings) = Default::default();
    let built = if let Some(file) = yaml_file(source) {
        let targets = yaml_targets(registry);
        let compiled = touchline_kits::compile(&file, &targets, game)?;
        let module = compiled.attach_to(compiled.target.interpreter.module);
        (training, warnings) = (compiled.training, compiled.warnings);
        module
    } else if is_folder {
        compile(registry, source)?
    } else if has_extension(source, "wasm") {
        fs::read(source).at(source)?
    } else {
        return Err(Error::NoSource(source.into()));
    };
    let component =
        Component::new(registry, built).map_err(|cause| Error::Unusable { folder: source.into(), cause })?;
    if let Some(asked) = game.filter(|&game| game != component.game().name()) {
        return Err(Error::OtherGame { folder: source.into(), game: component.game().name(), asked: asked.into() });
    }
    fs::write(output, component.bytes()).at(output)?;
    Ok(Built { component, training, warnings })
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

/// The name of the folder or YAML file, with `.wasm`, in the current folder.
pub fn default_output(source: &Path) -> Result<PathBuf> {
    let name = PathBuf::from(folder_name(source)?);
    Ok(if yaml_file(source).as_deref() == Some(source) {
        name.with_extension("wasm")
    } else {
        name.with_added_extension("wasm")
    })
}

fn compile(registry: Registry, folder: &Path) -> Result<Vec<u8>> {
    if folder.join("Cargo.toml").exists() {
        return toolchains::rust(folder);
    }
    if folder.join("team.py").exists() {
        let has_wit = |game: &&Plugin| folder.join(format!("sdk/wit/{game}.wit")).exists();
        return toolchains::python(folder, registry.games().iter().find(has_wit).unwrap_or(registry.first()).name());
    }
    let (own, sdk) = (files_in(folder, &["c"])?, folder.join("sdk/c"));
    if own.is_empty() {
        Err(Error::NoSource(folder.into()))
    } else if sdk.exists() {
        toolchains::c(folder, &[own, files_in(&sdk, &["c"])?].concat())
    } else if folder.join("main.c").exists() {
        classic::build(folder)
    } else {
        Err(Error::NoSource(folder.into()))
    }
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}
