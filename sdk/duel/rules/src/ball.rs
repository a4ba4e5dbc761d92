use touchline_vec2::Vec2;

use crate::arena::{Arena, CEILING, FLOOR, Mode, STEP, STEPS, TICK, WALL};
use crate::geometry::Overlap;

/// Nothing bounces that closes at this speed or less, so a ball comes to rest.
const DEAD_SPEED: f32 = 1.0;

/// The ball.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Ball {
    /// Of its centre.
    pub position: Vec2,
    /// In units a second.
    pub velocity: Vec2,
    /// The speed of its rim, anticlockwise.
    pub spin: f32,
}

impl Ball {
    /// Plays a tick in which nobody touches it, and says whether it is now in a goal.
    #[inline]
    pub fn fly(&mut self, mode: Mode) -> bool {
        let arena = mode.arena();
        self.fall(arena);
        (0..STEPS).any(|_| {
            self.position = self.position + self.velocity * STEP;
            self.meet_arena(arena)
        })
    }

    /// As the other player sees it.
    #[inline]
    pub fn mirrored(self) -> Ball {
        Ball { position: self.position.mirrored(), velocity: self.velocity.mirrored(), spin: -self.spin }
    }

    #[inline]
    pub(crate) fn fall(&mut self, arena: &Arena) {
        self.velocity.y -= arena.gravity * TICK;
    }

    #[inline]
    pub(crate) fn cap(&mut self, arena: &Arena) {
        let (Vec2 { x, y }, most) = (self.velocity, arena.top_speed);
        if x.abs() > most || y.abs() > most {
            self.velocity = Vec2::new(x.clamp(-most, most), y.clamp(-most, most));
        }
    }

    /// The end of a step: it bounces and is capped. Says whether it is now in a goal.
    #[inline]
    pub(crate) fn meet_arena(&mut self, arena: &Arena) -> bool {
        let (Vec2 { x, y }, radius) = (self.position, arena.radius);
        let is_at_fixtures = x.abs() > arena.fixtures.left - radius
            && y < arena.fixtures.top + radius
            && y > arena.fixtures.bottom - radius;
        if is_at_fixtures {
            self.meet_solids(arena);
        }
        self.meet_walls(arena);
        self.cap(arena);
        is_at_fixtures && arena.goal.touches(self.position.facing(self.half()), radius)
    }

    /// 1 or −1, for the half that it is in.
    #[inline]
    fn half(&self) -> f32 {
        self.position.x.signum()
    }

    fn meet_solids(&mut self, arena: &Arena) {
        let half = self.half();
        for solid in arena.solids {
            if let Some(overlap) = solid.overlap_of_circle(self.position.facing(half), arena.radius) {
                self.position = self.position + overlap.normal.facing(half) * overlap.depth;
                self.bounce(overlap.normal.facing(half), arena);
            }
        }
    }

    #[inline]
    fn meet_walls(&mut self, arena: &Arena) {
        let (lowest, highest, widest) = (FLOOR + arena.radius, CEILING - arena.radius, WALL - arena.radius);
        if self.position.y < lowest {
            self.position.y = lowest;
            self.bounce(Vec2::new(0.0, 1.0), arena);
        } else if self.position.y > highest {
            self.position.y = highest;
            self.bounce(Vec2::new(0.0, -1.0), arena);
        }
        if self.position.x.abs() > widest {
            self.position.x = widest * self.half();
            self.bounce(Vec2::new(-self.half(), 0.0), arena);
        }
    }

    fn bounce(&mut self, normal: Vec2, arena: &Arena) {
        let push = rebound(self.velocity, normal, arena);
        let (tangent, grip) = (Vec2::new(-normal.y, normal.x), arena.friction * push);
        let friction = ((self.spin - self.velocity.dot(tangent)) / 3.0).clamp(-grip, grip);
        self.velocity = self.velocity + normal * push + tangent * friction;
        self.spin -= 2.0 * friction;
    }

    /// What touching a player does to it, as a move and a change of velocity. The player gets a fifth of each, the
    /// other way.
    #[inline]
    pub(crate) fn knock(&self, overlap: Overlap, run: Vec2, arena: &Arena) -> (Vec2, Vec2) {
        const SHARE: f32 = 5.0 / 6.0;
        let push = rebound(self.velocity - run, overlap.normal, arena);
        (overlap.normal * (SHARE * overlap.depth), overlap.normal * (SHARE * push))
    }
}

/// By how much a contact changes the speed at which two things part.
#[inline]
fn rebound(relative: Vec2, normal: Vec2, arena: &Arena) -> f32 {
    let closing = -relative.dot(normal);
    if closing > DEAD_SPEED { (1.0 + arena.bounce) * closing } else { closing.max(0.0) }
}
