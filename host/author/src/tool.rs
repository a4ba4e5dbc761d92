//! Running a compiler from PATH. Its messages go straight to stderr.

use std::fs;
use std::io;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use crate::error::{At, Error, Result};
use crate::files::scratch;

pub struct Tool {
    pub program: &'static str,
    pub install: &'static str,
}

impl Tool {
    /// Gives what it wrote to stdout.
    pub fn run(&self, prepare: impl FnOnce(&mut Command) -> &mut Command) -> Result<Vec<u8>> {
        match prepare(Command::new(self.program).stderr(Stdio::inherit())).output() {
            Ok(Output { status, stdout, .. }) if status.success() => Ok(stdout),
            Ok(_) => Err(Error::Failed(self.program)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(Error::Missing { what: self.program, install: self.install })
            }
            Err(error) => Err(error).at(self.program),
        }
    }
}

/// What `write` puts in the temporary file that it is given.
pub fn into_file<T>(write: impl FnOnce(&Path) -> Result<T>) -> Result<Vec<u8>> {
    let scratch = scratch()?;
    let file = scratch.path().join("team.wasm");
    write(&file)?;
    fs::read(&file).at(file)
}
