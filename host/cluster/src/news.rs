//! What a runner tells whoever started it.

use std::collections::HashSet;

use touchline_league::Caught;

pub enum News<'a> {
    /// How many matches this run has stored.
    Stored(u32),
    /// It goes on waiting for one.
    NoWorkers,
    Caught(&'a Caught),
    Remark(&'a str),
}

/// Says each thing once.
pub(crate) struct Reporter<'a> {
    tell: &'a mut dyn FnMut(News<'_>),
    /// What it has said that it is waiting for, since the last result.
    waits: HashSet<Wait>,
    refusals: HashSet<String>,
}

#[derive(PartialEq, Eq, Hash)]
enum Wait {
    Workers,
    /// With how it failed.
    Server(String),
}

impl<'a> Reporter<'a> {
    pub fn new(tell: &'a mut dyn FnMut(News<'_>)) -> Reporter<'a> {
        Reporter { tell, waits: HashSet::new(), refusals: HashSet::new() }
    }

    pub fn stored(&mut self, played: u32) {
        self.waits.clear();
        (self.tell)(News::Stored(played));
    }

    pub fn caught(&mut self, caught: &Caught) {
        (self.tell)(News::Caught(caught));
    }

    pub fn no_workers(&mut self) {
        if self.waits.insert(Wait::Workers) {
            (self.tell)(News::NoWorkers);
        }
    }

    pub fn no_server(&mut self, address: &str, cause: &async_nats::Error) {
        if self.waits.insert(Wait::Server(cause.to_string())) {
            (self.tell)(News::Remark(&format!("Waiting for the NATS server at {address}: {cause}")));
        }
    }

    pub fn refused(&mut self, reason: &str) {
        if self.refusals.insert(reason.into()) {
            (self.tell)(News::Remark(&format!("A worker refuses these matches: {reason}")));
        }
    }
}
