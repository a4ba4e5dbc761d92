//! Arithmetic on a squad's four players at once.
//!
//! Only operations that IEEE 754 defines exactly are used (no estimates, no fused multiply-add, and
//! comparisons in place of the processor's own minimum), so every processor gives the same bits.

use std::ops::{Add, Mul, Sub};

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
pub use wide::f32x4 as Four;

use super::pitch::SQUAD;
use super::vec2::Vec2;

/// Four vectors.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
#[serde(into = "[Vec2; SQUAD]", from = "[Vec2; SQUAD]")]
pub struct Vec2s {
    pub x: Four,
    pub y: Four,
}

/// A comparison's result that is true for all but the keeper.
#[inline]
pub fn field_players() -> Four {
    Four::from_array([0.0, 1.0, 1.0, 1.0]).simd_gt(Four::ZERO)
}

#[inline]
pub fn lesser(a: Four, b: Four) -> Four {
    a.simd_lt(b).select(a, b)
}

#[inline]
pub fn greater(a: Four, b: Four) -> Four {
    a.simd_gt(b).select(a, b)
}

impl Vec2s {
    pub const ZERO: Vec2s = Vec2s { x: Four::ZERO, y: Four::ZERO };

    #[inline]
    pub fn new(vectors: [Vec2; SQUAD]) -> Vec2s {
        Vec2s { x: Four::from_array(vectors.map(|v| v.x)), y: Four::from_array(vectors.map(|v| v.y)) }
    }

    #[inline]
    pub fn splat(vector: Vec2) -> Vec2s {
        Vec2s { x: Four::splat(vector.x), y: Four::splat(vector.y) }
    }

    #[inline]
    pub fn get(&self, player: usize) -> Vec2 {
        Vec2::new(self.x.as_array()[player], self.y.as_array()[player])
    }

    /// As the other team sees them, with no −0.
    #[inline]
    pub fn turned(self) -> Vec2s {
        Vec2s::ZERO - self
    }

    #[inline]
    pub fn dot(self, other: Vec2s) -> Four {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub fn length_squared(self) -> Four {
        self.dot(self)
    }

    #[inline]
    pub fn length(self) -> Four {
        self.length_squared().sqrt()
    }

    /// `yes` where `condition` holds, `no` elsewhere.
    #[inline]
    pub fn choose(condition: Four, yes: Vec2s, no: Vec2s) -> Vec2s {
        Vec2s { x: condition.select(yes.x, no.x), y: condition.select(yes.y, no.y) }
    }
}

impl From<[Vec2; SQUAD]> for Vec2s {
    fn from(vectors: [Vec2; SQUAD]) -> Vec2s {
        Vec2s::new(vectors)
    }
}

impl From<Vec2s> for [Vec2; SQUAD] {
    fn from(vectors: Vec2s) -> [Vec2; SQUAD] {
        std::array::from_fn(|player| vectors.get(player))
    }
}

impl Add for Vec2s {
    type Output = Vec2s;

    #[inline]
    fn add(self, other: Vec2s) -> Vec2s {
        Vec2s { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Vec2s {
    type Output = Vec2s;

    #[inline]
    fn sub(self, other: Vec2s) -> Vec2s {
        Vec2s { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<Four> for Vec2s {
    type Output = Vec2s;

    #[inline]
    fn mul(self, factor: Four) -> Vec2s {
        Vec2s { x: self.x * factor, y: self.y * factor }
    }
}
