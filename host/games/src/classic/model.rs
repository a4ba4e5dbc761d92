//! The forward model. A player sees only the cells around it, so a team fills in the rest of a world as it believes
//! it to be. All is in that team's frame, as if it were East.

use bytemuck::{Pod, Zeroable};
use touchline_match::{Seed, Side, Stream};

use super::grid::{COLUMNS, Cell, Grid, Mark, ROWS};
use super::state::{KICK, KICK_TURNS, Pieces, STAY, STUCK_TURNS, Sight, State};
use crate::roll_out::Span;

/// A column and a row, or a step.
type Place = [i32; 2];

/// Where a player is who is not on the field.
const NOWHERE: Place = [-1; 2];
/// How many cells away a ball that is out of sight is taken to be.
const GUESS: i8 = 5;

/// The packed world of `docs/contract.md`. Any bytes are a valid one.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct World {
    /// Whose turn it is: ours are 0 to 3, and theirs 4 to 7.
    pub next: u32,
    /// Decides where a stuck ball is nudged to. It has nothing to do with the match's.
    pub luck: u32,
    /// Unless it is 0, we are really West: we move second, and a missed kick steps south as we see it.
    pub is_west: u32,
    /// 1 once we have scored, and −1 once they have. Then nothing moves.
    pub goal: i32,
    /// A bit for each player whose cell looks empty, as it does after a push.
    pub unmarked: u32,
    pub stuck: u32,
    pub flight_left: u32,
    pub flight: Place,
    pub ball: Place,
    pub players: [Place; 8],
}

/// The packed plan.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Plan {
    pub span: Span,
    /// All in our frame.
    pub actions: [i32; 8],
}

impl World {
    /// What a player sees, with numbers given to its neighbours in order.
    pub fn seen(&Sight { area, player, ball, position }: &Sight) -> World {
        let (player, position) = (usize::from(player % 4), on_field(place(position), 1));
        let step = Cell::step(ball.min(8));
        let guess = on_field(place(position + Cell::new(GUESS * step.x, GUESS * step.y)), 1);
        let mut world = World { next: player as u32, ball: place(guess), players: [NOWHERE; 8], ..World::default() };
        world.players[player] = place(position);
        for heading in (0..9).filter(|&heading| heading != STAY) {
            let (there, mark) = (place(position + Cell::step(heading)), (area >> (3 * heading)) as u8 & 7);
            let numbers = if mark == Mark::East as u8 {
                0..4
            } else if mark == Mark::West as u8 {
                4..8
            } else {
                0..0
            };
            if let Some(free) = world.players[numbers].iter_mut().find(|place| **place == NOWHERE) {
                *free = there;
            } else if mark == Mark::Ball as u8 {
                world.ball = there;
            }
        }
        world
    }

    /// As the team at this end would write it, if it saw everything.
    pub fn of(state: &State, end: Side, next: u32) -> World {
        let Pieces { players, ball, flight, flight_left, stuck } = state.pieces;
        let cell = |number: usize| players[side_of(number, end)][number % 4];
        let is_unmarked = |&number: &usize| state.grid[cell(number)] != Mark::of(side_of(number, end));
        World {
            next,
            luck: 0,
            is_west: (end == Side::Left).into(),
            goal: state.scorer().map_or(0, |scorer| if scorer == end { 1 } else { -1 }),
            unmarked: (0..8).filter(is_unmarked).map(|number| 1 << number).sum(),
            stuck: stuck.into(),
            flight_left: flight_left.into(),
            flight: place(flight).map(|part| if end == Side::Left { -part } else { part }),
            ball: place(ball.seen_from(end)),
            players: std::array::from_fn(|number| place(cell(number).seen_from(end))),
        }
    }

    /// Gives the world at the end, and how many turns that took.
    pub fn roll_out(&self, plan: &Plan) -> (World, u64) {
        let (mut state, end, mut next, mut turns) = (self.state(), self.end(), self.next as usize % 8, 0);
        let mut luck = Stream::new(Seed::from_bits(self.luck.into()), &[]);
        for commanded in plan.span.each_tick() {
            if state.scorer().is_some() {
                break;
            }
            let (side, player) = (side_of(next, end), next % 4);
            if self.is_present(next) {
                let action = match (commanded & (1 << next), plan.actions[next]) {
                    (0, _) => instinct(&state.sight(side, player)),
                    (_, heading @ 0..=8) if side != end => 8 - heading,
                    (_, action) => action,
                };
                state.turn(side, player, action, &mut luck);
            } else {
                state.move_ball(state.pieces.ball, &mut luck);
            }
            next = (player + usize::from(side == Side::Left)) % 4 + if next < 4 { 4 } else { 0 };
            turns += 1;
        }
        let mut world = World { luck: self.luck, ..World::of(&state, end, next as u32) };
        for number in (0..8).filter(|&number| !self.is_present(number)) {
            (world.players[number], world.unmarked) = (NOWHERE, world.unmarked & !(1 << number));
        }
        (world, turns)
    }

    fn end(&self) -> Side {
        if self.is_west == 0 { Side::Right } else { Side::Left }
    }

    fn is_present(&self, number: usize) -> bool {
        self.players[number][0] >= 0
    }

    fn state(&self) -> State {
        let (end, mut grid, mut players) = (self.end(), Grid::new(), [[Cell::default(); 4]; 2]);
        for number in 0..8 {
            let (side, cell) = (side_of(number, end), on_field(self.players[number], 1).seen_from(end));
            players[side][number % 4] = cell;
            if self.is_present(number) && self.unmarked & (1 << number) == 0 {
                grid[cell] = Mark::of(side);
            }
        }
        let ball = on_field(self.ball, 0).seen_from(end);
        grid[ball] = Mark::Ball;
        let [x, y] = self.flight.map(|part| part.signum() as i8 * if end == Side::Left { -1 } else { 1 });
        let flight_left = self.flight_left.min(KICK_TURNS.into()) as u8;
        let stuck = self.stuck.min((STUCK_TURNS - 1).into()) as u8;
        State { grid, pieces: Pieces { players, ball, flight: Cell::new(x, y), flight_left, stuck } }
    }
}

/// For a player with no action: it kicks a ball that is ahead of it, goes round one that is not, and heads for any other.
fn instinct(sight: &Sight) -> i32 {
    const ROUND: [i32; 9] = [KICK, 2, 5, KICK, 4, 2, KICK, 8, 5];
    let is_beside = (sight.area >> (3 * sight.ball)) as u8 & 7 == Mark::Ball as u8;
    if is_beside { ROUND[usize::from(sight.ball)] } else { sight.ball.into() }
}

fn side_of(number: usize, our_end: Side) -> Side {
    if number < 4 { our_end } else { our_end.other() }
}

fn place(cell: Cell) -> Place {
    [cell.x.into(), cell.y.into()]
}

/// The nearest cell that is off the boundary, and so many columns from the goals.
fn on_field([x, y]: Place, margin: i32) -> Cell {
    Cell::new(x.clamp(margin, i32::from(COLUMNS) - 1 - margin) as i8, y.clamp(1, i32::from(ROWS) - 2) as i8)
}
