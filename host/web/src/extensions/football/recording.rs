//! Football's part of a replay: what its pictures are drawn from.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use touchline_games::football::pitch::SQUAD;
use touchline_games::football::snapshot::{SNAPSHOT_TICKS, SnapshotSchedule};
use touchline_games::football::{Football, Snapshot, Strategy};
use touchline_match::{Luck, Match, Seed, Side};
use touchline_render::snapshot_jpeg;
use utoipa::ToSchema;

/// A page that stands alone has no more pictures than this, spread over its match.
const MOST_PICTURES: usize = 720;

pub struct FootballRecording {
    schedule: SnapshotSchedule,
    all: Snapshots,
}

/// Football's own. The replays of other games have them too, and do not use them.
#[derive(Serialize, ToSchema)]
pub struct ReplayExtras {
    /// Their names, by code; 0 is none.
    strategies: Vec<&'static str>,
    /// `[tick, player]` of each that was taken. Players 0 to 3 are on the left, and 4 to 7 on the right.
    snapshots: Vec<(u32, usize)>,
    /// For a page that stands alone: each of those as a JPEG, in Base64.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(ignore)]
    pictures: Vec<String>,
}

#[derive(Default)]
pub struct Snapshots {
    /// For each frame, the pitch as each team had it.
    frames: Vec<[Snapshot; 2]>,
    /// Those that the players took, whether or not their ticks have frames.
    taken: Vec<Snapshot>,
}

impl FootballRecording {
    pub const MOST_FRAMES: usize = 21_600;

    pub fn new(seed: Seed) -> FootballRecording {
        FootballRecording { schedule: SnapshotSchedule::new(Luck::new(seed)), all: Snapshots::default() }
    }

    /// For every tick.
    pub fn see(&mut self, state: &Match<Football>) {
        let views = state.game().views();
        if views[0].tick.is_multiple_of(SNAPSHOT_TICKS) {
            let (side, player) = self.schedule.at(views[0].tick);
            self.all.taken.push(Snapshot::new(&views[side], side, player));
        }
    }

    /// For those that have frames.
    pub fn add(&mut self, state: &Match<Football>) {
        self.all.frames.push(Side::BOTH.map(|side| Snapshot::new(&state.game().views()[side], side, 0)));
    }

    pub fn halve(&mut self) {
        self.all.frames = self.all.frames.iter().copied().step_by(2).collect();
    }

    pub fn finish(self, with_pictures: bool) -> (ReplayExtras, Snapshots) {
        let stride = if with_pictures { self.all.taken.len().div_ceil(MOST_PICTURES).max(1) } else { 1 };
        // An odd stride goes on taking turns between the teams.
        let taken = self.all.taken.iter().step_by(stride | 1);
        let snapshots = taken.clone().map(|one| (one.tick, number(one))).collect();
        let pictures = taken.filter(|_| with_pictures).map(|one| BASE64_STANDARD.encode(snapshot_jpeg(one))).collect();
        (ReplayExtras { snapshots, pictures, ..ReplayExtras::default() }, self.all)
    }
}

fn number(snapshot: &Snapshot) -> usize {
    snapshot.side as usize * SQUAD + snapshot.player
}

impl Default for ReplayExtras {
    fn default() -> ReplayExtras {
        let strategies = [""].into_iter().chain(Strategy::ALL.map(Strategy::name)).collect();
        ReplayExtras { strategies, snapshots: Vec::new(), pictures: Vec::new() }
    }
}

impl Snapshots {
    /// What a player, 0 to 7, saw in its snapshot of that tick, or else on the last frame up to it.
    pub fn at(&self, tick: u32, player: usize) -> Option<Snapshot> {
        let taken = self.taken.binary_search_by_key(&tick, |one| one.tick).ok().map(|at| self.taken[at]);
        taken.filter(|one| number(one) == player).or_else(|| {
            let frame = self.frames.partition_point(|both| both[0].tick <= tick).checked_sub(1)?;
            Some(Snapshot { player: player % SQUAD, ..*self.frames[frame].get(player / SQUAD)? })
        })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.frames[..]) + size_of_val(&self.taken[..])
    }
}
