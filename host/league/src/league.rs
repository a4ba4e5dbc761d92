use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt::Display;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;
use std::sync::{Arc, Mutex};

use touchline_sandbox::{COMPONENT_BYTES, Component, ComponentHash, Loaded, Plugin, Registry, Sandbox};
use touchline_store::Store;

use crate::cores::Cores;
use crate::error::damage::Damage;
use crate::error::missing::Missing;
use crate::error::refusal::Refusal;
use crate::error::{Error, Result};
use crate::formats::Format;
use crate::formats::standard::FORMATS;
use crate::stored::Stored;
use crate::timings::Timings;

/// One compilation uses every core and much memory. A second keeps a slow one from holding up the rest.
const COMPILERS: usize = 2;

/// What the rooms share: a database, a sandbox with its games, and the formats.
pub struct League {
    pub(crate) store: Store,
    pub(crate) sandbox: Sandbox,
    /// Gives the reasons that go into receipts.
    pub(crate) wording: fn(&Error) -> String,
    /// The uploads that this process is checking.
    pub(crate) checking: Mutex<HashSet<i64>>,
    pub(crate) timings: Arc<Timings>,
    compilers: Cores,
    formats: Vec<&'static dyn Format>,
}

impl League {
    pub fn new(store: Store, sandbox: Sandbox) -> League {
        let (checking, timings, compilers) = (Mutex::default(), Arc::default(), Cores::new(COMPILERS));
        League { store, sandbox, wording: Error::to_string, checking, timings, compilers, formats: FORMATS.into() }
    }

    /// With the words that participants are to read in their receipts, whichever command checks an upload.
    pub fn with_wording(self, wording: fn(&Error) -> String) -> League {
        League { wording, ..self }
    }

    /// With a format besides the standard ones.
    pub fn with_format(mut self, format: &'static dyn Format) -> League {
        self.formats.push(format);
        self
    }

    pub fn sandbox(&self) -> &Sandbox {
        &self.sandbox
    }

    pub fn registry(&self) -> Registry {
        self.sandbox.registry()
    }

    /// Makes whatever is running, on any thread, store what it has finished and fail with
    /// [`Error::Interrupted`].
    pub fn interrupt(&self) {
        self.sandbox.halt();
    }

    pub fn check_interrupt(&self) -> Result<()> {
        if self.sandbox.is_halted() { Err(Error::Interrupted) } else { Ok(()) }
    }

    /// Reads a component, or a core module built with an SDK.
    pub fn read_component(&self, path: &Path) -> Result<Component> {
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(COMPONENT_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.map_err(|cause| match cause.kind() {
            ErrorKind::NotFound => Error::from(Missing::File { path: path.into() }),
            ErrorKind::IsADirectory => Refusal::Folder { path: path.into() }.into(),
            _ => Refusal::Unreadable { path: path.into(), cause }.into(),
        })?;
        self.component(path.display(), bytes)
    }

    /// `subject` is what to call it in an error.
    pub fn component(&self, subject: impl Display, bytes: impl Into<Cow<'static, [u8]>>) -> Result<Component> {
        Component::new(self.registry(), bytes).map_err(|error| Error::about(subject, error))
    }

    pub fn stored_component(&self, hash: ComponentHash) -> Result<Component> {
        match self.store.read(|db| db.component(&hash.to_string()))? {
            Some(bytes) if ComponentHash::of(&bytes) != hash => Err(Damage::ComponentChanged { hash }.into()),
            Some(bytes) => match Component::new(self.registry(), bytes) {
                // A later release stored it, and nothing is wrong with the database.
                Err(error @ touchline_sandbox::Error::UnknownApi { .. }) => Err(Error::about(called(hash), error)),
                component => component.stored("a component"),
            },
            None => Err(Damage::ComponentMissing { hash }.into()),
        }
    }

    /// `subject` is what to call it in an error.
    pub fn compile(&self, subject: impl Display, component: &Component) -> Result<Arc<Loaded>> {
        let loaded = self.sandbox.find_compiled(component).unwrap_or_else(|| {
            let _compiler = self.compilers.take();
            self.sandbox.load(component)
        });
        // Ctrl-C reaches the compiler's process too.
        self.check_interrupt()?;
        loaded.map_err(|error| Error::about(subject, error))
    }

    /// A component that the database has.
    pub(crate) fn load(&self, game: &Plugin, hash: ComponentHash) -> Result<Arc<Loaded>> {
        let loaded = match self.sandbox.find(hash) {
            Some(loaded) => loaded,
            None => self.compile(called(hash), &self.stored_component(hash)?)?,
        };
        if loaded.game() == game { Ok(loaded) } else { Err(Damage::OtherGame { hash, game: game.name() }.into()) }
    }

    pub(crate) fn format(&self, name: &str) -> Result<&'static dyn Format> {
        self.formats.iter().copied().find(|format| format.name() == name).ok_or_else(|| {
            let known = self.formats.iter().map(|format| format.name()).collect();
            Refusal::UnknownFormat { format: name.into(), known }.into()
        })
    }
}

fn called(hash: ComponentHash) -> String {
    format!("the component {}", hash.short())
}
