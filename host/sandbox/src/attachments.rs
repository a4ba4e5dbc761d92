//! What follows a component's code: custom sections at its very end, whose names start with `touchline-`.
//!
//! They are no part of what is compiled, so all the teams of one interpreter share its machine code.

use std::collections::BTreeMap;

use bytes::Bytes;
use serde::{Deserialize, Serialize};
use wasm_encoder::{ComponentSection, CustomSection};

use crate::memory::{Memory, PATH_BYTES};

pub(crate) const PREFIX: &str = "touchline-";
const FILE: &str = "touchline-file:";
const MANIFEST: &str = "touchline-manifest";
pub(crate) const MEMORY: &str = "touchline-memory";

pub const MOST_FILES: usize = 1000;

/// By path from the team's folder, with `/` between the parts.
pub type Files = BTreeMap<String, Bytes>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attachments {
    /// A component from before there were any has none, and then has no folder in a match either.
    pub manifest: Option<Manifest>,
    /// Its source and its data. Those whose names start with a dot were made by `build`.
    pub files: Files,
    /// What it starts a match with, unless the spec says otherwise.
    pub memory: Memory,
}

/// What `build` knows of a team that its code does not show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Manifest {
    /// Which it plays, if its code could play several.
    pub game: Option<String>,
    pub language: String,
    /// The bytes of a stack that lies at the bottom of its memory.
    pub stack: Option<u32>,
}

impl Attachments {
    /// The component's bytes with these at their end.
    pub fn onto(&self, mut component: Vec<u8>) -> Vec<u8> {
        if let Some(manifest) = &self.manifest {
            append(&mut component, MANIFEST, &serde_json::to_vec(manifest).expect("plain data is always JSON"));
        }
        self.files.iter().for_each(|(path, bytes)| append(&mut component, &format!("{FILE}{path}"), bytes));
        append_memory(&mut component, &self.memory);
        component
    }

    /// The files that its author wrote. None is hidden, as a `.git/hooks` would be on the machine of whoever reads them.
    pub fn source(&self) -> impl Iterator<Item = (&str, &Bytes)> {
        self.files
            .iter()
            .filter(|(path, _)| !path.starts_with('.') && !path.contains("/."))
            .map(|(path, bytes)| (path.as_str(), bytes))
    }

    pub(crate) fn bytes(&self) -> usize {
        self.files.iter().map(|(path, bytes)| path.len() + bytes.len()).sum::<usize>() + self.memory.size()
    }

    /// Anybody can write these sections, and the paths are later given to people's own computers.
    pub(crate) fn read<'a>(sections: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Result<Attachments, String> {
        let mut attached = Attachments::default();
        for (name, data) in sections {
            if name == MANIFEST {
                attached.manifest =
                    Some(serde_json::from_slice(data).map_err(|error| format!("its manifest: {error}"))?);
            } else if name == MEMORY {
                attached.memory = Memory::decode(data).map_err(|why| format!("its memory: {why}"))?;
            } else if let Some(path) = name.strip_prefix(FILE) {
                check_path(path)?;
                attached.files.insert(path.into(), Bytes::copy_from_slice(data));
            }
            if attached.files.len() > MOST_FILES {
                return Err(format!("it holds more than the limit of {MOST_FILES} files"));
            }
        }
        Ok(attached)
    }
}

/// Whether a team's file may have this path.
pub fn check_path(path: &str) -> Result<(), String> {
    let flaw = if path.len() > PATH_BYTES {
        format!("is longer than the limit of {PATH_BYTES} bytes")
    } else if path.split('/').any(|part| ["", ".", ".."].contains(&part)) {
        "must lead down from the team's folder".into()
    } else if path.contains(|one: char| one.is_control() || "\\:".contains(one)) {
        "cannot have a backslash, a colon or a control character".into()
    } else {
        return Ok(());
    };
    Err(format!("the file name {:?} {flaw}", &path[..path.floor_char_boundary(60)]))
}

pub(crate) fn append_memory(component: &mut Vec<u8>, memory: &Memory) {
    if *memory != Memory::default() {
        append(component, MEMORY, &memory.encode());
    }
}

/// Adds a custom section to a component.
pub fn append(component: &mut Vec<u8>, name: &str, data: &[u8]) {
    CustomSection { name: name.into(), data: data.into() }.append_to_component(component);
}
