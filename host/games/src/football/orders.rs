//! The tactical grid: a coach sends a field player to one of nine sectors.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::command::{Command, Commands};
use super::pitch::{HALF_LENGTH, HALF_WIDTH, KEEPER, ORDER_TICKS, SQUAD};
use super::squad::Squad;
use super::vec2::Vec2;

/// One of 3 × 3, numbered from 0 by rows as the team sees the pitch: 0 is its own top corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(into = "u8", try_from = "u8")]
pub struct Sector(u8);

/// The orders that a team's players are under.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct Orders {
    sector: [u8; SQUAD],
    /// 0 for a player under no order.
    ticks_left: [u16; SQUAD],
}

impl Sector {
    /// The corners with the least and the greatest coordinates.
    pub fn bounds(self) -> (Vec2, Vec2) {
        let corner = |column: u8, row: u8| {
            let share = |line: u8| f32::from(line) * 2.0 / 3.0 - 1.0;
            Vec2::new(HALF_LENGTH * share(column), HALF_WIDTH * share(row))
        };
        let (column, row) = (self.0 % 3, self.0 / 3);
        (corner(column, row), corner(column + 1, row + 1))
    }

    pub fn centre(self) -> Vec2 {
        let (low, high) = self.bounds();
        (low + high) * 0.5
    }
}

impl Orders {
    /// Takes what [`Orders::of`] gives for each player.
    pub fn new(each: [Option<(Sector, u16)>; SQUAD]) -> Orders {
        let each = each.map(|order| order.unwrap_or((Sector(0), 0)));
        Orders { sector: each.map(|(sector, _)| sector.0), ticks_left: each.map(|(_, ticks)| ticks) }
    }

    pub fn of(&self, player: usize) -> Option<(Sector, u16)> {
        (self.ticks_left[player] > 0).then(|| (Sector(self.sector[player]), self.ticks_left[player]))
    }

    /// Takes the free field player nearest the sector, sparing the one nearest the ball. With
    /// nobody free, the order lapses.
    pub fn give(&mut self, sector: Sector, squad: &Squad, ball: Vec2) {
        if let Some(player) = self.nearest_free(sector.centre(), squad, ball) {
            self.sector[player] = sector.0;
            self.ticks_left[player] = ORDER_TICKS;
        }
    }

    pub fn nearest_free(&self, point: Vec2, squad: &Squad, ball: Vec2) -> Option<usize> {
        let nearest = |point: Vec2, eligible: &dyn Fn(usize) -> bool| {
            let distance = |player: &usize| squad.position.get(*player).distance(point);
            (KEEPER + 1..SQUAD).filter(|&player| eligible(player)).min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        let on_the_ball = nearest(ball, &|_| true);
        nearest(point, &|player| Some(player) != on_the_ball && self.of(player).is_none())
    }

    /// With no sector that does not exist.
    pub fn tamed(self) -> Orders {
        Orders { sector: self.sector.map(|sector| sector.min(8)), ..self }
    }

    #[inline]
    pub fn are_in_force(&self) -> bool {
        self.ticks_left != [0; SQUAD]
    }

    /// Takes over the running of players under orders. What they do with the ball stays the team's.
    pub fn steer(&mut self, commands: &mut Commands, squad: &Squad, ball: Vec2) {
        for (player, command) in commands.iter_mut().enumerate() {
            let Some((sector, _)) = self.of(player) else { continue };
            let (low, high) = sector.bounds();
            let steered = Command::arriving(squad.position.get(player), ball.clamp(low, high));
            (command.run, command.effort) = (steered.run, steered.effort);
            self.ticks_left[player] -= 1;
        }
    }
}

impl From<Sector> for u8 {
    fn from(sector: Sector) -> u8 {
        sector.0
    }
}

impl TryFrom<u8> for Sector {
    type Error = String;

    fn try_from(number: u8) -> Result<Sector, String> {
        if number > 8 {
            return Err(format!("sectors are numbered 0 to 8, not {number}"));
        }
        Ok(Sector(number))
    }
}
