//! What the account on the server may use. A hosted service sets limits, and a server of one's own has none.

use std::collections::HashMap;

use async_nats::Error;
use async_nats::jetstream::Context;
use serde::Deserialize;

/// The server sets aside whatever a stream says that it may need.
const MOST_BYTES: i64 = 1 << 30;
/// Touchline has three streams, and the account may have others.
const SHARES: i64 = 4;

/// A number that is not above zero is no limit.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Allowance {
    max_bytes_required: bool,
    max_storage: i64,
    storage_max_stream_bytes: i64,
    max_ack_pending: i64,
}

/// async-nats has its own, which needs fields that NATS 2.9 does not send.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Account {
    limits: Allowance,
    /// By the number of replicas, if the limits differ with that.
    tiers: HashMap<String, Account>,
}

impl Allowance {
    pub async fn ask(context: &Context) -> Result<Allowance, Error> {
        let account: Account = context.request("INFO", &()).await?;
        Ok(account.tiers.get("R1").unwrap_or(&account).limits)
    }

    /// A stream's `max_bytes`, which is none unless the account insists.
    pub fn stream_bytes(self) -> i64 {
        let limits = [self.max_storage / SHARES, self.storage_max_stream_bytes];
        if self.max_bytes_required { limits.into_iter().fold(MOST_BYTES, within) } else { 0 }
    }

    pub fn unacknowledged(self, wanted: i64) -> i64 {
        within(wanted, self.max_ack_pending)
    }
}

fn within(wanted: i64, limit: i64) -> i64 {
    if limit > 0 { wanted.min(limit) } else { wanted }
}
