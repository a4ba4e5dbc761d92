//! A cheap trick: everybody stands in the way of the goal, and boots whatever comes.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Wall;

impl Team for Wall {
    const NAME: &str = "wall";

    fn play(&mut self, view: &View) -> [Command; 4] {
        let toward_ball = (view.ball.position - OUR_GOAL).angle().clamp(-1.0, 1.0);
        view.us.map(|me| {
            // As near to the goal as the rules let them be, shoulder to shoulder and facing the ball.
            let place = OUR_GOAL + Vec2::from_angle(toward_ball + (me.number as f32 - 2.0) * 0.38) * AREA_RADIUS;
            let keeps_goal = me.role() == Role::Keeper;
            if keeps_goal { me.follow(Strategy::Goalkeeping) } else { me.run_to(place) }.kick_at(THEIR_GOAL)
        })
    }
}

export_team!(Wall);
