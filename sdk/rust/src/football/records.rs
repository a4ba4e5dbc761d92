//! The types of the contract. Those with a `repr` are laid out as the host reads and writes them.

#![expect(missing_docs, reason = "the names say it")]

/// What a team says about itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Description {
    /// The name that the team is submitted under, unless it is given another.
    pub name: String,
    pub author: String,
    pub wants_advice: bool,
}

/// A suggestion for one player, which the team is free to ignore.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub player: u8,
    pub strategy: Strategy,
    pub reasoning: String,
}

/// The goals so far.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Score {
    pub us: u32,
    pub them: u32,
}

/// A position, a velocity or a direction.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

/// Goalkeeping, and the thirteen ways of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Strategy {
    Goalkeeping,
    BallPressure,
    PressForward,
    ForwardSupport,
    Playmaker,
    CounterAttack,
    WingPlay,
    DefensiveCover,
    MarkPlayer,
    HoldPosition,
    ZoneLock,
    BoxToBox,
    Balanced,
    Possession,
}

/// A kick along the ground, or a lift.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Kick {
    /// Of any length but zero.
    pub direction: Vec2,
    /// From 0 to 1.
    pub power: f32,
    pub lift: bool,
}

/// How a ball's path ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Fate {
    Stopped,
    /// It is still going where the prediction ends.
    Moving,
    GoalFor,
    GoalAgainst,
}

/// Where, when and how a ball's path ends if nobody plays it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Flight {
    pub end: Vec2,
    pub ticks: u32,
    pub fate: Fate,
}

/// A point of a predicted path.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Sample {
    pub ticks: u32,
    pub position: Vec2,
    pub height: f32,
}

/// Where and when a player can first play the ball, allowing for inertia, reach and waiting.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Meeting {
    pub player: u8,
    pub ticks: f32,
    pub position: Vec2,
}

/// What would come of a kick if everybody ran for it as soon as they saw it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pass {
    pub flight: Flight,
    /// The first of ours to the ball, unless it goes in before any can be.
    pub ours: Option<Meeting>,
    /// The first of theirs.
    pub theirs: Option<Meeting>,
    /// By how many pixels the opponents fall short of the ball, at the nearest, until we have
    /// it or it is in. Negative if they get there.
    pub margin: f32,
}

/// What can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Subject {
    Ball,
    Teammate,
    Opponent,
    OurGoal,
    TheirGoal,
}

/// One thing in a first-person picture of 320 by 180, measured in its pixels from the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub subject: Subject,
    /// The number of a teammate or an opponent.
    pub player: Option<u8>,
    pub centre: Vec2,
    pub size: Vec2,
    /// On the pitch, from the player who saw it.
    pub distance: f32,
}

/// What a player saw on one tick, facing the ball: nearest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub tick: u32,
    pub sightings: Vec<Sighting>,
}

/// Advice that has reached the team.
#[derive(Clone, Debug, PartialEq)]
pub struct Thought {
    pub tick: u32,
    pub player: u8,
    pub strategy: Strategy,
    pub reasoning: String,
}
