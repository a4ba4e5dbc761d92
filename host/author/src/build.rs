use std::fs;
use std::path::{Path, PathBuf};

use touchline_kits::{Compiled, Training};
use touchline_sandbox::{Component, Registry};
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
pub fn build(registry: Registry, source: &Path, output: &Path) -> Result<Built> {
    // A slip such as `-o team.c` must not cost the author a source file.
    if output.exists() && !has_extension(output, "wasm") {
        return Err(Error::WouldOverwrite(output.into()));
    }
    let is_folder = fs::metadata(source).at(source)?.is_dir();
    let (mut training, mut warnings) = Default::default();
    let built = if let Some(file) = yaml_file(source) {
        let kit;
        Compiled { kit, training, warnings } = touchline_kits::compile(&file)?;
        touchline_kits::attach(touchline_kits::PLAYER, &kit)
    } else if is_folder {
        compile(source)?
    } else if has_extension(source, "wasm") {
        fs::read(source).at(source)?
    } else {
        return Err(Error::NoSource(source.into()));
    };
    let component =
        Component::new(registry, built).map_err(|cause| Error::Unusable { folder: source.into(), cause })?;
    fs::write(output, component.bytes()).at(output)?;
    Ok(Built { component, training, warnings })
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

fn compile(folder: &Path) -> Result<Vec<u8>> {
    if folder.join("Cargo.toml").exists() {
        return toolchains::rust(folder);
    }
    if folder.join("team.py").exists() {
        return toolchains::python(folder);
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
