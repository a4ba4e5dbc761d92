//! Logs what the forward model makes of its turns. It has twins in C and JavaScript.

use touchline_sdk::classic::{Action, Heading, Place, Plan, Sight, Team};
use touchline_sdk::{export_classic_team, log};

#[derive(Default)]
struct Dreamer;

impl Team for Dreamer {
    fn play(&mut self, sight: &Sight) -> Action {
        let mut world = sight.world();
        world.them[3] = Place { x: 20, y: 11 };
        let later = world.roll_out(&Plan::new(200).action(7, Action::Step(Heading::N)).actions_for(24));
        let (ball, me, last) = (later.ball, later.us[sight.player], later.them[3]);
        log!("{} {} {} {} {} {} {} {}", world.ball.x, later.goal, later.next, ball.x, ball.y, me.x, last.x, last.y);
        Action::Step(sight.ball)
    }
}

export_classic_team!(Dreamer);
