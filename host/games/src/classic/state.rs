//! The world, and one turn of it.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use touchline_match::{Side, Stream};

use super::grid::{COLUMNS, Cell, Grid, Mark, ROWS};

pub const KICK: i32 = 9;
pub const KICK_TURNS: u8 = 10;
const NORTH: u8 = 1;
pub const STAY: u8 = 4;
const CENTRE_COLUMN: i8 = 39;
const STARTING_OFFSET: i8 = 7;
const STARTING_ROWS: [i8; 4] = [2, 8, 14, 20];
/// A ball that has stayed beside a player for this many turns is nudged.
pub const STUCK_TURNS: u8 = 21;

/// All that a player is given on its turn, as East would see it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct Sight {
    /// The marks on the nine cells around the player, by rows: an octal digit each, lowest first.
    pub area: u32,
    /// 0 to 3.
    pub player: u8,
    /// The heading nearest to the ball.
    pub ball: u8,
    pub position: Cell,
}

/// What the digest covers. The marks follow from it, turn by turn.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable, Serialize, Deserialize)]
pub struct Pieces {
    pub players: [[Cell; 4]; 2],
    pub ball: Cell,
    pub flight: Cell,
    pub flight_left: u8,
    pub stuck: u8,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub grid: Grid,
    pub pieces: Pieces,
}

/// How a player played the ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Touch {
    Push,
    Kick,
}

impl State {
    pub fn kick_off(chance: &mut Stream) -> State {
        let columns = [CENTRE_COLUMN - STARTING_OFFSET, CENTRE_COLUMN + STARTING_OFFSET];
        State::new(columns.map(|x| STARTING_ROWS.map(|y| Cell::new(x, y))), centre_spot(chance))
    }

    pub fn new(players: [[Cell; 4]; 2], ball: Cell) -> State {
        let mut grid = Grid::new();
        for side in Side::BOTH {
            players[side].into_iter().for_each(|cell| grid[cell] = Mark::of(side));
        }
        grid[ball] = Mark::Ball;
        State { grid, pieces: Pieces { players, ball, ..Pieces::default() } }
    }

    #[inline]
    pub fn sight(&self, side: Side, player: usize) -> Sight {
        let cell = self.pieces.players[side][player];
        let position = cell.seen_from(side);
        let ball = position.heading_to(self.pieces.ball.seen_from(side));
        Sight { player: player as u8, area: self.grid.area(cell, side).0, ball, position }
    }

    /// `action` is the team's answer, in its own frame.
    #[inline]
    pub fn turn(&mut self, side: Side, player: usize, action: i32, chance: &mut Stream) -> Option<Touch> {
        let ball_was = self.pieces.ball;
        let touch = self.act(side, player, action);
        self.move_ball(ball_was, chance);
        touch
    }

    /// The end of a turn.
    #[inline]
    pub fn move_ball(&mut self, ball_was: Cell, chance: &mut Stream) {
        if self.pieces.flight_left > 0 && self.scorer().is_none() {
            let has_flown = self.roll_ball(self.pieces.flight);
            self.pieces.flight_left = if has_flown { self.pieces.flight_left - 1 } else { 0 };
        }
        if self.pieces.ball == ball_was {
            self.free_stuck_ball(chance);
        } else {
            self.pieces.stuck = 0;
        }
        self.grid[self.pieces.ball] = Mark::Ball;
    }

    #[inline]
    pub fn scorer(&self) -> Option<Side> {
        match self.pieces.ball.x {
            0 => Some(Side::Right),
            x => (x == COLUMNS - 1).then_some(Side::Left),
        }
    }

    /// Drops the ball on the centre line again, leaving the players where they are.
    pub fn drop_ball(&mut self, chance: &mut Stream) {
        self.place_ball(centre_spot(chance));
        self.grid[self.pieces.ball] = Mark::Ball;
        (self.pieces.flight_left, self.pieces.stuck) = (0, 0);
    }

    #[inline]
    fn act(&mut self, side: Side, player: usize, action: i32) -> Option<Touch> {
        let from = self.pieces.players[side][player];
        let mut touch = None;
        let step = Cell::step(match (action, side) {
            (0..=8, Side::Right) => action as u8,
            (0..=8, Side::Left) => 8 - action as u8,
            (KICK, _) => self.grid.area(from, Side::Right).ball_beside().map_or(NORTH, |heading| {
                (self.pieces.flight, self.pieces.flight_left) = (Cell::step(heading), KICK_TURNS);
                touch = Some(Touch::Kick);
                heading
            }),
            _ => STAY,
        });

        let to = from + step;
        let pushes = to != from && self.grid[to] == Mark::Ball && self.roll_ball(step);
        let to = if self.grid[to] == Mark::Empty { to } else { from };
        self.grid[from] = Mark::Empty;
        // A pusher's cell stays marked empty until its next turn, so that others can enter it.
        self.grid[to] = if pushes { Mark::Empty } else { Mark::of(side) };
        self.pieces.players[side][player] = to;
        touch.or(pushes.then_some(Touch::Push))
    }

    /// Whether the ball could take the step.
    #[inline]
    fn roll_ball(&mut self, step: Cell) -> bool {
        let next = self.pieces.ball + step;
        let is_free = self.grid[next].takes_ball();
        if is_free {
            self.place_ball(next);
        }
        is_free
    }

    /// The ball's mark is written at the end of the turn.
    #[inline]
    fn place_ball(&mut self, cell: Cell) {
        self.grid[self.pieces.ball] = Mark::Empty;
        self.pieces.ball = cell;
    }

    #[inline]
    fn free_stuck_ball(&mut self, chance: &mut Stream) {
        let ball = self.pieces.ball;
        self.grid[ball] = Mark::Ball;
        self.pieces.stuck += u8::from(self.grid.area(ball, Side::Right).has_player());
        if self.pieces.stuck < STUCK_TURNS {
            return;
        }
        self.pieces.stuck = 0;
        let mut tries = (2..=40).map(|range| ball + Cell::new(0, chance.below(range as u32) as i8 - range / 2));
        if let Some(cell) = tries.find(|cell| (0..ROWS).contains(&cell.y) && self.grid[*cell] == Mark::Empty) {
            self.place_ball(cell);
        }
    }
}

fn centre_spot(chance: &mut Stream) -> Cell {
    Cell::new(CENTRE_COLUMN, 1 + chance.below(ROWS as u32 - 2) as i8)
}
