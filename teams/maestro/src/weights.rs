//! The numbers behind the maestro's judgement, tuned by play. Each is also a parameter, as in `maestro:think=10`.

touchline_sdk::parameters! {
    pub struct Weights {
        /// How hard it thinks. Its fuel and its time grow nearly in step with this.
        pub think: f32 = 1.0,
        /// What having the ball is worth anywhere, a goal being 1, and what the whole length of the pitch is worth.
        pub possession: f32 = 0.01,
        pub territory: f32 = 0.55,
        /// What more it is worth right in front of goal, and the distance at which that has halved.
        pub chance: f32 = 0.3,
        pub chance_range: f32 = 200.0,
        /// What it is worth to have a second on the ball before an opponent arrives.
        pub freedom: f32 = 0.13,
        /// The margin in pixels at which a pass is as likely lost as kept, and how fast the odds change.
        pub caution: f32 = 1.9,
        pub doubt: f32 = 5.0,
        /// What a nearly best kick adds to a touch of ours, and to one of theirs.
        pub softness: f32 = 0.03,
        pub fear: f32 = 0.03,
        /// What the length of the pitch is worth to the opponent, what more its last part is, and how far out that starts.
        pub ground: f32 = 0.83,
        pub danger: f32 = 0.53,
        pub danger_range: f32 = 380.0,
        /// How much more a pixel across the pitch takes from their chance than a pixel along it.
        pub danger_narrowness: f32 = 1.8,
        /// What a receiver of theirs gains by being free, anywhere and near our goal, and the most room that counts.
        pub pressure: f32 = 0.48,
        pub near_pressure: f32 = 0.24,
        pub room: f32 = 110.0,
        /// What a shot of theirs is feared as, and what cutting a kick off is worth.
        pub shot_fear: f32 = 1.6,
        pub stolen: f32 = 0.089,
        /// As `caution` and `doubt`, for our cover of their kicks.
        pub guard_margin: f32 = -6.9,
        pub guard_doubt: f32 = 5.7,
        /// What it costs a field player, and the keeper, to stray 100 pixels from the shape.
        pub stray: f32 = 0.0096,
        pub keeper_stray: f32 = 0.028,
        /// How far ahead of the ball the other two offer themselves, and how far to the side for each step ahead.
        pub support_range: f32 = 160.0,
        pub support_turn: f32 = 0.83,
        /// How many ticks' lead in the race for the ball means attack.
        pub lead: f32 = -2.8,
        /// How far goal-side of the ball the first defender and the cover stand.
        pub press_gap: f32 = 19.0,
        pub cover_gap: f32 = 100.0,
        /// A marker stands so far goal-side and ball-side of where its opponent will be in `mark_ticks`.
        pub mark_gap: f32 = 43.0,
        pub lane_gap: f32 = 29.0,
        pub mark_ticks: f32 = 14.0,
        /// An opponent is left unmarked if it is this much farther from our goal than the ball is.
        pub drop: f32 = -59.0,
        /// How far off its line the keeper stands, and what share of the way it comes out to a distant ball.
        pub keeper_depth: f32 = 81.0,
        pub sweep: f32 = 0.8,
        /// For how many ticks an opponent is expected to keep going as it is.
        pub momentum: f32 = 22.0,
    }
}
