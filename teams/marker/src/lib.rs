//! Plays off the ball. In defence it stands goal-side of the opponent who would get the next pass, and in attack it
//! offers a pass on each side.

#[path = "../../passer/src/kicks.rs"]
mod kicks;
mod shape;

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Marker {
    pace: f32,
}

impl Team for Marker {
    const NAME: &str = "marker";
    const AUTHOR: &str = "Touchline";

    /// Its form comes and goes. `marker:slowest=1,fastest=1` is always at its best.
    fn point_start(&mut self) {
        self.pace = random_between(parameter("slowest").unwrap_or(0.51), parameter("fastest").unwrap_or(1.0));
    }

    fn play(&mut self, view: &View) -> [Command; 4] {
        let targets = shape::targets(view);
        view.us.map(|me| {
            if me.role() == Role::Keeper {
                return me.follow(Strategy::Goalkeeping);
            }
            let run = me.run(targets[me.number] - me.position, self.pace);
            if me.can_play() { run.kick(kicks::rated(view, &me, 24)[0].0) } else { run }
        })
    }
}

export_team!(Marker);
