//! What players have seen. A snapshot is only a copy of the scene; nothing is drawn or worked out
//! until somebody asks.

use touchline_match::{Luck, Side};

use super::camera::Camera;
use super::pitch::{GOAL_HALF_WIDTH, OUR_GOAL, SQUAD, THEIR_GOAL};
use super::vec2::Vec2;
use super::view::View;

/// The next of the eight players gets a snapshot this often.
pub const SNAPSHOT_TICKS: u32 = 30;
pub const SNAPSHOTS_KEPT: usize = 5;
/// The picture that sightings are measured in, and that an advisor is sent.
pub const PICTURE: Vec2 = Vec2::new(320.0, 180.0);
/// How large things look. A ball scores with its underside at the crossbar's 24, so the bar is drawn higher.
pub const FIGURE: Vec2 = Vec2::new(16.0, 34.0);
pub const GOAL_HEIGHT: f32 = 40.0;

/// The scene as one player had it, in its team's frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Snapshot {
    pub tick: u32,
    pub side: Side,
    /// 0 to 3.
    pub player: usize,
    pub players: [Vec2; 2 * SQUAD],
    pub ball: Vec2,
    /// Of its middle.
    pub ball_height: f32,
    pub ball_radius: f32,
}

/// One thing in a snapshot's picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub subject: Subject,
    /// In the picture's pixels, from the top left.
    pub centre: Vec2,
    pub size: Vec2,
    /// Over the ground.
    pub distance: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Ball,
    Player(usize),
    OurGoal,
    TheirGoal,
}

/// The latest snapshots of one team's players.
#[derive(Clone, Debug)]
pub struct SnapshotHistory {
    schedule: SnapshotSchedule,
    side: Side,
    kept: [Vec<Snapshot>; SQUAD],
}

/// Whose turn it is for a snapshot.
#[derive(Clone, Copy, Debug)]
pub struct SnapshotSchedule {
    /// The end whose keeper gets the first.
    first: Side,
}

impl SnapshotSchedule {
    pub fn new(luck: Luck) -> SnapshotSchedule {
        SnapshotSchedule { first: luck.first("snapshot") }
    }

    /// For a tick that is a multiple of [`SNAPSHOT_TICKS`].
    pub fn at(self, tick: u32) -> (Side, usize) {
        let turn = (tick / SNAPSHOT_TICKS) as usize;
        (if turn.is_multiple_of(2) { self.first } else { self.first.other() }, turn / 2 % SQUAD)
    }
}

impl Snapshot {
    pub fn new(view: &View, side: Side, player: usize) -> Snapshot {
        Snapshot {
            tick: view.tick,
            side,
            player,
            players: std::array::from_fn(|number| view.position(number)),
            ball: view.ball.position,
            ball_height: view.ball.height + view.ball_radius,
            ball_radius: view.ball_radius,
        }
    }

    pub fn camera(&self) -> Camera {
        Camera::new(self.players[self.player], self.ball, self.ball_height)
    }

    /// What is in view, nearest first, less whatever a nearer player hides entirely.
    pub fn sightings(&self) -> Vec<Sighting> {
        let camera = self.camera();
        let upright = |subject, foot: Vec2, half_width: Vec2, [bottom, top]: [f32; 2]| {
            let corners = [
                (foot - half_width, bottom),
                (foot + half_width, bottom),
                (foot - half_width, top),
                (foot + half_width, top),
            ];
            let mut corners =
                corners.into_iter().filter_map(|(point, height)| camera.see(point, height).project(PICTURE));
            let first = corners.next()?;
            let (low, high) = corners.fold((first, first), |(low, high), corner| {
                (
                    Vec2::new(low.x.min(corner.x), low.y.min(corner.y)),
                    Vec2::new(high.x.max(corner.x), high.y.max(corner.y)),
                )
            });
            let (low, high) = (low.clamp(Vec2::ZERO, PICTURE), high.clamp(Vec2::ZERO, PICTURE));
            let (centre, size, distance) = ((low + high) * 0.5, high - low, foot.distance(self.players[self.player]));
            (size.x > 0.0 && size.y > 0.0).then_some(Sighting { subject, centre, size, distance })
        };

        let (across, radius) = (camera.rightward(), self.ball_radius);
        let others = (0..2 * SQUAD).filter(|&number| number != self.player);
        let mut all: Vec<Sighting> = others
            .map(|number| {
                upright(Subject::Player(number), self.players[number], across * (FIGURE.x / 2.0), [0.0, FIGURE.y])
            })
            .chain([upright(
                Subject::Ball,
                self.ball,
                across * radius,
                [self.ball_height - radius, self.ball_height + radius],
            )])
            .chain(
                [(Subject::OurGoal, OUR_GOAL), (Subject::TheirGoal, THEIR_GOAL)]
                    .map(|(subject, goal)| upright(subject, goal, Vec2::new(0.0, GOAL_HALF_WIDTH), [0.0, GOAL_HEIGHT])),
            )
            .flatten()
            .collect();
        all.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        let is_visible = |&at: &usize| !all[..at].iter().any(|nearer| nearer.hides(&all[at]));
        (0..all.len()).filter(is_visible).map(|at| all[at]).collect()
    }
}

impl Sighting {
    fn hides(&self, other: &Sighting) -> bool {
        let (apart, spare) = (self.centre - other.centre, (self.size - other.size) * 0.5);
        matches!(self.subject, Subject::Player(_)) && apart.x.abs() <= spare.x && apart.y.abs() <= spare.y
    }
}

impl SnapshotHistory {
    pub fn new(luck: Luck, side: Side) -> SnapshotHistory {
        SnapshotHistory { schedule: SnapshotSchedule::new(luck), side, kept: Default::default() }
    }

    /// Takes a snapshot if one is due. It must be shown the team's view of every tick, once or more.
    #[inline]
    pub fn see(&mut self, view: &View) {
        if view.tick.is_multiple_of(SNAPSHOT_TICKS) {
            self.take(view);
        }
    }

    /// Newest first.
    pub fn of(&self, player: usize) -> &[Snapshot] {
        &self.kept[player]
    }

    fn take(&mut self, view: &View) {
        let (side, player) = self.schedule.at(view.tick);
        let kept = &mut self.kept[player];
        let is_over = view.tick >= view.tick_limit || view.score.contains(&view.goal_limit);
        if side == self.side && !is_over && kept.first().is_none_or(|newest| newest.tick != view.tick) {
            kept.truncate(SNAPSHOTS_KEPT - 1);
            kept.insert(0, Snapshot::new(view, side, player));
        }
    }
}
