//! The classic game's part of a position, as a spectator sees it: West is the left. The tick says whose turn it is.

use serde::{Deserialize, Serialize};
use touchline_match::{Flaw, Side};

use super::grid::{COLUMNS, Cell, Grid, Mark, ROWS};
use super::state::{KICK_TURNS, Pieces, STUCK_TURNS, State};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    ball: Cell,
    left: [Player; 4],
    right: [Player; 4],
    /// A kicked ball's step on each turn, and for how many more.
    #[serde(default)]
    flight: Cell,
    #[serde(default)]
    flight_left: u8,
    /// For how many turns the ball has lain beside a player.
    #[serde(default)]
    stuck: u8,
    /// Since the ball was put on the centre line.
    #[serde(default)]
    pub turns_played: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Player {
    x: i8,
    y: i8,
    /// Whether its cell looks empty, as it does from a push until its next turn. Only then can it share one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unmarked: bool,
}

impl Layout {
    pub fn of(State { grid, pieces }: &State, turns_played: u32) -> Layout {
        let Pieces { players, ball, flight, flight_left, stuck } = *pieces;
        let [left, right] = Side::BOTH.map(|side| {
            std::array::from_fn(|number| {
                let cell @ Cell { x, y } = players[side][number];
                Player { x, y, unmarked: grid[cell] != Mark::of(side) || players[side][..number].contains(&cell) }
            })
        });
        Layout { ball, left, right, flight, flight_left, stuck, turns_played }
    }

    pub fn state(&self) -> Result<State, Flaw> {
        let Layout { ball, left, right, flight, flight_left, stuck, .. } = *self;
        Flaw::off([[-1.0; 2], [1.0; 2]], "flight", [flight.x.into(), flight.y.into()])?;
        Flaw::outside(0..=KICK_TURNS, "flight_left", flight_left)?;
        Flaw::outside(0..=STUCK_TURNS - 1, "stuck", stuck)?;
        let mut grid = Grid::new();
        let mut put = |name: &str, cell: Cell, mark: Option<Mark>| {
            let field = [[1.0; 2], [(COLUMNS - 2).into(), (ROWS - 2).into()]];
            Flaw::off(field, name, [cell.x.into(), cell.y.into()])?;
            let Some(mark) = mark else { return Ok(()) };
            let holder = if grid[cell] == Mark::Ball { "the ball" } else { "another player" };
            Flaw::unless(
                std::mem::replace(&mut grid[cell], mark) == Mark::Empty,
                name,
                format_args!("{holder} is in that cell"),
            )
        };
        put("ball", ball, Some(Mark::Ball))?;
        let players = [left, right].map(|team| team.map(|player| Cell::new(player.x, player.y)));
        for (side, team) in Side::BOTH.into_iter().zip([left, right]) {
            for (number, player) in team.iter().enumerate() {
                put(&format!("{side}[{number}]"), players[side][number], (!player.unmarked).then_some(Mark::of(side)))?;
            }
        }
        Ok(State { grid, pieces: Pieces { players, ball, flight, flight_left, stuck } })
    }
}
