//! A team of Touchline's duel. It is on the right and attacks toward -x, and +y is up.
//! `cargo doc --open -p touchline-sdk` shows, under `duel`, all that a team can see and do.

use touchline_sdk::duel::prelude::*;

/// Whatever is kept here lasts for one match.
#[derive(Default)]
struct MyTeam;

impl Team for MyTeam {
    const NAME: &str = "new-team";
    const AUTHOR: &str = "";
    const MODES: &[Mode] = &[Mode::Football, Mode::Volley, Mode::Basket];

    /// Called 50 times a second.
    fn play(&mut self, view: &View) -> Command {
        let (me, ball) = (view.me.position, view.ball.position);
        // Get just behind where the ball will come down, so that it bounces their way.
        let behind = me.x - forecast().landing.position.x;
        Command {
            horizontal: if behind < 0.25 { 1.0 } else { -1.0 },
            vertical: 0.5,
            sprint: true,
            jump: (ball.x - me.x).abs() < 1.0 && ball.y - me.y > 1.0 && ball.y - me.y < 2.5,
            // Holding the button charges a kick, and letting go kicks.
            kick: !(view.can_play() && view.me.facing < 0.0),
            ..Command::default()
        }
    }

    /// `touchline match ... --logs` shows what a team logs. `println!` goes nowhere.
    fn point_lost(&mut self) {
        log!("conceded");
    }
}

export_duel_team!(MyTeam);
