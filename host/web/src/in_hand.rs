use std::sync::{Arc, Mutex};

use crate::failure::{Failure, Result};
use crate::lock::lock;

/// Keeps any one participant from having more than a few of something under way.
pub struct InHand {
    what: &'static str,
    most: usize,
    /// A participant's id for each.
    holders: Arc<Mutex<Vec<i64>>>,
}

pub struct Held(Arc<Mutex<Vec<i64>>>, i64);

impl InHand {
    pub fn new(what: &'static str, most: usize) -> InHand {
        InHand { what, most, holders: Arc::default() }
    }

    pub fn take(&self, participant: i64) -> Result<Held> {
        let (mut holders, InHand { what, most, .. }) = (lock(&self.holders), self);
        if holders.iter().filter(|id| **id == participant).count() >= *most {
            return Err(Failure::busy(format!("you have {most} {what} under way; try again when one has ended")));
        }
        holders.push(participant);
        Ok(Held(self.holders.clone(), participant))
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        let mut holders = lock(&self.0);
        if let Some(at) = holders.iter().position(|id| *id == self.1) {
            holders.swap_remove(at);
        }
    }
}
