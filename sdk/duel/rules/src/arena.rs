use crate::geometry::Rect;

/// How many ticks make a second.
pub const TICKS_PER_SECOND: u32 = 50;
/// The seconds in a tick.
pub const TICK: f32 = 0.02;
/// The y of the floor.
pub const FLOOR: f32 = -4.06;
/// The y of the ceiling.
pub const CEILING: f32 = 5.0;
/// The walls are at this x, and at minus this.
pub const WALL: f32 = 8.89;

/// Things move and collide this many times in a tick.
pub(crate) const STEPS: usize = 8;
pub(crate) const STEP: f32 = TICK / STEPS as f32;

/// A way to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Mode {
    /// Get the ball into their goal.
    #[default]
    Football,
    /// Make the ball land on their side of the net.
    Volley,
    /// Drop the ball into their hoop.
    Basket,
}

/// What differs between the modes. Boxes are those of the right half, and the left is their mirror image.
#[derive(Debug)]
pub struct Arena {
    /// The ball's.
    pub radius: f32,
    /// On the ball.
    pub gravity: f32,
    /// The share of its speed that the ball keeps.
    pub bounce: f32,
    /// Between the ball and the arena.
    pub friction: f32,
    /// The ball's, along each axis.
    pub top_speed: f32,
    /// The most that a command's `horizontal` counts for.
    pub horizontal: f32,
    /// What the ball bounces off.
    pub solids: &'static [Rect],
    /// The player of this half concedes when the ball touches it.
    pub goal: Rect,
    /// All the solids and the goal are within this, which spares most steps a look at them.
    pub(crate) fixtures: Rect,
}

static FOOTBALL: Arena = Arena {
    radius: 0.19,
    gravity: 19.62,
    bounce: 0.75,
    friction: 0.35,
    top_speed: 40.0,
    horizontal: 1.0,
    solids: &[Rect::new([6.72, WALL], [-1.55, -1.19]), Rect::new([8.52, WALL], [FLOOR, -1.55])],
    goal: Rect::new([7.21, 7.71], [FLOOR, -1.55]),
    fixtures: Rect::new([6.72, WALL], [FLOOR, -1.19]),
};

static VOLLEY: Arena = Arena {
    radius: 0.4,
    gravity: 8.829,
    bounce: 0.8,
    friction: 0.28,
    top_speed: 12.0,
    horizontal: 2.0,
    solids: &[Rect::new([-0.13, 0.13], [FLOOR, -2.01])],
    goal: Rect::new([0.13, WALL], [FLOOR, -3.92]),
    fixtures: Rect::new([-0.13, WALL], [FLOOR, -2.01]),
};

static BASKET: Arena = Arena {
    radius: 0.19,
    gravity: 16.677,
    bounce: 0.97,
    friction: 0.35,
    top_speed: 14.0,
    horizontal: 1.0,
    solids: &[
        Rect::new([5.61, 5.91], [0.16, 0.6]),
        Rect::new([8.01, 8.31], [0.16, 0.6]),
        Rect::new([5.91, 8.01], [0.0, 0.08]),
    ],
    goal: Rect::new([5.94, 7.98], [0.11, 0.3]),
    fixtures: Rect::new([5.61, 8.31], [0.0, 0.6]),
};

impl Mode {
    /// In the order of the contract.
    pub const ALL: [Mode; 3] = [Mode::Football, Mode::Volley, Mode::Basket];
    /// As `--mode` takes them.
    pub const NAMES: [&str; 3] = ["football", "volley", "basket"];

    /// The one that has this name.
    pub fn named(name: &str) -> Option<Mode> {
        Mode::ALL.into_iter().find(|&mode| Mode::NAMES[mode as usize] == name)
    }

    /// Its ball and its boxes.
    #[inline]
    pub fn arena(self) -> &'static Arena {
        [&FOOTBALL, &VOLLEY, &BASKET][self as usize]
    }
}
