//! A Touchline team. It always attacks toward +x; the centre spot is (0, 0).
//! `cargo doc --open -p touchline-sdk` shows all that a team can see and do.

use touchline_sdk::prelude::*;

/// Whatever is kept here lasts for one match.
#[derive(Default)]
struct MyTeam;

impl Team for MyTeam {
    const NAME: &str = "new-team";
    const AUTHOR: &str = "";

    /// Called 60 times a second, for a command for each of our four players.
    fn play(&mut self, view: &View) -> [Command; 4] {
        // The field player who can get to the ball soonest goes for it.
        let runner = (1..4).min_by(|&a, &b| view.us[a].ticks_to_ball().total_cmp(&view.us[b].ticks_to_ball()));

        view.us.map(|me| {
            let target = if me.role() == Role::Keeper {
                Vec2::new(-480.0, view.ball.position.y / 8.0)
            } else if Some(me.number) == runner {
                me.meeting_point
            } else {
                // The others keep level with the ball, each in a lane of its own.
                Vec2::new(view.ball.position.x, 150.0 * (me.number as f32 - 2.0))
            };
            // A kick only happens if the ball is in reach, so it is safe to ask on every tick.
            me.run_to(target).kick_at(THEIR_GOAL)
        })
    }

    /// `touchline match ... --logs` shows what a team logs. `println!` goes nowhere.
    fn point_lost(&mut self) {
        log!("conceded");
    }
}

export_team!(MyTeam);
