//! Recognising a team's file, before anything in it is compiled or run.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use touchline_match::Game;
use wasi_preview1_component_adapter_provider::{
    WASI_SNAPSHOT_PREVIEW1_ADAPTER_NAME, WASI_SNAPSHOT_PREVIEW1_REACTOR_ADAPTER,
};
use wasmparser::{BinaryReaderError, Parser, Payload};
use wit_component::{ComponentEncoder, StringEncoding};
use wit_parser::{Resolve, SourceMap};

use crate::offence::cut;
use crate::worlds::team_export;
use crate::{API_VERSION, COMPONENT_BYTES, Error, WIT};

/// A WebAssembly component that exports one of our teams.
#[derive(Clone)]
pub struct Component {
    bytes: Cow<'static, [u8]>,
    hash: ComponentHash,
    game: Game,
    imports: Vec<String>,
}

/// The SHA-256 of a component's bytes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ComponentHash(#[serde(with = "hex")] [u8; 32]);

/// The names at the top level of a module or component.
#[derive(Default)]
struct Outline {
    imports: Vec<String>,
    exports: Vec<String>,
    has_wit: bool,
}

impl Component {
    /// Takes a component, or a core module built with an SDK, which it wraps into one.
    pub fn new(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Component, Error> {
        let bytes = bytes.into();
        if bytes.len() > COMPONENT_BYTES {
            return Err(Error::TooLarge);
        }
        let is_core = Parser::is_core_wasm(&bytes);
        if !is_core && !Parser::is_component(&bytes) {
            return Err(Error::NotWasm);
        }

        let outline = Outline::of(&bytes).map_err(|error| Error::Invalid(error.to_string()))?;
        let (game, version) = outline.team()?;
        if version != API_VERSION {
            return Err(Error::UnknownApi(cut(version, 40)));
        }
        if is_core {
            let wrapped = wrap(bytes.into_owned(), game, outline.has_wit);
            return Component::new(wrapped.map_err(|error| Error::Unlinkable(cut(&format!("{error:#}"), 500)))?);
        }
        Ok(Component { hash: ComponentHash::of(&bytes), bytes, game, imports: outline.imports })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn hash(&self) -> ComponentHash {
        self.hash
    }

    pub fn game(&self) -> Game {
        self.game
    }

    /// The interfaces that it imports.
    pub fn imports(&self) -> &[String] {
        &self.imports
    }
}

impl ComponentHash {
    pub fn of(bytes: &[u8]) -> ComponentHash {
        ComponentHash(Sha256::digest(bytes).into())
    }

    /// Enough of it to tell components apart by eye.
    pub fn short(&self) -> String {
        hex::encode(&self.0[..6])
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

    fn team(&self) -> Result<(Game, &str), Error> {
        self.exports.iter().find_map(|export| team_export(export)).ok_or_else(|| {
            Error::WrongWorld(match self.exports.as_slice() {
                [] => "it exports nothing".into(),
                exports => format!("it exports only {}", cut(&exports.join(", "), 200)),
            })
        })
    }
}

/// A module that has no WIT inside, as C's have none, is taken to be written against ours.
fn wrap(mut module: Vec<u8>, game: Game, has_wit: bool) -> anyhow::Result<Vec<u8>> {
    if !has_wit {
        let mut sources = SourceMap::new();
        for (name, text) in WIT {
            sources.push_str(name, text);
        }
        let mut resolve = Resolve::default();
        let package = resolve.push_group(sources.parse().map_err(|(_, error)| error)?)?;
        let world = resolve.select_world(&[package], Some(game.name()))?;
        wit_component::embed_component_metadata(&mut module, &resolve, world, StringEncoding::UTF8)?;
    }
    // The adapter is left out unless the module imports from it.
    ComponentEncoder::default()
        .validate(true)
        .module(&module)?
        .adapter(WASI_SNAPSHOT_PREVIEW1_ADAPTER_NAME, WASI_SNAPSHOT_PREVIEW1_REACTOR_ADAPTER)?
        .encode()
}

impl fmt::Display for ComponentHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl fmt::Debug for ComponentHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for ComponentHash {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<ComponentHash, hex::FromHexError> {
        hex::FromHex::from_hex(text).map(ComponentHash)
    }
}
