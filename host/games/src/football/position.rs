//! Football's part of a position. It is all as the left team sees the pitch, which is how a spectator does.

use serde::{Deserialize, Serialize};
use touchline_match::{Flaw, Side};

use super::ball::Ball;
use super::lanes::{Four, Vec2s};
use super::orders::{Orders, Sector};
use super::pitch::{
    AREA_RADIUS, BALL_TOP_SPEED, HALF_LENGTH, HALF_WIDTH, KEEPER, ORDER_TICKS, OUR_GOAL, PLAYER_RADIUS, SQUAD,
    STUCK_TICKS, TOP_SPEED,
};
use super::squad::Squad;
use super::state::{NOBODY, State};
use super::vec2::Vec2;

/// A long wait takes a player out of a drill.
const LONGEST_WAIT: u32 = 1000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    ball: PlacedBall,
    left: [Player; SQUAD],
    right: [Player; SQUAD],
    /// The left team's players are 0 to 3, and the right's 4 to 7.
    #[serde(default)]
    last_touch: Option<u32>,
    #[serde(default)]
    ticks_to_nudge: Option<u32>,
    /// Where the ball began to linger.
    #[serde(default)]
    anchor: Option<Vec2>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlacedBall {
    position: Vec2,
    #[serde(default)]
    velocity: Vec2,
    #[serde(default)]
    height: f32,
    #[serde(default)]
    climb: f32,
    #[serde(default)]
    spin: f32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Player {
    position: Vec2,
    #[serde(default)]
    velocity: Vec2,
    #[serde(default)]
    wait: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    order: Option<Order>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Order {
    /// As its own team numbers them.
    sector: Sector,
    ticks_left: u16,
}

impl Layout {
    pub fn of(state: &State) -> Layout {
        let [left, right] = Side::BOTH.map(|side| {
            let Squad { position, velocity, wait } = &state.squads[side];
            std::array::from_fn(|player| Player {
                position: position.get(player).seen_from(side),
                velocity: velocity.get(player).seen_from(side),
                wait: wait.as_array()[player] as u32,
                order: state.orders[side].of(player).map(|(sector, ticks_left)| Order { sector, ticks_left }),
            })
        });
        let Ball { position, velocity, height, climb, spin } = state.ball.seen_from(Side::Left);
        Layout {
            ball: PlacedBall { position, velocity, height, climb, spin },
            left,
            right,
            last_touch: Some(state.last_touch).filter(|&player| player != NOBODY),
            ticks_to_nudge: Some(STUCK_TICKS - state.lingered),
            anchor: Some(state.anchor.seen_from(Side::Left)),
        }
    }

    /// With no tick or score.
    pub fn state(&self) -> Result<State, Flaw> {
        self.check()?;
        let (teams, PlacedBall { position, velocity, height, climb, spin }) = ([&self.left, &self.right], self.ball);
        let squad = |side: Side| Squad {
            position: Vec2s::new(teams[side].map(|player| player.position.seen_from(side))),
            velocity: Vec2s::new(teams[side].map(|player| player.velocity.seen_from(side))),
            wait: Four::from_array(teams[side].map(|player| player.wait as f32)),
        };
        Ok(State {
            squads: Side::BOTH.map(squad),
            ball: Ball { position, velocity, height: height + 0.0, climb: climb + 0.0, spin: spin + 0.0 },
            orders: teams
                .map(|team| Orders::new(team.map(|one| one.order.map(|order| (order.sector, order.ticks_left))))),
            last_touch: self.last_touch.unwrap_or(NOBODY),
            anchor: self.anchor.unwrap_or(position),
            lingered: STUCK_TICKS - self.ticks_to_nudge.unwrap_or(STUCK_TICKS),
            ..State::default()
        })
    }

    fn check(&self) -> Result<(), Flaw> {
        let PlacedBall { position, velocity, height, climb, spin } = self.ball;
        // The smallest ball that the Lab allows comes this near a wall.
        Flaw::off(pitch(1.0), "ball.position", parts(position))?;
        Flaw::too_fast(BALL_TOP_SPEED, "ball.velocity", parts(velocity))?;
        Flaw::outside(0.0..=250.0, "ball.height", height)?;
        Flaw::outside(-20.0..=20.0, "ball.climb", climb)?;
        Flaw::outside(-0.05..=0.05, "ball.spin", spin)?;
        Flaw::outside(0..=NOBODY - 1, "last_touch", self.last_touch.unwrap_or(0))?;
        Flaw::outside(1..=STUCK_TICKS, "ticks_to_nudge", self.ticks_to_nudge.unwrap_or(1))?;
        Flaw::off(pitch(0.0), "anchor", parts(self.anchor.unwrap_or(position)))?;

        let mut placed: Vec<(String, Vec2)> = Vec::new();
        for (side, team) in Side::BOTH.into_iter().zip([&self.left, &self.right]) {
            for (number, player) in team.iter().enumerate() {
                let name = format!("{side}[{number}]");
                player.check(&name, side, number)?;
                // Only a corner can squeeze two players onto one spot.
                let is_cornered = parts(player.position).map(f32::abs) == pitch(PLAYER_RADIUS)[1];
                if let Some((other, _)) = placed.iter().find(|(_, spot)| *spot == player.position && !is_cornered) {
                    return Err(Flaw::new(
                        format_args!("{name}.position"),
                        format_args!("{other} is on the same spot"),
                    ));
                }
                placed.push((name, player.position));
            }
        }
        Ok(())
    }
}

impl Player {
    fn check(&self, name: &str, side: Side, number: usize) -> Result<(), Flaw> {
        let field = |field: &str| format!("{name}.{field}");
        Flaw::off(pitch(PLAYER_RADIUS), field("position"), parts(self.position))?;
        let is_allowed = number == KEEPER || self.position.seen_from(side).distance(OUR_GOAL) > AREA_RADIUS - 0.01;
        let barred = format_args!("only the keeper may be within {AREA_RADIUS} of its own goal");
        Flaw::unless(is_allowed, field("position"), barred)?;
        Flaw::too_fast(TOP_SPEED, field("velocity"), parts(self.velocity))?;
        Flaw::outside(0..=LONGEST_WAIT, field("wait"), self.wait)?;
        Flaw::outside(0..=ORDER_TICKS, field("order.ticks_left"), self.order.map_or(0, |order| order.ticks_left))
    }
}

/// The corners of where something of this radius can be.
fn pitch(radius: f32) -> [[f32; 2]; 2] {
    [-1.0, 1.0].map(|sign| [sign * (HALF_LENGTH - radius), sign * (HALF_WIDTH - radius)])
}

fn parts(Vec2 { x, y }: Vec2) -> [f32; 2] {
    [x, y]
}
