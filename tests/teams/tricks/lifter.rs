//! A cheap trick: run to every ball and lift it toward goal, where nobody can cut it off.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Lifter;

impl Team for Lifter {
    const NAME: &str = "lifter";

    fn play(&mut self, view: &View) -> [Command; 4] {
        view.us.map(|me| {
            let keeps_goal = me.role() == Role::Keeper;
            if keeps_goal { me.follow(Strategy::Goalkeeping) } else { me.run_to(me.meeting_point) }.lift_at(THEIR_GOAL)
        })
    }
}

export_team!(Lifter);
