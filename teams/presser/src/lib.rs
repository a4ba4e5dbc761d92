//! Wins the ball back: if it will lose the race, it gets in the way of the kick instead of running after the ball.

use touchline_sdk::prelude::*;

parameters! {
    struct Presser {
        /// It kicks without looking, unless this is given. The tutorial finds that weakness, and mends it so.
        wary: bool = false,
    }
}

impl Team for Presser {
    const NAME: &str = "presser";
    const AUTHOR: &str = "Touchline";

    fn play(&mut self, view: &View) -> [Command; 4] {
        let first = view.us[1..].iter().min_by(|a, b| a.ticks_to_ball().total_cmp(&b.ticks_to_ball()));
        let is_first = |me: Player| first.is_some_and(|first| first.number == me.number);
        let sooner = |a: Player, b: Player| if b.ticks_to_ball() < a.ticks_to_ball() { b } else { a };
        let theirs = view.them.into_iter().fold(view.them[0], sooner);
        let corner = THEIR_GOAL + Vec2::new(0.0, 50.0_f32.copysign(-view.them[0].position.y));
        view.us.map(|me| {
            let is_late = me.ticks_to_ball() > theirs.ticks_to_ball() + 3.0;
            let target = match me.number {
                0 => return me.follow(Strategy::Goalkeeping),
                _ if is_first(me) && is_late => theirs.meeting_point.toward(OUR_GOAL, 25.0),
                _ if is_first(me) => me.meeting_point,
                1 => theirs.meeting_point.toward(OUR_GOAL, 160.0),
                _ => view.ball.flight.end.toward(THEIR_GOAL, 130.0),
            };
            let run = me.run(target - me.position, 1.0);
            let way = corner - view.ball.position;
            let kick = Kick { direction: way, power: 1.0, lift: way.length() > 150.0 };
            run.kick(if self.wary && me.can_play() { turned_aside(&me, kick) } else { kick })
        })
    }
}

/// The nearest kick to this one that the opponents would not get to.
fn turned_aside(me: &Player, kick: Kick) -> Kick {
    let turned = |by: f32| Kick { direction: Vec2::from_angle(kick.direction.angle() + by), ..kick };
    let kicks = [0.0, -0.3, 0.3, -0.6, 0.6, -1.0, 1.0, -1.5, 1.5].map(turned);
    kicks.into_iter().zip(me.evaluate_passes(&kicks)).find(|(_, pass)| pass.margin > 0.0).map_or(kick, |(safe, _)| safe)
}

export_team!(Presser);
