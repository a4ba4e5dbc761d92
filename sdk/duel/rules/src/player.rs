use touchline_vec2::Vec2;

use crate::arena::{CEILING, Mode, TICK, WALL};
use crate::command::Command;
use crate::geometry::{Overlap, Rect};

/// The y of a player who stands on the floor.
pub const STANDING: f32 = -3.45;

/// These are offsets from the player's position, with +x the way that it faces.
pub(crate) const HEAD: Rect = Rect::new([-0.15, 0.27], [0.08, 0.54]);
const TRUNK: Rect = Rect::new([-0.15, 0.15], [-0.38, 0.08]);
const FOOT: Vec2 = Vec2::new(0.0, -0.47);
const FOOT_RADIUS: f32 = 0.14;
const REACH: Rect = Rect::new([-0.16, 0.55], [-0.61, 0.17]);
/// Against the arena and the opponent.
pub(crate) const BODY: Rect = Rect::new([-0.2, 0.2], [-0.61, 0.54]);

pub(crate) const GRAVITY: f32 = 78.48;
pub(crate) const SPRINT: f32 = 10.0;
const RUN: f32 = 5.0;
pub(crate) const JUMP: f32 = 20.0;
const JUMPS: u8 = 2;
const FIRST_CHARGE: f32 = 0.2;
const CHARGE_A_TICK: f32 = 2.0 / 75.0;
const HARDEST_KICK: f32 = 20.0;
const LIFT: f32 = 10.0;
/// The net, and the invisible wall above it, keep a player this far from the middle.
const OFF_THE_NET: f32 = 0.13 + BODY.right;
/// Less than this is 0. Numbers that dwindle for ever become so small that processors are slow with them.
const NOTHING: f32 = 1e-9;

/// A player.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Player {
    /// Of its middle.
    pub position: Vec2,
    /// In units a second.
    pub velocity: Vec2,
    /// 1 toward +x, or −1.
    pub facing: f32,
    /// How far up a kick would go, from −1 to 1.
    pub aim: f32,
    /// How hard a kick would be, up to 1. It is 0 unless the button is held.
    pub charge: f32,
    /// 2 on the ground.
    pub jumps_left: u8,
    /// Whether `jump` must be let go before it jumps again.
    pub holds_jump: bool,
    /// The same, for `lift`.
    pub holds_lift: bool,
}

impl Player {
    /// At rest on the floor, facing the middle.
    pub fn standing_at(x: f32) -> Player {
        Player { position: Vec2::new(x, STANDING), facing: -x.signum(), jumps_left: JUMPS, ..Player::default() }
    }

    /// Whether it could kick, lift or stop a ball that is there.
    #[inline]
    pub fn reaches(&self, ball: Vec2, mode: Mode) -> bool {
        REACH.touches((ball - self.position).facing(self.facing), mode.arena().radius)
    }

    /// As the other player sees it.
    #[inline]
    pub fn mirrored(self) -> Player {
        Player { position: self.position.mirrored(), velocity: self.velocity.mirrored(), facing: -self.facing, ..self }
    }

    /// Runs, jumps and falls. Says whether it jumped.
    #[inline]
    pub(crate) fn run(&mut self, command: &Command, mode: Mode) -> bool {
        let speed = if command.sprint { SPRINT } else { RUN };
        self.velocity.x = ease(self.velocity.x, within(command.horizontal, mode.arena().horizontal) * speed);
        let jumps = command.jump && !self.holds_jump && self.jumps_left > 0;
        if jumps {
            self.velocity = Vec2::new(self.velocity.x / 2.0, JUMP);
            self.jumps_left -= 1;
        }
        self.holds_jump = command.jump && (self.holds_jump || jumps);
        self.velocity.y -= GRAVITY * TICK;
        jumps
    }

