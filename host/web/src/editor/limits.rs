use std::num::NonZero;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::failure::{Failure, Result};
use crate::gate::Gate;
use crate::in_hand::InHand;

/// A page saves and checks at most about once a second.
const A_MINUTE: NonZero<u32> = NonZero::new(240).unwrap();

/// What keeps a class that is typing from holding up anybody else.
pub struct EditorLimits {
    pub checks: Gate,
    pub own_checks: InHand,
    pub comparisons: Gate,
    pub own_comparisons: InHand,
    edits: DefaultKeyedRateLimiter<i64>,
}

impl EditorLimits {
    pub fn new() -> EditorLimits {
        EditorLimits {
            checks: Gate::new("drafts to check", 2, 64, 100),
            own_checks: InHand::new("checks", 3),
            comparisons: Gate::new("comparisons", 1, 4, 4),
            own_comparisons: InHand::new("comparisons", 1),
            edits: RateLimiter::keyed(Quota::per_minute(A_MINUTE)),
        }
    }

    pub fn count_edit(&self, participant: i64) -> Result<()> {
        let refusal = |_| Failure::busy(format!("the limit is {A_MINUTE} saves and checks a minute; wait a moment"));
        self.edits.check_key(&participant).map_err(refusal)
    }
}
