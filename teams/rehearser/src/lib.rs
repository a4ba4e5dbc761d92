//! Tries its best few kicks out in the forward model, with the playbook steering everybody afterwards, and makes the one
//! that turns out best.

#[path = "../../passer/src/kicks.rs"]
mod kicks;
#[path = "../../marker/src/shape.rs"]
mod shape;

use touchline_sdk::prelude::*;

/// So many kicks are rehearsed, each for so long.
const KICKS: usize = 5;
const TICKS: u32 = 70;

#[derive(Default)]
struct Rehearser {
    pace: f32,
}

impl Team for Rehearser {
    const NAME: &str = "rehearser";
    const AUTHOR: &str = "Touchline";

    /// Its form comes and goes. `rehearser:slowest=1,fastest=1` is always at its best.
    fn point_start(&mut self) {
        self.pace = random_between(parameter("slowest").unwrap_or(0.82), parameter("fastest").unwrap_or(1.0));
    }

    fn play(&mut self, view: &View) -> [Command; 4] {
        let targets = shape::targets(view);
        view.us.map(|me| {
            if me.role() == Role::Keeper {
                return me.follow(Strategy::Goalkeeping);
            }
            let run = me.run(targets[me.number] - me.position, self.pace);
            if me.can_play() { run.kick(best_kick(view, &me, run)) } else { run }
        })
    }
}

fn best_kick(view: &View, me: &Player, run: Command) -> Kick {
    let (world, rated) = (view.world(), kicks::rated(view, me, 36));
    let rehearsed = rated[..KICKS].iter().map(|&(kick, value)| {
        let plan = Plan::new(TICKS).command(me.number, run.kick(kick)).commands_for(1);
        let later = world.roll_out(&plan.strategy(2, Strategy::ForwardSupport).strategy(3, Strategy::ForwardSupport));
        (kick, value + outcome(&later) / 2.0)
    });
    rehearsed.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or(rated[0]).0
}

/// In pixels of ground, as a kick's value is.
fn outcome(world: &World) -> f32 {
    let is_ours = world.last_touch().is_some_and(|player| player < 4);
    600.0 * world.goal as f32 + 200.0 * f32::from(is_ours) - world.ball.position.distance(THEIR_GOAL)
}

export_team!(Rehearser);
