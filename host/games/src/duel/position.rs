//! The duel's part of a position, as a spectator sees it.

use serde::{Deserialize, Serialize};
use touchline_duel::{Ball, CEILING, FLOOR, Mode, Player, STANDING, Vec2, WALL, World};
use touchline_match::{Flaw, Side};

use super::whistle::Whistle;

/// A knock can make a thing faster than it can go by itself, but not this fast.
const FASTEST: f32 = 100.0;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    ball: PlacedBall,
    left: Placed,
    right: Placed,
    #[serde(default)]
    whistle: Whistle,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlacedBall {
    position: Vec2,
    #[serde(default)]
    velocity: Vec2,
    #[serde(default)]
    spin: f32,
}

/// Whatever is left out is as for a player who stands facing the middle.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Placed {
    position: Vec2,
    #[serde(default)]
    velocity: Vec2,
    facing: Option<f32>,
    #[serde(default)]
    aim: f32,
    #[serde(default)]
    charge: f32,
    jumps_left: Option<u8>,
    #[serde(default)]
    holds_jump: bool,
    #[serde(default)]
    holds_lift: bool,
}

impl Layout {
    pub fn of(World { ball, players, .. }: World, whistle: Whistle) -> Layout {
        let [left, right] = players.map(|player| {
            let Player { position, velocity, facing, aim, charge, jumps_left, holds_jump, holds_lift } = player;
            let (facing, jumps_left) = (Some(facing), Some(jumps_left));
            Placed { position, velocity, facing, aim, charge, jumps_left, holds_jump, holds_lift }
        });
        Layout {
            ball: PlacedBall { position: ball.position, velocity: ball.velocity, spin: ball.spin },
            left,
            right,
            whistle,
        }
    }

    pub fn world(&self, mode: Mode) -> Result<(World, Whistle), Flaw> {
        let PlacedBall { position, velocity, spin } = self.ball;
        Flaw::off([[-WALL, FLOOR], [WALL, CEILING]], "ball.position", [position.x, position.y])?;
        Flaw::too_fast(FASTEST, "ball.velocity", [velocity.x, velocity.y])?;
        Flaw::outside(-FASTEST..=FASTEST, "ball.spin", spin)?;
        self.whistle.check(mode)?;
        let players = [self.left.player(Side::Left, mode)?, self.right.player(Side::Right, mode)?];
        Ok((World { mode, ball: Ball { position, velocity, spin }, players }, self.whistle))
    }
}

impl Placed {
    fn player(&self, side: Side, mode: Mode) -> Result<Player, Flaw> {
        let Placed { position, velocity, facing, aim, charge, jumps_left, holds_jump, holds_lift } = *self;
        let (standing, field) = (Player::standing_at(position.x), |field: &str| format!("{side}.{field}"));
        let (facing, jumps_left) = (facing.unwrap_or(standing.facing), jumps_left.unwrap_or(standing.jumps_left));
        let [west, east] = if mode == Mode::Volley { [[-WALL, 0.0], [0.0, WALL]][side] } else { [-WALL, WALL] };
        Flaw::off([[west, STANDING], [east, CEILING]], field("position"), [position.x, position.y])?;
        Flaw::too_fast(FASTEST, field("velocity"), [velocity.x, velocity.y])?;
        Flaw::unless(facing.abs() == 1.0, field("facing"), format_args!("it is {facing}, but must be 1 or -1"))?;
        Flaw::outside(-1.0..=1.0, field("aim"), aim)?;
        Flaw::outside(0.0..=1.0, field("charge"), charge)?;
        Flaw::outside(0..=standing.jumps_left, field("jumps_left"), jumps_left)?;
        Ok(Player { position, velocity, facing, aim, charge, jumps_left, holds_jump, holds_lift })
    }
}
