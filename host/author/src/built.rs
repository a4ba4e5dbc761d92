use touchline_kits::Training;
use touchline_sandbox::{Attachments, Component, Files, Manifest, Registry};
use touchline_source::Problem;

use crate::error::{Error, Result};
use crate::language::Language;

pub struct Built {
    pub component: Component,
    /// How each impulse of a team took to its drill.
    pub training: Vec<Training>,
    /// A compiler prints its own.
    pub warnings: Vec<Problem>,
}

/// A team's code, which has yet to get its files.
pub(crate) struct Code {
    /// A component, or a core module.
    pub bytes: Vec<u8>,
    pub manifest: Manifest,
}

impl Code {
    pub fn compiled(bytes: Vec<u8>, language: Language, stack: Option<u32>) -> Code {
        Code { bytes, manifest: Manifest { game: None, language: language.to_string(), stack } }
    }

    pub fn interpreter(bytes: &[u8], language: Language, game: &str) -> Code {
        Code {
            bytes: bytes.into(),
            manifest: Manifest { game: Some(game.into()), language: language.to_string(), stack: None },
        }
    }

    pub fn with(self, registry: Registry, files: Files) -> Result<Component> {
        let wrap = |bytes| Component::new(registry, bytes).map_err(Error::Unusable);
        let code = if self.manifest.game.is_some() { self.bytes } else { wrap(self.bytes)?.bytes().into() };
        wrap(Attachments { manifest: Some(self.manifest), files, ..Attachments::default() }.onto(code))
    }
}

impl From<Component> for Built {
    fn from(component: Component) -> Built {
        Built { component, training: Vec::new(), warnings: Vec::new() }
    }
}
