//! Vectors, in arithmetic that IEEE 754 defines exactly, so that the host and a team get the same bits.

#![warn(missing_docs)]

use std::ops::{Add, Mul, Sub};

/// A position, a velocity or a direction.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[expect(missing_docs, reason = "the names say it")]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

impl Vec2 {
    /// No way at all.
    pub const ZERO: Vec2 = Vec2::new(0.0, 0.0);

    /// From its two parts.
    pub const fn new(x: f32, y: f32) -> Vec2 {
        Vec2 { x, y }
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Vec2) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// How long it is.
    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// From one point to another.
    #[inline]
    pub fn distance(self, other: Vec2) -> f32 {
        (self - other).length()
    }

    /// The same direction at length 1, or zero for zero.
    #[inline]
    pub fn unit(self) -> Vec2 {
        let length = self.length();
        if length > 0.0 { self * (1.0 / length) } else { Vec2::ZERO }
    }

    /// With +x for −x.
    #[inline]
    pub fn mirrored(self) -> Vec2 {
        self.facing(-1.0)
    }

    /// As it is for a `way` of 1, and mirrored for −1.
    #[inline]
    pub fn facing(self, way: f32) -> Vec2 {
        Vec2::new(self.x * way, self.y)
    }
}

impl Add for Vec2 {
    type Output = Vec2;

    #[inline]
    fn add(self, other: Vec2) -> Vec2 {
        Vec2::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Vec2;

    #[inline]
    fn sub(self, other: Vec2) -> Vec2 {
        Vec2::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Vec2;

    #[inline]
    fn mul(self, factor: f32) -> Vec2 {
        Vec2::new(self.x * factor, self.y * factor)
    }
}
