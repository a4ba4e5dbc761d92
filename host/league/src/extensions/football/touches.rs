//! What a report needs of one match, from one team's end of the pitch.

use touchline_games::football::pitch::{HALF_LENGTH, HALF_WIDTH, SQUAD};
use touchline_games::football::{Action, Fate, Football, Vec2, View};
use touchline_match::{Match, Side};

pub const COLUMNS: usize = 20;
pub const ROWS: usize = 12;

/// A count for each square of the pitch, by rows from the top. The team attacks toward the right.
pub type Heat = [[u64; COLUMNS]; ROWS];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum By {
    Us,
    Them,
    Both,
}

#[derive(Clone, Copy)]
pub struct Touch {
    pub tick: u32,
    pub by: By,
    pub place: Vec2,
    pub is_lift: bool,
    /// Whether it would go in at the other end if nobody played it.
    pub is_shot: bool,
}

#[derive(Default)]
pub struct Touches {
    pub all: Vec<Touch>,
    pub ball: Heat,
    /// Of the three field players.
    pub players: Heat,
}

impl Touches {
    pub fn see(&mut self, state: &Match<Football>, side: Side) {
        let view = &state.game().views()[side];
        if let Some(last) = self.all.last_mut().filter(|last| last.tick + 1 == view.tick) {
            last.is_shot =
                matches!((last.by, view.flight().fate), (By::Us, Fate::GoalFor) | (By::Them, Fate::GoalAgainst));
        }
        warm(&mut self.ball, view.ball.position);
        View::US.skip(1).for_each(|player| warm(&mut self.players, view.position(player)));

        let action = |end: Side, first: usize| {
            let able = (0..SQUAD).filter(|player| view.can_play(first + player));
            able.filter_map(|player| state.commands[end][player].action()).next()
        };
        let (by, action) = match (action(side, 0), action(side.other(), SQUAD)) {
            (None, None) => return,
            (Some(action), None) => (By::Us, action),
            (None, Some(action)) => (By::Them, action),
            (Some(_), Some(_)) => (By::Both, Action::Stop),
        };
        let is_lift = matches!(action, Action::Kick(kick) if kick.lift);
        self.all.push(Touch { tick: view.tick, by, place: view.ball.position, is_lift, is_shot: false });
    }
}

/// The row and the column of a point.
pub fn square(point: Vec2) -> [usize; 2] {
    let along = |at: f32, half: f32, count: usize| (((at / half + 1.0) * count as f32 / 2.0) as usize).min(count - 1);
    [along(point.y, HALF_WIDTH, ROWS), along(point.x, HALF_LENGTH, COLUMNS)]
}

fn warm(heat: &mut Heat, point: Vec2) {
    let [row, column] = square(point);
    heat[row][column] += 1;
}
