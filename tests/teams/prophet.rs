//! Logs, for each kick of its own, where three kinds of look-ahead said that it would end, and where the
//! next view says that it will.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Prophet {
    foretold: Option<(usize, [Vec2; 3])>,
}

impl Team for Prophet {
    fn play(&mut self, view: &View) -> [Command; 4] {
        let ball = &view.ball;
        if let Some((_, ends)) = self.foretold.take().filter(|(kicker, _)| ball.last_touch == Some(*kicker)) {
            log!("{} {}", ends.iter().all(|&end| end == ball.flight.end), ball.spin);
        }
        let kick = Kick::ground(Vec2::from_angle(random_between(-2.0, 2.0)), 1.0);
        let me = view.us[2];
        // A look-ahead that names no kicker takes its spin from the nearest who could kick.
        let is_alone = view.us.iter().all(|player| player.can_play() == (player.number == 2));
        if is_alone && ball.ticks_to_nudge > 1 {
            let path = kick.path(ball.position);
            let ahead = Kick::look_ahead(ball.position, &[kick])[0];
            let ends = [path[path.len() - 1].position, ahead.end, me.evaluate_passes(&[kick])[0].flight.end];
            // A path that the horizon cuts short ends a step further on by the next tick.
            self.foretold = (ahead.fate != Fate::Moving).then_some((2, ends));
        }
        view.us.map(|player| if player.number == 2 { me.run_to(me.meeting_point).kick(kick) } else { player.stand() })
    }
}

export_team!(Prophet);
