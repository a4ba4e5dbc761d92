use crate::Drill;

/// What an impulse looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    /// Where the ball is.
    Ball,
    /// Where the player can first get to the ball.
    MeetingPoint,
    /// The top and bottom walls.
    Sidelines,
    /// All four of them.
    Opponents,
    /// The other three.
    Teammates,
    /// Just goal-side of the opponent who is nearest the ball.
    BlockingSpot,
    /// In front of our goal, on the line to the ball.
    GoalMouth,
    /// The middle of the goal that we defend.
    OurGoal,
    /// The middle of the goal that we attack.
    TheirGoal,
    /// The player's place at a kick-off.
    Home,
}

/// The five impulses that need no drill of one's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standard {
    /// Toward the meeting point.
    SeekBall,
    /// Away from the top and bottom walls.
    AvoidSidelines,
    /// Toward the blocking spot.
    Block,
    /// Away from opponents.
    AvoidOpponents,
    /// Toward their goal.
    GainGround,
}

impl Sense {
    /// Each in order, with its name in a YAML file.
    pub const NAMED: &[(&str, Sense)] = &[
        ("ball", Sense::Ball),
        ("meeting-point", Sense::MeetingPoint),
        ("sidelines", Sense::Sidelines),
        ("opponents", Sense::Opponents),
        ("teammates", Sense::Teammates),
        ("blocking-spot", Sense::BlockingSpot),
        ("goal-mouth", Sense::GoalMouth),
        ("our-goal", Sense::OurGoal),
        ("their-goal", Sense::TheirGoal),
        ("home", Sense::Home),
    ];

    /// The usual distance at which nearness falls to 0. A single spot is sensed from anywhere on the pitch.
    pub fn range(self) -> f32 {
        match self {
            Sense::Sidelines => 60.0,
            Sense::Opponents | Sense::Teammates => 120.0,
            _ => 1300.0,
        }
    }
}

impl Standard {
    /// Each, with its name in a YAML file.
    pub const NAMED: [(&str, Standard); 5] = [
        ("seek-ball", Standard::SeekBall),
        ("avoid-sidelines", Standard::AvoidSidelines),
        ("block", Standard::Block),
        ("avoid-opponents", Standard::AvoidOpponents),
        ("gain-ground", Standard::GainGround),
    ];

    /// What it looks for, and how it is taught to react.
    pub fn lesson(self) -> (Sense, Drill) {
        match self {
            Standard::SeekBall => (Sense::MeetingPoint, Drill::toward()),
            Standard::AvoidSidelines => (Sense::Sidelines, Drill::away()),
            Standard::Block => (Sense::BlockingSpot, Drill::toward()),
            Standard::AvoidOpponents => (Sense::Opponents, Drill::away()),
            Standard::GainGround => (Sense::TheirGoal, Drill::toward()),
        }
    }
}

/// The octant of something that is `x` to the right and `y` down the screen.
pub fn octant(x: f32, y: f32) -> usize {
    let western = match (y < 0.0, y.abs() > x.abs()) {
        (true, true) => 0,
        (true, false) => 1,
        (false, false) => 2,
        (false, true) => 3,
    };
    if x < 0.0 { western } else { 7 - western }
}
