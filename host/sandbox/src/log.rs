/// A team's log in one match. The rest is cut, which is no fault.
pub const LOG_BYTES: usize = 1 << 20;

/// What a team printed during a match.
#[derive(Debug, Default)]
pub struct Log {
    written: Vec<(u32, Vec<u8>)>,
    bytes: usize,
    cut_at: Option<u32>,
}

/// One line of a log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogEntry {
    pub tick: u32,
    pub text: String,
}

impl Log {
    pub fn lines(&self) -> Vec<LogEntry> {
        let mut lines = Vec::new();
        for (tick, bytes) in &self.written {
            lines
                .extend(String::from_utf8_lossy(bytes).lines().map(|text| LogEntry { tick: *tick, text: text.into() }));
        }
        let marker = || format!("[the log is cut here, at its limit of {} MiB]", LOG_BYTES >> 20);
        lines.extend(self.cut_at.map(|tick| LogEntry { tick, text: marker() }));
        lines
    }

    pub(crate) fn write(&mut self, tick: u32, bytes: &[u8]) {
        let kept = &bytes[..bytes.len().min(LOG_BYTES - self.bytes)];
        if kept.len() < bytes.len() {
            self.cut_at.get_or_insert(tick);
        }
        self.bytes += kept.len();
        match self.written.last_mut() {
            _ if kept.is_empty() => {}
            Some((last, text)) if *last == tick => text.extend_from_slice(kept),
            _ => self.written.push((tick, kept.to_vec())),
        }
    }
}
