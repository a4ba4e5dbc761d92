//! Picks a strategy for each player from the state of the match, and lets the playbook do the rest.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Playbook {
    /// Advice stands until that player's next, or the next goal.
    advised: [Option<Strategy>; 4],
}

impl Team for Playbook {
    const NAME: &str = "playbook";
    const AUTHOR: &str = "Touchline";
    const WANTS_ADVICE: bool = true;

    fn play(&mut self, view: &View) -> [Command; 4] {
        let plan = plan(view);
        view.us.map(|me| me.follow(self.advised[me.number].unwrap_or(plan[me.number])))
    }

    /// Even the keeper does as it is told.
    fn advice(&mut self, advice: &Advice) {
        self.advised[usize::from(advice.player)] = Some(advice.strategy);
    }

    fn point_start(&mut self) {
        self.advised = [None; 4];
    }
}

fn plan(view: &View) -> [Strategy; 4] {
    use Strategy::*;

    let soonest = |players: &[Player; 4]| players.iter().map(Player::ticks_to_ball).fold(f32::MAX, f32::min);
    let ours = soonest(&view.us) < soonest(&view.them);
    let in_their_half = view.ball.flight.end.x > 0.0;
    let late = view.tick > view.tick_limit / 4 * 3;

    let [defender, top, bottom] = match (ours, in_their_half) {
        (true, _) if late && view.score.us > view.score.them => [DefensiveCover, Possession, Possession],
        (true, true) => [Balanced, ForwardSupport, ForwardSupport],
        (true, false) => [Playmaker, BoxToBox, CounterAttack],
        (false, true) if view.score.us < view.score.them => [Balanced, PressForward, BallPressure],
        (false, _) => [DefensiveCover, BoxToBox, BallPressure],
    };
    [Goalkeeping, defender, top, bottom]
}

export_team!(Playbook);
