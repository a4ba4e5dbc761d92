//! The numbers behind the planner's judgement. Each is also a parameter, so that
//! `touchline compare planner:caution=6 planner` can test a change without a rebuild.

use touchline_sdk::prelude::*;

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident = $default:expr,)*) => {
        pub struct Weights {
            $($(#[$doc])* pub $name: f32,)*
        }

        impl Default for Weights {
            fn default() -> Weights {
                Weights { $($name: $default,)* }
            }
        }

        impl Weights {
            pub fn from_parameters() -> Weights {
                Weights { $($name: parameter(stringify!($name)).unwrap_or($default),)* }
            }
        }
    };
}

weights! {
    /// What having the ball is worth anywhere, a goal being 1.
    possession = 0.05,
    /// What the whole length of the pitch is worth.
    territory = 0.2,
    /// What the ball is worth right in front of goal, and the distance at which that has halved.
    chance = 0.5,
    chance_range = 130.0,
    /// The margin in pixels at which a pass is as likely lost as kept, and how fast the odds change.
    caution = 3.0,
    doubt = 4.0,
    /// The same margin for a shot.
    shot_caution = 0.0,
    /// What it is worth to have a second on the ball before an opponent arrives.
    freedom = 0.1,
    /// What a second spent waiting for the ball costs.
    haste = 0.03,
    /// What a supporting player gives for a spot that nobody can cut off, and to save 100 pixels' run.
    openness = 0.15,
    travel = 0.04,
    /// How far from the next touch a supporting player offers itself.
    support_range = 140.0,
    /// How many ticks' lead in the race for the ball means attack.
    lead = 0.0,
    /// Past this point up the pitch, the last field player joins the attack.
    commit = 0.0,
    /// How far goal-side of the ball the first defender, the cover and a marker stand.
    press_gap = 12.0,
    cover_gap = 90.0,
    mark_gap = 25.0,
    /// How far off its line the keeper stands, and the lead in ticks that it needs to come for the ball.
    keeper_depth = 45.0,
    keeper_lead = 4.0,
}

impl Weights {
    /// What it is worth to have the ball here. For the other team, negate the point.
    pub fn worth(&self, point: Vec2) -> f32 {
        let offset = THEIR_GOAL - point;
        // A wide ball has less of the goal to aim at than its distance suggests.
        let distance = Vec2::new(offset.x, offset.y * 1.3).length();
        let near = distance / self.chance_range;
        self.possession + self.territory * (1.0 - distance / 1000.0) + self.chance / (1.0 + near * near)
    }
}
