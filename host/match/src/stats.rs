use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What one team did and used in a match. The game's own statistics are further fields.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct Stats {
    #[serde(flatten)]
    #[schema(value_type = BTreeMap<String, i64>)]
    pub counts: BTreeMap<Cow<'static, str>, i64>,
    /// The most fuel that one tick used.
    pub peak_fuel: u64,
    /// In bytes.
    pub peak_memory: u64,
    /// Whether it asked how much fuel it had left, which makes the whole match depend on the meter.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub reads_fuel: bool,
}

impl Stats {
    /// 0 for what the game does not count.
    pub fn count(&self, key: &str) -> i64 {
        self.counts.get(key).copied().unwrap_or(0)
    }
}

/// A count of 0 is the same as none, since a stored match may be older than one of its game's statistics.
impl PartialEq for Stats {
    fn eq(&self, other: &Stats) -> bool {
        (self.peak_fuel, self.peak_memory, self.reads_fuel) == (other.peak_fuel, other.peak_memory, other.reads_fuel)
            && self.counts.keys().chain(other.counts.keys()).all(|key| self.count(key) == other.count(key))
    }
}
