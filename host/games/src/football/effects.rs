//! What a ball model can add to the standard ball: friction that depends on speed and on the ground,
//! wind, and spin.

use serde::{Deserialize, Serialize};
use touchline_match::Side;
use utoipa::ToSchema;

use super::pitch::{SPIN, TOP_SPEED};
use super::vec2::Vec2;

/// Less than this is none, which keeps a decaying spin from ending among the slow, subnormal numbers.
const LEAST_SPIN: f32 = 1e-5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Effects {
    /// In place of the model's constant friction.
    pub curve: Option<Curve>,
    /// The first that holds the ball counts.
    pub zones: Vec<Zone>,
    /// The velocity that a moving ball gains each tick.
    pub wind: Vec2,
    /// The share of its spin that the ball loses each tick. With none, kicks give no spin.
    pub spin_decay: Option<f32>,
}

/// The share of its velocity that the ball keeps each tick, by its speed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Curve {
    Linear([f32; 2]),
    Quadratic([f32; 2]),
    Exponential([f32; 2]),
    Piecewise([f32; 5]),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Zone {
    /// The corners with the least and the greatest coordinates. The edges are in the zone.
    pub low: Vec2,
    pub high: Vec2,
    /// Scales the speed that the ball loses.
    pub multiplier: f32,
}

impl Effects {
    /// Changes a ball's velocity and spin by one tick.
    #[inline(always)]
    pub(super) fn apply(&self, position: Vec2, velocity: &mut Vec2, spin: &mut f32, friction: f32) {
        if *velocity == Vec2::ZERO {
            *spin = 0.0;
            return;
        }
        let mut kept = self.curve.map_or(friction, |curve| share(curve.at(velocity.length_squared())));
        if let Some(zone) = self.zones.iter().find(|zone| zone.holds(position)) {
            kept = share(1.0 - (1.0 - kept) * zone.multiplier);
        }
        if *spin != 0.0 {
            *velocity = turned(*velocity, *spin);
            let left = *spin * (1.0 - self.spin_decay.unwrap_or(1.0));
            *spin = if left.abs() < LEAST_SPIN { 0.0 } else { left };
        }
        *velocity = *velocity * kept + self.wind;
    }

    /// The spin of a kick in the unit `direction`, by a player with the velocity `run`. It bends the
    /// ball toward the run.
    pub(super) fn spin(&self, direction: Vec2, run: Vec2) -> f32 {
        let across = direction.x * run.y - direction.y * run.x;
        if self.spin_decay.is_some() { across * (SPIN / TOP_SPEED) + 0.0 } else { 0.0 }
    }

    pub(super) fn seen_from(&self, side: Side) -> Effects {
        let turn = |zone: &Zone| {
            let [low, high] = if side == Side::Left { [zone.low, zone.high] } else { [zone.high, zone.low] };
            Zone { low: low.seen_from(side), high: high.seen_from(side), ..*zone }
        };
        Effects { zones: self.zones.iter().map(turn).collect(), wind: self.wind.seen_from(side), ..*self }
    }
}

impl Curve {
    /// As the formula gives it, which may be beyond 0 to 1.
    #[inline(always)]
    pub fn at(self, speed_squared: f32) -> f32 {
        match self {
            Curve::Linear([base, slope]) => base + slope * speed_squared.sqrt(),
            Curve::Quadratic([base, slope]) => base + slope * speed_squared,
            Curve::Exponential([base, rate]) => base * libm::expf(-rate * speed_squared.sqrt()),
            Curve::Piecewise([slow, middling, fast, lower, upper]) => match speed_squared.sqrt() {
                speed if speed < lower => slow,
                speed if speed < upper => middling,
                _ => fast,
            },
        }
    }
}

impl Zone {
    #[inline(always)]
    fn holds(&self, point: Vec2) -> bool {
        (self.low.x..=self.high.x).contains(&point.x) && (self.low.y..=self.high.y).contains(&point.y)
    }
}

/// Held within 0 to 1. The NaN of zero times an exponential that overflowed is 0.
#[inline(always)]
fn share(number: f32) -> f32 {
    if number > 0.0 && number <= 1.0 {
        return number;
    }
    std::hint::cold_path();
    if number > 1.0 { 1.0 } else { 0.0 }
}

/// Cayley's rotation, which needs no sine and keeps the length. For a spin's small angles it is right
/// to one part in ten thousand.
#[inline(always)]
fn turned(vector: Vec2, radians: f32) -> Vec2 {
    let tangent = radians * 0.5;
    let scale = 1.0 / (1.0 + tangent * tangent);
    let (cos, sin) = ((1.0 - tangent * tangent) * scale, radians * scale);
    Vec2::new(vector.x * cos - vector.y * sin, vector.x * sin + vector.y * cos)
}
