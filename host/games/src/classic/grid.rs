//! The field, as one mark for each cell. Every rule reads the marks, not where things really are.

use std::ops::{Add, Index, IndexMut};

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use touchline_match::Side;

pub const COLUMNS: i8 = 79;
pub const ROWS: i8 = 23;

/// A cell, or a step from one to another. +x is east and +y south.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct Cell {
    pub x: i8,
    pub y: i8,
}

/// The numbers are the original's, and part of the contract.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Mark {
    Empty = 0,
    Goal = 1,
    Ball = 2,
    Boundary = 3,
    West = 6,
    East = 7,
}

/// The marks on three by three cells, by rows from the north-west: an octal digit each, lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area(pub u32);

/// Rows are padded to a power of two, which makes finding a cell a shift.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub struct Grid([Mark; STRIDE * ROWS as usize]);

/// How a saved grid writes each mark.
const SIGNS: [(Mark, char); 6] = [
    (Mark::Empty, ' '),
    (Mark::Goal, '|'),
    (Mark::Ball, 'O'),
    (Mark::Boundary, '-'),
    (Mark::West, '>'),
    (Mark::East, '<'),
];
const STRIDE: usize = 128;
const LOWEST_BITS: u32 = 0o111_111_111;

impl Cell {
    pub const fn new(x: i8, y: i8) -> Cell {
        Cell { x, y }
    }

    /// The step for a heading: 0 to 8, by rows from the north-west.
    #[inline]
    pub(super) fn step(heading: u8) -> Cell {
        Cell::new((heading % 3) as i8 - 1, (heading / 3) as i8 - 1)
    }

    /// The nearest of the eight headings to `target`; south for this very cell.
    #[inline]
    pub(super) fn heading_to(self, target: Cell) -> u8 {
        let (x, y) = (i32::from(target.x - self.x), i32::from(target.y - self.y));
        // A direction is within 22.5° of an axis just when (|x| + |y|)² < 2 × its part along it, squared.
        let spread = (x.abs() + y.abs()).pow(2);
        let (across, down) = (x.signum() * i32::from(spread >= 2 * y * y), y.signum() * i32::from(spread >= 2 * x * x));
        if spread == 0 { 7 } else { (4 + across + 3 * down) as u8 }
    }

    /// Converts between the field and this side's view of it, either way.
    #[inline]
    pub(super) fn seen_from(self, side: Side) -> Cell {
        match side {
            Side::Left => Cell::new(COLUMNS - 1 - self.x, ROWS - 1 - self.y),
            Side::Right => self,
        }
    }

    #[inline]
    fn index(self) -> usize {
        self.y as usize * STRIDE + self.x as usize
    }
}

impl Add for Cell {
    type Output = Cell;

    #[inline]
    fn add(self, step: Cell) -> Cell {
        Cell::new(self.x + step.x, self.y + step.y)
    }
}

impl Mark {
    pub fn of(side: Side) -> Mark {
        [Mark::West, Mark::East][side]
    }

    pub fn takes_ball(self) -> bool {
        matches!(self, Mark::Empty | Mark::Goal)
    }
}

impl Area {
    /// Only players' marks have their highest bit set.
    #[inline]
    pub fn has_player(self) -> bool {
        (self.0 >> 2) & LOWEST_BITS != 0
    }

    /// The heading of the ball's mark, if it is on one of the eight cells around the middle.
    #[inline]
    pub fn ball_beside(self) -> Option<u8> {
        let balls = (self.0 >> 1) & !self.0 & !(self.0 >> 2) & 0o111_101_111;
        (balls != 0).then(|| (balls.trailing_zeros() / 3) as u8)
    }
}

impl Grid {
    pub fn new() -> Grid {
        let mut grid = Grid([Mark::Boundary; _]);
        for y in 1..ROWS - 1 {
            let row = &mut grid.0[Cell::new(0, y).index()..][..COLUMNS as usize];
            row.fill(Mark::Empty);
            (row[0], row[COLUMNS as usize - 1]) = (Mark::Goal, Mark::Goal);
        }
        grid
    }

    /// What is around a cell of the field. For West it is turned about, with its own players as East's.
    #[inline]
    pub fn area(&self, middle: Cell, side: Side) -> Area {
        let marks = &self.0[middle.index() - STRIDE - 1..][..2 * STRIDE + 3];
        let mark = |heading: usize| marks[heading / 3 * STRIDE + heading % 3] as u32;
        match side {
            Side::Right => Area((0..9).map(|heading| mark(heading) << (3 * heading)).sum()),
            Side::Left => {
                let turned: u32 = (0..9).map(|heading| mark(8 - heading) << (3 * heading)).sum();
                Area(turned ^ ((turned >> 2) & LOWEST_BITS))
            }
        }
    }
}

impl From<Grid> for Vec<String> {
    fn from(grid: Grid) -> Vec<String> {
        let sign = |cell| SIGNS.iter().find(|sign| sign.0 == grid[cell]).map(|sign| sign.1);
        (0..ROWS).map(|y| (0..COLUMNS).filter_map(|x| sign(Cell::new(x, y))).collect()).collect()
    }
}

impl TryFrom<Vec<String>> for Grid {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Grid, String> {
        if rows.len() != ROWS as usize || rows.iter().any(|row| row.len() != COLUMNS as usize) {
            return Err(format!("a grid is {ROWS} rows of {COLUMNS} characters"));
        }
        let mut grid = Grid::new();
        for (y, row) in (0..).zip(&rows) {
            for (x, written) in (0..).zip(row.chars()) {
                let sign = SIGNS.iter().find(|sign| sign.1 == written);
                grid[Cell::new(x, y)] = sign.ok_or_else(|| format!("{written:?} is not a mark"))?.0;
            }
        }
        Ok(grid)
    }
}

impl Index<Cell> for Grid {
    type Output = Mark;

    #[inline]
    fn index(&self, cell: Cell) -> &Mark {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Mark {
        &mut self.0[cell.index()]
    }
}
