//! Searches its passes and shots with the host's pass evaluation, and runs into the space that
//! gives the next search something to find.

mod kicks;
mod shape;
mod weights;

use touchline_sdk::prelude::*;

use crate::shape::Shape;
use crate::weights::Weights;

#[derive(Default)]
struct Planner {
    weights: Weights,
    shape: Shape,
}

impl Team for Planner {
    const NAME: &str = "planner";
    const AUTHOR: &str = "Touchline";

    fn match_start(&mut self) {
        self.weights = Weights::from_parameters();
    }

    fn point_start(&mut self) {
        self.shape = Shape::default();
    }

    fn play(&mut self, view: &View) -> [Command; 4] {
        let mut commands = self.shape.runs(view, &self.weights);
        if let Some(choice) = kicks::best(view, &self.weights) {
            let (me, command) = (&view.us[choice.player], &mut commands[choice.player]);
            // A player who kicks for itself sets off at once.
            if let Some(next) = choice.pass.ours {
                draw::line(view.ball.position, next.position, Colour::Yellow);
                if usize::from(next.player) == me.number {
                    *command = me.run_to(next.position).reporting(Strategy::Playmaker);
                }
            }
            *command = command.kick(choice.kick);
            self.shape.rethink();
        }
        commands
    }
}

export_team!(Planner);
