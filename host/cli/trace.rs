//! `--trace`: a line of JSON for each tick, with what each team saw and answered, in its own frame.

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
        if self.status.is_ok() {
            let written = match frame {
                Frame::Football(frame) => serde_json::to_writer(&mut self.file, &football::line(frame)),
                Frame::Classic(frame) => serde_json::to_writer(&mut self.file, &classic::line(frame)),
            };
            self.status = written.map_err(Into::into).and_then(|()| writeln!(self.file));
        }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.status.and_then(|()| self.file.flush())
    }
}
