//! A match as the viewer draws it. It holds what a spectator could see, and nothing of either team's code.
//! `openapi.yaml` has the layout, under `Reel`.

use serde::Serialize;
use touchline_match::football::look_ahead::ball_path;
use touchline_match::football::pitch::SQUAD;
use touchline_match::football::snapshot::{SNAPSHOT_TICKS, Sittings};
use touchline_match::football::{BallModel, Moment, Snapshot, Strategy, Vec2};
use touchline_match::{Game, Luck, Side, classic};
use touchline_sandbox::{Frame, MatchSpec};

const VERSION: u32 = 1;
const MOST_PATH_POINTS: usize = 32;
/// A wrong predictor changes its mind on every tick, and a path is only sent again after this many.
const PATH_TICKS: u32 = 4;

#[derive(Serialize)]
pub struct Reel {
    version: u32,
    game: Game,
    rate: u32,
    /// By their codes, of which 0 is none.
    strategies: Vec<&'static str>,
    pub frames: Vec<Still>,
    /// The tick and the player, 0 to 7, of each.
    pub snapshots: Vec<(u32, usize)>,
}

/// The tick, the score, the ball and the players; and in football, each team's predicted path if it has changed.
#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Still {
    Football(u32, [u32; 2], [i16; 3], Box<[[i16; 11]; 8]>, Box<[Option<Vec<[i16; 3]>>; 2]>),
    Classic(u32, [u32; 2], [i8; 2], [[i8; 2]; 8]),
}

/// Makes a reel of a match as it is played.
pub struct Recorder {
    pub(crate) reel: Reel,
    /// For each frame of football, the scene as each team had it.
    pub(crate) scenes: Vec<[Snapshot; 2]>,
    /// The players' own snapshots.
    pub(crate) snapshots: Vec<Snapshot>,
    /// Only every so many ticks are kept. It doubles whenever the reel is full.
    stride: u32,
    sittings: Sittings,
    predictors: [BallModel; 2],
    /// When each team's path was last sent, and where it ended.
    paths_sent: [Option<(u32, Vec2)>; 2],
}

impl Recorder {
    pub fn new(spec: &MatchSpec) -> Recorder {
        let game = spec.rules.game;
        let strategies = [""].into_iter().chain(Strategy::ALL.map(Strategy::name)).collect();
        Recorder {
            reel: Reel {
                version: VERSION,
                game,
                rate: game.tick_rate(),
                strategies,
                frames: Vec::new(),
                snapshots: Vec::new(),
            },
            scenes: Vec::new(),
            snapshots: Vec::new(),
            stride: 1,
            sittings: Sittings::new(Luck::new(spec.seed)),
            predictors: spec.models().predictors.map(BallModel::clone),
            paths_sent: [None; 2],
        }
    }

    pub fn add(&mut self, frame: Frame<'_>) {
        let (tick, most) = match frame {
            Frame::Football(frame) => (frame.moment.views[0].tick, 21_600),
            Frame::Classic(frame) => (frame.moment.tick, 60_000),
        };
        if self.reel.frames.len() == most {
            self.stride *= 2;
            halve(&mut self.reel.frames);
            halve(&mut self.scenes);
        }
        if !tick.is_multiple_of(self.stride) {
            return;
        }
        let still = self.still(frame);
        self.reel.frames.push(still);
        let Frame::Football(frame) = frame else { return };
        let scenes = Side::BOTH.map(|side| Snapshot::new(&frame.moment.views[side], side, 0));
        self.scenes.push(scenes);
        if tick.is_multiple_of(SNAPSHOT_TICKS) && self.stride == 1 {
            let (side, player) = self.sittings.at(tick);
            self.snapshots.push(Snapshot { player, ..scenes[side] });
            self.reel.snapshots.push((tick, side as usize * SQUAD + player));
        }
    }

    pub(crate) fn still(&mut self, frame: Frame<'_>) -> Still {
        match frame {
            Frame::Football(frame) => self.football(frame.moment),
            Frame::Classic(frame) => {
                let &classic::Moment { tick, score, ball, players, .. } = frame.moment;
                let cell = |cell: classic::Cell| [cell.x, cell.y];
                Still::Classic(tick, score, cell(ball), std::array::from_fn(|at| cell(players[at / SQUAD][at % SQUAD])))
            }
        }
    }

    fn football(&mut self, Moment { views, commands }: Moment<'_>) -> Still {
        let (tick, ball) = (views[0].tick, views[0].ball);
        let players = std::array::from_fn(|at| {
            let (side, player) = (Side::BOTH[at / SQUAD], at % SQUAD);
            let view = &views[side];
            let [[x, y], [vx, vy], [meet_x, meet_y]] =
                [view.position(player), view.velocity(player), view.meeting_point(player)]
                    .map(|vector| tenths(vector.seen_from(side)));
            let confidence = view.interception(player).map_or(-1, |one| (100.0 * one.confidence).round() as i16);
            let strategy = commands[side][player].strategy().map_or(0, Strategy::code).into();
            let sector = view.order(player).map_or(-1, |(sector, _)| u8::from(sector).into());
            [
                x,
                y,
                vx,
                vy,
                meet_x,
                meet_y,
                view.ticks_to_ball(player).round() as i16,
                confidence,
                view.wait[player] as i16,
                strategy,
                sector,
            ]
        });
        let paths = Side::BOTH.map(|side| {
            let end = views[side].flight().end;
            if self.paths_sent[side].is_some_and(|(then, old_end)| old_end == end || tick < then + PATH_TICKS) {
                return None;
            }
            self.paths_sent[side] = Some((tick, end));
            let samples = ball_path(ball, &self.predictors[side]);
            // From the end, so that the end is always kept.
            let kept = samples.iter().rev().step_by(samples.len().div_ceil(MOST_PATH_POINTS)).rev();
            Some(
                kept.map(|sample| (sample.ticks as i16, tenths(sample.position)))
                    .map(|(ahead, [x, y])| [ahead, x, y])
                    .collect(),
            )
        });
        let [x, y] = tenths(ball.position);
        Still::Football(tick, views[0].score, [x, y, (10.0 * ball.height) as i16], Box::new(players), Box::new(paths))
    }
}

pub fn tenths(vector: Vec2) -> [i16; 2] {
    [vector.x, vector.y].map(|pixels| (10.0 * pixels).round() as i16)
}

fn halve<T>(items: &mut Vec<T>) {
    *items = std::mem::take(items).into_iter().step_by(2).collect();
}