    /// Aims, charges and then turns. Gives what its kick and its lift would add to the velocity of a ball in reach.
    #[inline]
    pub(crate) fn swing(&mut self, command: &Command) -> Vec2 {
        self.aim = ease(self.aim, within(command.vertical, 1.0));
        let released = if command.kick { 0.0 } else { HARDEST_KICK * self.charge };
        let lift = if command.lift && !self.holds_lift { LIFT } else { 0.0 };
        let blow = Vec2::new(released * self.facing, released * self.aim + lift);
        self.charge = if command.kick { (self.charge + CHARGE_A_TICK).clamp(FIRST_CHARGE, 1.0) } else { 0.0 };
        self.holds_lift = command.lift;
        if command.horizontal.abs() > 0.0 {
            self.facing = command.horizontal.signum();
        }
        blow
    }

    /// How a ball overlaps the deepest of its three shapes.
    #[inline]
    pub(crate) fn overlap(&self, ball: Vec2, radius: f32) -> Option<Overlap> {
        let offset = ball - self.position;
        if offset.x.abs() >= HEAD.right + radius || offset.y.abs() >= -BODY.bottom + radius {
            return None;
        }
        let offset = offset.facing(self.facing);
        let shapes = [
            HEAD.overlap_of_circle(offset, radius),
            TRUNK.overlap_of_circle(offset, radius),
            Overlap::of_circles(offset - FOOT, FOOT_RADIUS + radius),
        ];
        let deepest =
            shapes.into_iter().flatten().reduce(|one, other| if other.depth > one.depth { other } else { one });
        deepest.map(|overlap| overlap.facing(self.facing))
    }

    /// `home` is 1 for the player on the right, and −1 for the other.
    #[inline]
    pub(crate) fn meet_arena(&mut self, mode: Mode, home: f32) {
        const WIDEST: f32 = WALL - BODY.right;
        const HIGHEST: f32 = CEILING - BODY.top;
        match mode {
            Mode::Football => self.meet_goal(mode),
            Mode::Volley if self.position.x * home < OFF_THE_NET => {
                self.position.x = OFF_THE_NET * home;
                self.halt(Vec2::new(home, 0.0));
            }
            Mode::Volley | Mode::Basket => {}
        }
        if self.position.y <= STANDING {
            self.position.y = STANDING;
            self.halt(Vec2::new(0.0, 1.0));
        } else if self.position.y > HIGHEST {
            self.position.y = HIGHEST;
            self.halt(Vec2::new(0.0, -1.0));
        }
        if self.position.x.abs() > WIDEST {
            self.position.x = WIDEST.copysign(self.position.x);
            self.halt(Vec2::new(-self.position.x.signum(), 0.0));
        }
    }

    #[inline]
    pub(crate) fn land(&mut self) {
        self.jumps_left = JUMPS;
    }

    #[inline]
    fn meet_goal(&mut self, mode: Mode) {
        let (arena, half) = (mode.arena(), self.position.x.signum());
        if self.position.x.abs() + BODY.right < arena.fixtures.left {
            return;
        }
        for solid in arena.solids {
            if let Some(overlap) = solid.around(&BODY).way_out(self.position.facing(half)) {
                self.position = self.position + overlap.normal.facing(half) * overlap.depth;
                self.halt(overlap.normal.facing(half));
            }
        }
    }

    /// Takes away its speed into a surface, which is level or upright.
    #[inline]
    fn halt(&mut self, normal: Vec2) {
        if self.velocity.x * normal.x < 0.0 {
            self.velocity.x = 0.0;
        }
        if self.velocity.y * normal.y < 0.0 {
            self.velocity.y = 0.0;
        }
        if normal.y > 0.0 && self.velocity.y == 0.0 {
            self.land();
        }
    }
}

#[inline]
fn ease(value: f32, target: f32) -> f32 {
    let eased = 0.85 * value + 0.15 * target;
    if eased.abs() < NOTHING { 0.0 } else { eased }
}

/// What is not a number counts as 0.
#[inline]
fn within(value: f32, most: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(-most, most) }
}
