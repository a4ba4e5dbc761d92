//! Impulse brains as a team. All of the running comes from the networks.

use touchline_kit::{self as kit, Touch, Trained};
use touchline_sdk::host::explain;
use touchline_sdk::impulse::{Brain, Sense};
use touchline_sdk::prelude::*;

pub struct Brains(Vec<(Brain, Touch)>);

impl Brains {
    pub fn new(impulses: &[Trained], players: &[kit::Brain]) -> Brains {
        let add = |brain: Brain, &(number, weight): &(usize, f32)| {
            let trained = &impulses[number];
            brain.with_own(trained.impulse(), Sense::NAMED[trained.sense].1, trained.range, weight)
        };
        let brain = |player: &kit::Brain| (player.impulses.iter().fold(Brain::new(player.join()), add), player.touch);
        Brains(players.iter().map(brain).collect())
    }

    pub fn command(&mut self, view: &View, me: &Player) -> Command {
        let (brain, touch) = &mut self.0[me.number];
        let run = brain.run(view, me);
        explain(me.number as u8, &brain.explanation());
        if !me.can_play() {
            return run;
        }
        match touch {
            Touch::Shoot => run.kick_at(THEIR_GOAL),
            Touch::Pass => {
                let ahead = view.us.iter().map(|mate| mate.position).filter(|mate| mate.x > me.position.x);
                let nearest = ahead.min_by(|a, b| a.distance(me.position).total_cmp(&b.distance(me.position)));
                run.pass_to(nearest.unwrap_or(THEIR_GOAL))
            }
            Touch::Dribble => run.kick(Kick::ground(THEIR_GOAL - view.ball.position, 0.35)),
            Touch::Clear => run.lift_at(THEIR_GOAL),
            Touch::Stop => run.stop(),
            Touch::Leave => run,
            Touch::Playbook => me.follow(Strategy::Balanced).with_run_of(run),
        }
    }
}
