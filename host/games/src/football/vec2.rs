use std::ops::{Add, Mul, Neg, Sub};

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use touchline_match::{Side, Stream};
use utoipa::ToSchema;

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize, ToSchema)]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

impl Vec2 {
    pub const ZERO: Vec2 = Vec2::new(0.0, 0.0);

    pub const fn new(x: f32, y: f32) -> Vec2 {
        Vec2 { x, y }
    }

    /// A unit vector. The standard library's `sin` differs between platforms; `libm`'s does not.
    pub fn from_angle(radians: f32) -> Vec2 {
        let (y, x) = libm::sincosf(radians);
        Vec2 { x, y }
    }

    pub(crate) fn random_direction(stream: &mut Stream) -> Vec2 {
        Vec2::from_angle(stream.between(0.0, std::f32::consts::TAU))
    }

    pub fn length_squared(self) -> f32 {
        self.x * self.x + self.y * self.y
    }

    pub fn length(self) -> f32 {
        self.length_squared().sqrt()
    }

    pub fn distance(self, other: Vec2) -> f32 {
        (self - other).length()
    }

    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }

    /// The same direction at length 1, or zero for zero. Any finite vector will do: its square
    /// always fits an `f64`.
    pub fn unit(self) -> Vec2 {
        let (x, y) = (f64::from(self.x), f64::from(self.y));
        let length = (x * x + y * y).sqrt();
        if length == 0.0 {
            return Vec2::ZERO;
        }
        Vec2::new((x / length) as f32, (y / length) as f32)
    }

    pub fn clamp(self, low: Vec2, high: Vec2) -> Vec2 {
        Vec2::new(self.x.clamp(low.x, high.x), self.y.clamp(low.y, high.y))
    }

    /// Converts between the left team's frame and this side's, either way. A zero comes out
    /// positive for both, since `atan2` would tell −0 from 0 and so one end from the other.
    #[inline]
    pub fn seen_from(self, side: Side) -> Vec2 {
        match side {
            Side::Left => self + Vec2::ZERO,
            Side::Right => Vec2::ZERO - self,
        }
    }
}

impl Add for Vec2 {
    type Output = Vec2;

    fn add(self, other: Vec2) -> Vec2 {
        Vec2::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Vec2;

    fn sub(self, other: Vec2) -> Vec2 {
        Vec2::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Vec2;

    fn mul(self, factor: f32) -> Vec2 {
        Vec2::new(self.x * factor, self.y * factor)
    }
}

impl Neg for Vec2 {
    type Output = Vec2;

    fn neg(self) -> Vec2 {
        Vec2::new(-self.x, -self.y)
    }
}
