//! Recognising a team's file, before anything in it is compiled or run.

use std::borrow::Cow;

use wasi_preview1_component_adapter_provider::{
    WASI_SNAPSHOT_PREVIEW1_ADAPTER_NAME, WASI_SNAPSHOT_PREVIEW1_REACTOR_ADAPTER,
};
use wasmparser::{BinaryReaderError, Parser, Payload};
use wit_component::{ComponentEncoder, StringEncoding};
use wit_parser::{Resolve, SourceMap};

use crate::api::{Binding, team_export};
use crate::error::Error;
use crate::hash::ComponentHash;
use crate::limits::COMPONENT_BYTES;
use crate::offence::cut;
use crate::plugin::Plugin;
use crate::registry::Registry;

/// A WebAssembly component that exports one of our teams.
#[derive(Clone)]
pub struct Component {
    bytes: Cow<'static, [u8]>,
    hash: ComponentHash,
    game: &'static Plugin,
    api_version: &'static str,
    imports: Vec<String>,
}

/// The names at the top level of a module or component.
#[derive(Default)]
struct Outline {
    imports: Vec<String>,
    exports: Vec<String>,
    has_wit: bool,
}

impl Component {
    /// Takes a component, or a core module built with an SDK, which it wraps into one.
    pub fn new(registry: Registry, bytes: impl Into<Cow<'static, [u8]>>) -> Result<Component, Error> {
        let bytes = bytes.into();
        if bytes.len() > COMPONENT_BYTES {
            return Err(Error::TooLarge);
        }
        let is_core = Parser::is_core_wasm(&bytes);
        if !is_core && !Parser::is_component(&bytes) {
            return Err(Error::NotWasm);
        }

        let outline = Outline::of(&bytes).map_err(|error| Error::Invalid(error.to_string()))?;
        let (game, binding) = recognise(registry, outline.exports.iter().map(String::as_str))?;
        if is_core {
            let wrapped = wrap(bytes.into_owned(), binding, outline.has_wit);
            return Component::new(
                registry,
                wrapped.map_err(|error| Error::Unlinkable(cut(&format!("{error:#}"), 500)))?,
            );
        }
        Ok(Component {
            hash: ComponentHash::of(&bytes),
            bytes,
            game,
            api_version: binding.version,
            imports: outline.imports,
        })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn hash(&self) -> ComponentHash {
        self.hash
    }

    pub fn game(&self) -> &'static Plugin {
        self.game
    }

    /// The version of the team API that it was built for.
    pub fn api_version(&self) -> &'static str {
        self.api_version
    }

    /// The interfaces that it imports.
    pub fn imports(&self) -> &[String] {
        &self.imports
    }
}

impl Outline {
    fn of(bytes: &[u8]) -> Result<Outline, BinaryReaderError> {
        let mut outline = Outline::default();
        let mut depth = 0;
        for payload in Parser::new(0).parse_all(bytes) {
            match payload? {
                Payload::Version { .. } => depth += 1,
                Payload::End(_) => depth -= 1,
                _ if depth > 1 => {}
                Payload::CustomSection(section) => outline.has_wit |= section.name().starts_with("component-type"),
                Payload::ExportSection(exports) => {
                    for export in exports {
                        outline.exports.push(export?.name.into());
                    }
                }
                Payload::ComponentExportSection(exports) => {
                    for export in exports {
                        outline.exports.push(export?.name.name.into());
                    }
                }
                Payload::ComponentImportSection(imports) => {
                    for import in imports {
                        outline.imports.push(import?.name.name.into());
                    }
                }
                _ => {}
            }
        }
        Ok(outline)
    }
}

/// A module that has no WIT inside, as C's have none, is taken to be written against ours.
fn wrap(mut module: Vec<u8>, binding: &Binding, has_wit: bool) -> anyhow::Result<Vec<u8>> {
    if !has_wit {
        let mut sources = SourceMap::new();
        for (name, text) in ["host.wit", "game.wit"].into_iter().zip(binding.wit()) {
            sources.push_str(name, text);
        }
        let mut resolve = Resolve::default();
        let package = resolve.push_group(sources.parse().map_err(|(_, error)| error)?)?;
        let world = resolve.select_world(&[package], Some(binding.game))?;
        wit_component::embed_component_metadata(&mut module, &resolve, world, StringEncoding::UTF8)?;
    }
    // The adapter is left out unless the module imports from it.
    ComponentEncoder::default()
        .validate(true)
        .module(&module)?
        .adapter(WASI_SNAPSHOT_PREVIEW1_ADAPTER_NAME, WASI_SNAPSHOT_PREVIEW1_REACTOR_ADAPTER)?
        .encode()
}

/// The game and the version of the API that a team with these exports was built for.
pub(crate) fn recognise<'a>(
    registry: Registry,
    exports: impl IntoIterator<Item = &'a str>,
) -> Result<(&'static Plugin, &'static Binding), Error> {
    let exports = Vec::from_iter(exports);
    let mut teams = exports.iter().filter_map(|export| team_export(export));
    let Some((game, version)) = teams.clone().find_map(|(game, version)| Some((registry.game(game).ok()?, version)))
    else {
        return Err(match teams.next() {
            Some((game, _)) => Error::UnknownGame(cut(game, 40)),
            None if exports.is_empty() => Error::WrongWorld("it exports nothing".into()),
            None => Error::WrongWorld(format!("it exports only {}", cut(&exports.join(", "), 200))),
        });
    };
    let unknown = || Error::UnknownApi { version: cut(version, 40), known: game.api_versions() };
    Ok((game, game.bindings().find(|binding| binding.version == version).ok_or_else(unknown)?))
}
