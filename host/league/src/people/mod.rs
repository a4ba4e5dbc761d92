//! The participants of a web league: their tokens, their drafts, their uploads, and what they are held to.

pub(crate) mod checking;
pub(crate) mod class_list;
pub(crate) mod drafts;
pub(crate) mod import;
pub(crate) mod participants;
pub(crate) mod permit;
pub(crate) mod policy;
pub(crate) mod receipts;
pub(crate) mod tokens;
pub(crate) mod uploads;

use crate::league::League;

#[derive(Clone, Copy)]
pub struct People<'a> {
    league: &'a League,
}

impl League {
    pub fn people(&self) -> People<'_> {
        People { league: self }
    }
}
