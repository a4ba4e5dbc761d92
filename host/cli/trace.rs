//! `--trace`: a line of JSON for each tick, as its game writes it.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use touchline_sandbox::Frame;

pub struct Trace {
    file: BufWriter<File>,
    /// A spectator cannot stop a match, so the first failure waits here.
    status: io::Result<()>,
}

impl Trace {
    pub fn create(path: &Path) -> io::Result<Trace> {
        Ok(Trace { file: BufWriter::new(File::create(path)?), status: Ok(()) })
    }

    pub fn add(&mut self, frame: Frame<'_>) {
        // A line is a tick with its commands, and the end has none.
        if self.status.is_ok() && !frame.state.is_over() {
            let written = frame.state.trace(frame.fuel, &mut self.file);
            self.status = written.map_err(Into::into).and_then(|()| writeln!(self.file));
        }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.status.and_then(|()| self.file.flush())
    }
}
