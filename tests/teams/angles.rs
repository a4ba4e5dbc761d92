//! Steers by `atan2`, which would tell one end from the other if the view ever had a negative zero.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Angles;

impl Team for Angles {
    fn play(&mut self, view: &View) -> [Command; 4] {
        view.us.map(|me| {
            let wobble =
                0.1 * (view.ball.velocity.angle() + view.them[me.number].velocity.angle() + me.velocity.angle());
            let aim = Vec2::from_angle((THEIR_GOAL - view.ball.position).angle() + wobble + random_between(-0.1, 0.1));
            me.run(Vec2::from_angle((me.meeting_point - me.position).angle()), 1.0).kick(Kick::ground(aim, 1.0))
        })
    }
}

export_team!(Angles);
