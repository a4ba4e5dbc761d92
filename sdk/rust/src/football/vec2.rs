use std::ops::{Add, Div, Mul, Neg, Sub};

use super::Vec2;

impl Vec2 {
    /// The centre spot, or no movement.
    pub const ZERO: Vec2 = Vec2::new(0.0, 0.0);

    /// +x is toward their goal, +y down the screen.
    pub const fn new(x: f32, y: f32) -> Vec2 {
        Vec2 { x, y }
    }

    /// The unit vector at this angle from +x, toward +y.
    pub fn from_angle(radians: f32) -> Vec2 {
        Vec2::new(radians.cos(), radians.sin())
    }

    /// The angle from +x, toward +y, in radians.
    pub fn angle(self) -> f32 {
        self.y.atan2(self.x)
    }

    /// The dot product.
    pub fn dot(self, other: Vec2) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// How long it is.
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// How far it is from another point.
    pub fn distance(self, other: Vec2) -> f32 {
        (self - other).length()
    }

    /// The same direction at length 1, or zero for zero.
    pub fn unit(self) -> Vec2 {
        let length = self.length();
        if length > 0.0 { self / length } else { Vec2::ZERO }
    }

    /// The point `distance` from this one on the way to `target`.
    pub fn toward(self, target: Vec2, distance: f32) -> Vec2 {
        self + (target - self).unit() * distance
    }
}

impl Default for Vec2 {
    fn default() -> Vec2 {
        Vec2::ZERO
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

impl Div<f32> for Vec2 {
    type Output = Vec2;

    fn div(self, divisor: f32) -> Vec2 {
        Vec2::new(self.x / divisor, self.y / divisor)
    }
}

impl Neg for Vec2 {
    type Output = Vec2;

    fn neg(self) -> Vec2 {
        Vec2::new(-self.x, -self.y)
    }
}
