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
    possession = 0.12,
    /// What the whole length of the pitch is worth.
    territory = 0.57,
    /// What the ball is worth right in front of goal, and the distance at which that has halved.
    chance = 0.25,
    chance_range = 230.0,
    /// How much more a pixel across the pitch takes from a chance than a pixel along it.
    narrowness = 1.35,
    /// The margin in pixels at which a pass is as likely lost as kept, and how fast the odds change.
    caution = 2.2,
    doubt = 5.0,
    /// The same margin for a shot.
    shot_caution = 1.4,
    /// What it is worth to have a second on the ball before an opponent arrives.
    freedom = 0.14,
    /// What a second of the ball's travel is worth, in which teammates get into place.
    patience = 0.025,
    /// How far from the next touch a supporting player offers itself.
    support_range = 160.0,
    /// What it gives for a lane that is clear by `elbow_room`, and to save 100 pixels' run.
    openness = 0.21,
    elbow_room = 52.0,
    travel = 0.11,
    /// How far apart the supporting players keep.
    spacing = 110.0,
    /// How many ticks' lead in the race for the ball means attack.
    lead = -2.2,
    /// How far goal-side of the ball the first defender and the cover stand.
    press_gap = 28.0,
    cover_gap = 178.0,
    /// The marker stands this far upfield of where its opponent will be in `mark_ticks`.
    mark_gap = 8.0,
    mark_ticks = 5.0,
    /// How far off its line the keeper stands, and the lead in ticks that it needs to come for the ball.
    keeper_depth = 63.0,
    keeper_lead = 3.0,
}

impl Weights {
    /// What it is worth to have the ball here. For the other team, negate the point.
    pub fn worth(&self, point: Vec2) -> f32 {
        let offset = THEIR_GOAL - point;
        let distance = Vec2::new(offset.x, offset.y * self.narrowness).length();
        let near = distance / self.chance_range;
        self.possession + self.territory * (1.0 - distance / 1000.0) + self.chance / (1.0 + near * near)
    }
}
