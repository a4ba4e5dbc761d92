//! A tick of football as its page draws it.

use serde::Serialize;
use touchline_games::football::look_ahead::ball_path;
use touchline_games::football::pitch::SQUAD;
use touchline_games::football::{Football, Strategy, Vec2};
use touchline_match::{Match, Side};
use utoipa::ToSchema;

use crate::replay::private::tenths;

const MOST_PATH_POINTS: usize = 32;
/// A wrong predictor changes its mind on every tick, and a path is only sent again after this many.
const PATH_TICKS: u32 = 4;

/// In football: `[tick, score, [x, y, height], 8 players, 2 paths]`, in tenths of a pixel from the centre spot, with x
/// toward the right end.
#[derive(Clone, Serialize, ToSchema)]
pub struct FootballFrame((u32, [u32; 2], [i16; 3], [PlayerNumbers; 8], [BallPath; 2]));

/// `[x, y, vx, vy, meeting x, meeting y, ticks to the ball, confidence in percent or -1, ticks to wait, strategy,
/// ordered sector or -1]`.
#[derive(Clone, Serialize, ToSchema)]
struct PlayerNumbers([i16; 11]);

/// What a team is told that the ball will do, as `[ticks ahead, x, y]` points; or null if the last one still stands.
#[derive(Clone, Serialize, ToSchema)]
struct BallPath(Option<Vec<[i16; 3]>>);

#[derive(Default)]
pub struct FrameMaker {
    /// When each team's path was last sent, and where it ended.
    paths_sent: [Option<(u32, Vec2)>; 2],
}

impl FrameMaker {
    pub fn frame(&mut self, state: &Match<Football>) -> FootballFrame {
        let view = &state.game().views()[Side::Left];
        let players = std::array::from_fn(|at| player(state, Side::BOTH[at / SQUAD], at % SQUAD));
        let paths = Side::BOTH.map(|side| BallPath(self.new_path(state.game(), side)));
        let [x, y] = in_tenths(view.ball.position);
        FootballFrame((view.tick, view.score, [x, y, (10.0 * view.ball.height) as i16], players, paths))
    }

    fn new_path(&mut self, game: &Football, side: Side) -> Option<Vec<[i16; 3]>> {
        let (left, end) = (&game.views()[Side::Left], game.views()[side].flight().end);
        if self.paths_sent[side].is_some_and(|(then, old_end)| old_end == end || left.tick < then + PATH_TICKS) {
            return None;
        }
        self.paths_sent[side] = Some((left.tick, end));
        let samples = ball_path(left.ball, &game.models().predictors[side]);
        // From the end, so that the end is always kept.
        let kept = samples.iter().rev().step_by(samples.len().div_ceil(MOST_PATH_POINTS)).rev();
        let points = kept.map(|sample| (sample.ticks as i16, in_tenths(sample.position)));
        Some(points.map(|(ahead, [x, y])| [ahead, x, y]).collect())
    }
}

fn player(state: &Match<Football>, side: Side, player: usize) -> PlayerNumbers {
    let view = &state.game().views()[side];
    let [[x, y], [vx, vy], [meet_x, meet_y]] =
        [view.position(player), view.velocity(player), view.meeting_point(player)]
            .map(|vector| in_tenths(vector.seen_from(side)));
    let (to_ball, wait) = (view.ticks_to_ball(player).round() as i16, view.wait[player] as i16);
    let confidence = view.interception(player).map_or(-1, |one| (100.0 * one.confidence).round() as i16);
    let strategy = state.commands[side][player].strategy().map_or(0, Strategy::code).into();
    let sector = view.order(player).map_or(-1, |(sector, _)| u8::from(sector).into());
    PlayerNumbers([x, y, vx, vy, meet_x, meet_y, to_ball, confidence, wait, strategy, sector])
}

fn in_tenths(Vec2 { x, y }: Vec2) -> [i16; 2] {
    tenths([x, y])
}
