//! Football's part of a replay: what its pictures are drawn from.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use touchline_games::football::pitch::SQUAD;
use touchline_games::football::snapshot::{SNAPSHOT_TICKS, SnapshotSchedule};
use touchline_games::football::{Football, Snapshot, Strategy};
use touchline_match::{Luck, Match, Seed, Side};
use touchline_render::snapshot_jpeg;
use utoipa::ToSchema;

pub struct FootballRecording {
    schedule: SnapshotSchedule,
    /// Those that the players took, for as long as every tick is kept.
    taken: Vec<Snapshot>,
    is_halved: bool,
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

/// For each frame, the pitch as each team had it.
#[derive(Default)]
pub struct Snapshots(Vec<[Snapshot; 2]>);

impl FootballRecording {
    pub const MOST_FRAMES: usize = 21_600;

    pub fn new(seed: Seed) -> FootballRecording {
        let (schedule, (taken, all)) = (SnapshotSchedule::new(Luck::new(seed)), Default::default());
        FootballRecording { schedule, taken, is_halved: false, all }
    }

    pub fn add(&mut self, state: &Match<Football>) {
        let both = Side::BOTH.map(|side| Snapshot::new(&state.game().views()[side], side, 0));
        self.all.0.push(both);
        if both[0].tick.is_multiple_of(SNAPSHOT_TICKS) && !self.is_halved {
            let (side, player) = self.schedule.at(both[0].tick);
            self.taken.push(Snapshot { player, ..both[side] });
        }
    }

    pub fn halve(&mut self) {
        self.all.0 = self.all.0.iter().copied().step_by(2).collect();
        self.is_halved = true;
    }

    pub fn finish(self, with_pictures: bool) -> (ReplayExtras, Snapshots) {
        let snapshots = self.taken.iter().map(|one| (one.tick, one.side as usize * SQUAD + one.player)).collect();
        let pictures =
            self.taken.iter().filter(|_| with_pictures).map(|one| BASE64_STANDARD.encode(snapshot_jpeg(one)));
        (ReplayExtras { snapshots, pictures: pictures.collect(), ..ReplayExtras::default() }, self.all)
    }
}

impl Default for ReplayExtras {
    fn default() -> ReplayExtras {
        let strategies = [""].into_iter().chain(Strategy::ALL.map(Strategy::name)).collect();
        ReplayExtras { strategies, snapshots: Vec::new(), pictures: Vec::new() }
    }
}

impl Snapshots {
    /// What a player, 0 to 7, saw on the last frame up to that tick.
    pub fn at(&self, tick: u32, player: usize) -> Option<Snapshot> {
        let frame = self.0.partition_point(|both| both[0].tick <= tick).checked_sub(1)?;
        Some(Snapshot { player: player % SQUAD, ..*self.0[frame].get(player / SQUAD)? })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}
