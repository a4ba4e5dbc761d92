//! Matches as work that another machine can do.

use serde::{Deserialize, Serialize};
use touchline_match::Outcome;
use touchline_sandbox::{Component, ComponentHash, MatchSpec, Memories};

use crate::error::Result;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub id: i64,
    pub spec: MatchSpec,
    pub meter: String,
    /// For messages alone.
    pub teams: [String; 2],
    /// Whether what the teams learn is wanted too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub remembers: bool,
}

/// A job that has been played.
#[derive(Clone, Debug)]
pub struct Done {
    pub id: i64,
    pub outcome: Outcome,
    /// The memories that changed, if they were wanted.
    pub learnt: Memories,
    /// Whose word it is. None if this machine played it.
    pub worker: Option<String>,
}

/// It gives the jobs that can be played now. Results can make more of them ready, even after it has given none.
pub trait Work: Iterator<Item = Result<Job>> {
    /// The same for each run of the same work. It has only letters, digits and dashes.
    fn name(&self) -> String;

    /// All that its jobs can name.
    fn components(&self) -> Vec<ComponentHash>;

    fn component(&self, hash: ComponentHash) -> Result<Component>;

    /// About how many jobs are ready.
    fn ready(&self) -> usize;

    /// Keeps the results of jobs that it gave. A job's first result stands.
    fn finish(&mut self, done: Vec<Done>) -> Result<()>;

    /// Forgets each result that is this worker's word, and all that followed from one, since it was wrong about the
    /// job `id`. Gives how many went. The jobs that were given out before are void, and the work is to be begun again.
    fn retract(&mut self, worker: &str, id: i64) -> Result<u32>;

    /// Whether its results have been retracted, in this run or an earlier one.
    fn has_caught(&self, worker: &str) -> bool;
}
