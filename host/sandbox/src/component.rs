//! Recognising a team's file, before anything in it is compiled or run.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use wasi_preview1_component_adapter_provider::{
    WASI_SNAPSHOT_PREVIEW1_ADAPTER_NAME, WASI_SNAPSHOT_PREVIEW1_REACTOR_ADAPTER,
};
use wasmparser::{BinaryReaderError, Parser, Payload};
use wit_component::{ComponentEncoder, StringEncoding};
use wit_parser::{Resolve, SourceMap};

use crate::api::{Binding, team_export};
use crate::attachments::{self, Attachments};
use crate::error::Error;
use crate::hash::ComponentHash;
use crate::limits::COMPONENT_BYTES;
use crate::memory::Memory;
use crate::offence::cut;
use crate::plugin::Plugin;
use crate::registry::Registry;

/// A WebAssembly component that exports one of our teams.
#[derive(Clone)]
pub struct Component {
    bytes: Cow<'static, [u8]>,
    hash: ComponentHash,
    code: (usize, ComponentHash),
    attachments: Arc<Attachments>,
    game: &'static Plugin,
    api_version: &'static str,
    imports: Vec<String>,
}

/// The names at the top level of a module or component.
#[derive(Default)]
struct Outline<'a> {
    imports: Vec<String>,
    exports: Vec<String>,
    has_wit: bool,
    /// Where the last section that is no attachment ends, and those that follow it.
    code_end: usize,
    attached: Vec<(&'a str, &'a [u8])>,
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
        let attachments = Attachments::read(outline.attached).map_err(Error::Attachments)?;
        let exports = || outline.exports.iter().map(String::as_str);
        let (game, binding) = recognise(registry, exports(), &attachments)?;
        if is_core {
            let bindings = BTreeMap::from_iter(
                exports()
                    .filter_map(|export| recognise(registry, [export], &Attachments::default()).ok())
                    .map(|(game, binding)| (game.name(), binding)),
            );
            let wrapped = wrap(bytes.to_vec(), bindings.into_values().filter(|_| !outline.has_wit));
            return Component::new(
                registry,
                wrapped.map_err(|error| Error::Unlinkable(cut(&format!("{error:#}"), 500)))?,
            );
        }
        let [code_hash, hash] = ComponentHash::of_start_and_whole(&bytes, outline.code_end);
        let (code, imports, attachments) = ((outline.code_end, code_hash), outline.imports, Arc::new(attachments));
        Ok(Component { bytes, hash, code, attachments, game, api_version: binding.version, imports })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn hash(&self) -> ComponentHash {
        self.hash
    }

    /// Its bytes without their attachments, which are a component too, and their hash.
    pub fn code(&self) -> (&[u8], ComponentHash) {
        (&self.bytes[..self.code.0], self.code.1)
    }

    pub fn attachments(&self) -> &Arc<Attachments> {
        &self.attachments
    }

    /// The bytes of the same team, starting from this memory instead.
    pub fn with_memory(&self, memory: &Memory) -> Vec<u8> {
        let (mut bytes, outline) = (self.code().0.to_vec(), Outline::of(&self.bytes).expect("it has been read before"));
        for (name, data) in outline.attached.into_iter().filter(|(name, _)| *name != attachments::MEMORY) {
            attachments::append(&mut bytes, name, data);
        }
        attachments::append_memory(&mut bytes, memory);
        bytes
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

impl Outline<'_> {
    fn of(bytes: &[u8]) -> Result<Outline<'_>, BinaryReaderError> {
        let mut outline = Outline::default();
        let mut depth = 0;
        for payload in Parser::new(0).parse_all(bytes) {
            let payload = payload?;
            match (&payload, payload.as_section()) {
                _ if depth > 1 => {}
                (Payload::CustomSection(section), _) if section.name().starts_with(attachments::PREFIX) => {
                    outline.attached.push((section.name(), section.data()));
                }
                (_, Some((_, range))) => (outline.code_end, outline.attached) = (range.end, Vec::new()),
                _ => {}
            }
            match payload {
                Payload::Version { .. } => depth += 1,
                Payload::End(_) => depth -= 1,
                _ if depth > 1 => {}
                Payload::CustomSection(section) if section.name().starts_with("component-type") => {
                    outline.has_wit |= String::from_utf8_lossy(section.data()).contains("touchline:api");
                }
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

/// A module that has none of our WIT inside, as the SDKs' have none, is taken to be written against ours.
fn wrap(mut module: Vec<u8>, worlds: impl Iterator<Item = &'static Binding>) -> anyhow::Result<Vec<u8>> {
    for binding in worlds {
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

/// The game and the version of the API that a team with these exports was built for. An interpreter has the exports
/// of several games, and its manifest chooses.
pub(crate) fn recognise<'a>(
    registry: Registry,
    exports: impl IntoIterator<Item = &'a str>,
    attachments: &Attachments,
) -> Result<(&'static Plugin, &'static Binding), Error> {
    let exports = Vec::from_iter(exports);
    let chosen = attachments.manifest.as_ref().and_then(|manifest| manifest.game.as_deref());
    let teams = exports.iter().filter_map(|export| team_export(export));
    let mut teams = teams.filter(|(game, _)| chosen.is_none_or(|chosen| chosen == *game));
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
