//! Impulse brains as a team. All of the running comes from the networks.

use touchline_kit::{self as kit, Touch, Trained};
use touchline_sdk::impulse::{Brain, Impulse, Join, Sense};
use touchline_sdk::prelude::*;

pub struct Brains([(Brain, Touch); 4]);

impl Brains {
    pub fn new(impulses: &[Trained], players: [kit::Brain; 4]) -> Brains {
        let add = |brain: Brain, &(number, weight): &(usize, f32)| {
            let Trained { sense, range, seed, readout } = &impulses[number];
            let impulse = Impulse::new(*seed, readout[..].try_into().expect("the kit was trained for this player"));
            brain.with_own(impulse, Sense::NAMED[*sense].1, *range, weight)
        };
        Brains(players.map(|player| {
            let empty = Brain::new(if player.blends { Join::Blend } else { Join::Or });
            (player.impulses.iter().fold(empty, add), player.touch)
        }))
    }

    pub fn command(&mut self, view: &View, me: &Player) -> Command {
        let (brain, touch) = &mut self.0[me.number];
        let run = brain.run(view, me);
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
